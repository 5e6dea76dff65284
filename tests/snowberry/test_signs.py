"""What is odd about a win, other than its moves, goes to a person and holds nothing."""

import itertools
import random

import pytest

from game import Position
from snowberry.demo.own_wins import own_win
from snowberry.moderation.copies.keeping import forget_lines
from snowberry.moderation.models import Evidence, SharedBrowser
from snowberry.moderation.signs.finding import signs_of
from snowberry.play.models import Game
from tests.support.visitors import winning_line

pytestmark = pytest.mark.usefixtures("seeded_deals", "unthrottled")


@pytest.fixture
def win(clock):
    """Wins the daily in one batch, whose times are true."""

    def at(player, first_look_ms=9000, is_even=False):
        game, chance = player.start_daily(), random.Random(1)
        line = own_win(Position.from_json(game["position"]), first_look_ms)
        took = [1000 if is_even else chance.choice([500, 900, 1500, 8000]) for _ in line[1:]]
        times = list(itertools.accumulate(took, initial=first_look_ms))
        clock.wait(milliseconds=times[-1])
        actions = [{"do": do, "at": ms} for do, ms in zip(line, times, strict=True)]
        player.ok("POST", f"games/{game['id']}/actions/", {"seq": 0, "actions": actions})
        return Game.objects.get(pk=game["id"])

    return at


def signs(game):
    return {each.code: each.arguments for each in signs_of(game)}


def filed():
    return set(Evidence.objects.values_list("code", flat=True))


def test_a_regulars_usual_win_shows_no_sign(owner, clock, win):
    clock.wait(days=2)
    assert signs(win(owner)) == {}


def test_one_sign_troubles_nobody_until_the_win_is_reported(owner, stranger, clock, win, workers):
    clock.wait(hours=3)
    game = win(owner)
    workers("check_wins")
    assert (signs(game), filed()) == ({"new_account": {"hours": 3}}, set())
    report = {"player": "owner", "reason": "cheating", "game": str(game.pk)}
    stranger.ok("POST", "reports/", report)
    assert filed() == {"new_account"}


def test_several_signs_go_to_a_moderator_and_hold_nothing(owner, win, workers):
    game = win(owner, first_look_ms=700, is_even=True)
    workers("check_wins")
    game.refresh_from_db()
    assert filed() == {"no_first_look", "even_pace", "new_account"}
    assert (game.standing, owner.notices()) == ("ranked", [])


def test_a_leap_is_measured_against_the_players_own_wins(owner, clock, win):
    for _ in range(5):
        game = owner.deal()
        owner.win(game, pace=600_000 // len(winning_line(game)))
        clock.wait(days=1)
    assert signs(win(owner)) == {"leap": {"usual_ms": pytest.approx(600_000, abs=100)}}


def test_a_browser_that_opens_a_deal_under_two_names_is_noted_for_three_days(
    account, clock, win, workers
):
    account("second"), account("third")
    browser = account("first")
    clock.wait(days=2)
    first = browser.start_daily()
    assert browser.start_daily() == first
    browser.sign_out()
    second = win(browser.sign_in("second"))
    assert [(each.code, str(each.other_game_id)) for each in signs_of(second)] == [
        ("same_browser", first["id"])
    ]
    assert second.deal_id not in str(browser.cookie_header())
    workers("check_wins")
    assert filed() == set()  # A family shares a tablet.

    browser.sign_out()
    clock.wait(days=1)
    assert signs(win(browser.sign_in("third"))) == {}
    clock.wait(days=3)
    forget_lines()
    assert not SharedBrowser.objects.exists()
