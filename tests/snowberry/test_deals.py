from collections import Counter

import game
from snowberry.deals import actions
from snowberry.deals.models import Deal
from solver.analysis.difficulty import Level, estimate_difficulty


def test_every_played_deal_is_studied_for_its_verdict_par_and_level(guest):
    won = guest.win(guest.deal("ms-1"))
    actions.study("ms-1")
    deal = Deal.objects.get()
    assert game.Deal.parse("ms-1").layout().settled().after(game.parse_line(deal.line)).is_won
    assert guest.game(won)["par"] == deal.par < won["moves"]
    assert guest.deal("ms-1")["par"] is None
    assert guest.game(won)["level"] in list(Level)


def test_the_pool_fills_every_level_and_never_gives_a_deal_twice(guest, monkeypatch):
    monkeypatch.setattr(actions, "POOL_SIZE", 3)
    actions.keep_pool()
    pool = dict(Deal.objects.filter(in_pool=True).values_list("id", "level"))
    assert Counter(pool.values()) == dict.fromkeys(Level, 3)

    seen, *rest = (number for number, level in pool.items() if level == "hard")
    guest.deal(seen)
    picks = [guest.ok("POST", "games/", {"pick": "winnable", "level": "hard"}) for _ in rest]
    assert sorted(pick["deal"] for pick in picks) == sorted(rest)


def test_a_winnable_deal_does_not_wait_for_an_empty_pool(guest):
    dealt = guest.ok("POST", "games/", {"pick": "winnable", "level": "medium"})
    level = estimate_difficulty(game.Deal.parse(dealt["deal"]).layout()).level
    assert level == dealt["level"] == "medium"
    assert guest.win(dealt)["status"] == "won"
