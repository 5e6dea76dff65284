from game import Deal
from solver import Budget, shortest
from tests.support.processes import wait_for


def test_an_idle_worker_proves_a_played_deal_and_its_shortest_win_becomes_perfect(site):
    player = site.visitor()
    line = shortest(Deal.parse("ms-29").layout(), Budget()).notation.split()
    won = player.act(player.deal("ms-29"), *line)
    wait_for(lambda: player.game(won)["perfect"], "the proof", seconds=120)
    assert player.game(won)["par"] == 33
