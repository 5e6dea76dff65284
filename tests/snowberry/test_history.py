import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from snowberry.deals.models import Deal
from snowberry.deals.studying import study
from snowberry.play.counting import recount
from snowberry.play.models import Totals
from snowberry.players.models import Player


def listed(player, query=""):
    found, path = [], f"games/?{query}"
    while path:
        page = player.read(path)
        found += [game["deal"] for game in page["results"]]
        path = page["next"]
    return found


def test_history_is_paged_newest_first_even_through_ties(guest, clock):
    for number in range(1, 8):
        guest.deal(str(number))
        clock.wait(seconds=number // 4)
    assert listed(guest, "limit=2") == listed(guest)
    assert listed(guest)[:3] == ["7", "6", "5"]
    assert guest.refused("GET", "games/?cursor=forged") == (400, "bad_cursor")


def test_history_filters_by_kind_and_result(owner, clock):
    owner.win(owner.deal("1"))
    clock.set("2027-03-25T23:30")
    owner.act(owner.deal("2"), "1a")
    clock.wait(minutes=1)
    owner.deal("3")
    owner.start_daily()
    assert listed(owner, "kind=daily") == [None]
    assert listed(owner, "status=won") == ["1"]
    assert listed(owner, "kind=casual&moved=true") == ["2", "1"]


def test_history_filters_by_exact_moments(guest, clock):
    for number, moment in enumerate(["27T23:59:59", "28T00:00", "28T22:59:59", "28T23:00"], 1):
        clock.set(f"2027-03-{moment}")
        guest.deal(str(number))
    short_day = "started_from=2027-03-28T00:00:00Z&started_before=2027-03-29T00:00:00%2B01:00"
    assert listed(guest, short_day) == ["3", "2"]
    for bad in ("2027-03-28T00:00:00", "0001-01-01T00:00:00%2B14:00", "9999-12-31T23:00:00-14:00"):
        assert guest.refused("GET", f"games/?started_from={bad}")[0] == 400


def test_history_lists_practice_only_when_asked(guest, clock):
    game = guest.deal("1")
    clock.wait(minutes=1)
    guest.ok("POST", f"games/{game['id']}/practice/", {"seq": 0})
    assert listed(guest) == listed(guest, "kind=casual&with_practice=true") == ["1"]
    assert listed(guest, "with_practice=true&limit=1") == ["1", "1"]


@pytest.mark.parametrize("path", ["games/", "me/calendar/", "me/stats/"])
def test_more_games_take_no_more_queries(owner, clock, win_daily, path):
    def queries():
        owner.read(path)
        with CaptureQueriesContext(connection) as made:
            owner.read(path)
        return len(made)

    win_daily(owner)
    few = queries()
    for number in range(1, 5):
        clock.wait(days=1)
        win_daily(owner)
        owner.win(owner.deal(str(number)))
    assert queries() <= few


def test_a_casual_game_counts_from_its_first_move_and_a_daily_from_its_start(owner):
    game = owner.deal()
    assert owner.read("me/stats/")["played"] == 0
    owner.act(game, "1a", "restart", "1a")
    assert owner.read("me/stats/")["played"] == 1
    owner.start_daily()
    assert owner.read("me/stats/")["played"] == 2


def test_statistics_sum_up_the_games(guest, clock):
    def deal(number):
        clock.wait(minutes=1)
        return guest.deal(number)

    first = guest.win(deal("1"))
    left = guest.act(deal("2"), "1a")
    helped = deal("3")
    guest.ok("POST", f"games/{helped['id']}/hint/")
    helped = guest.win(helped, pace=3000)
    guest.act(deal("4"), "1a")
    study("1")
    stats = guest.read("me/stats/")
    assert {
        "played": 4,
        "won": 2,
        "win_rate": 0.5,
        "unassisted_wins": 1,
        "current_streak": 1,
        "best_streak": 1,
        "best_ms": first["elapsed_ms"],
        "median_ms": (first["elapsed_ms"] + helped["elapsed_ms"]) // 2,
        "moves_over_par": first["moves"] - Deal.objects.get(pk="1").par,
    }.items() <= stats.items()
    assert [point["won"] for point in stats["trend"]] == [True, False, True]
    assert sum(stats["times"]["counts"]) == 2

    guest.win(left)
    assert guest.read("me/stats/")["current_streak"] == 2
    assert not recount(Player.objects.get().pk)


def test_a_deal_proved_unwinnable_counts_against_nobody(guest, clock):
    guest.win(guest.deal("1"))
    clock.wait(minutes=1)
    guest.act(guest.deal("ms-11982"), "1a")
    guest.deal("2")
    study("ms-11982")
    stats = guest.read("me/stats/")
    assert (stats["played"], stats["win_rate"], stats["current_streak"]) == (1, 1, 1)


def test_a_command_rebuilds_the_totals(guest, capsys):
    guest.win(guest.deal())
    right = guest.read("me/stats/")
    Totals.objects.update(played=9, best_ms=None)
    call_command("recount")
    assert "corrected 1" in capsys.readouterr().out
    assert guest.read("me/stats/") == right
