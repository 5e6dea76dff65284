"""What a player can see on a leaderboard, and report from it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from snowberry.daily import leaderboards
from snowberry.daily.models import Day
from snowberry.moderation import lapsing
from snowberry.moderation.models import Case, Report
from snowberry.players.models import Player
from snowberry.rankings.models import Rating
from tests.support.jobs import finish
from tests.support.moderating import Desk, board, report
from tests.support.visitors import PASSWORD

UPHELD = "Thank you for your report. A moderator agreed, and has acted on it."


def row_for(viewer):
    return viewer.read("daily/today/leaderboard/")["results"][0]


def test_a_row_says_that_it_can_be_watched_and_leads_there_once_one_has_finished(
    owner, stranger, win_daily
):
    win = win_daily(owner)
    assert not row_for(stranger)["watchable"]
    owner.ok("PATCH", "me/", {"allow_watching": True})
    row = row_for(stranger)
    assert (row["watchable"], row["game"], row["win"]) == (True, None, win["id"])
    assert stranger.refused("GET", f"games/{row['win']}/")[0] == 404
    stranger.resign(stranger.start_daily())
    assert stranger.read(f"games/{row_for(stranger)['game']}/")["line"] == win["line"]


def test_the_board_marks_new_accounts_and_can_show_only_regulars(account, win_daily, monkeypatch):
    monkeypatch.setattr(leaderboards, "ENOUGH_REGULARS", 2)
    # Each has an age in days, and a count of rated results.
    field = {"new": (1, 9), "idle": (30, 4), "hidden": (30, 5), "ann": (30, 5), "bob": (8, 9)}
    for seconds, (name, (days, results)) in enumerate(field.items(), 60):
        last = account(name)
        player = Player.objects.filter(username=name)
        player.update(date_joined=timezone.now() - timedelta(days=days), hidden=name == "hidden")
        Rating.objects.create(player=player.get(), kind="play", mu=1, sigma=1, results=results)
        game = win_daily(last, seconds)
        assert leaderboards.has_regulars(Day.objects.get(date=game["daily"])) == (name == "bob")
    rows = last.read("daily/today/leaderboard/")["results"]
    assert [row["player"] for row in rows if row["new_account"]] == ["new"]
    page = last.read("daily/today/leaderboard/?regulars=true&limit=1")
    rows = [*page["results"], *last.read(page["next"])["results"], page["me"]]
    assert [(row["rank"], row["player"]) for row in rows] == [(1, "ann"), (2, "bob"), (2, "bob")]


def test_each_reporter_hears_the_outcome(owner, stranger, admin, account, win_daily):
    win, desk, late = win_daily(owner), Desk(admin), account("late")
    assert [report(stranger, "owner", win).status_code for _ in range(2)] == [201, 201]
    assert (board(owner), owner.notices(), desk.queue()[0]["reports"]) == (["owner"], [], 1)
    case = desk.decide(desk.queue()[0], "remove")
    report(late, "owner", win)
    assert (stranger.notices(), late.notices(), desk.queue()) == ([UPHELD], [UPHELD], [])
    desk.undo(case)
    assert stranger.notices() == []
    desk.decide(case, "release")
    assert "found nothing wrong" in stranger.notices()[0]


def test_a_report_needs_an_account_and_a_win_of_a_player_whom_it_can_see(
    owner, stranger, guest, win_daily
):
    win, casual = win_daily(owner), owner.win(owner.deal())
    assert report(guest, "owner").status_code == 403
    assert report(owner, "owner").json()["detail"] == "You cannot report yourself."
    assert report(owner, "stranger", win).status_code == 404
    assert report(stranger, "owner", casual).json()["field"] == "game"
    owner.ok("PATCH", "me/", {"hidden": True})
    assert report(stranger, "owner", win).json() == report(stranger, "nobody").json()
    assert not Case.objects.exists()


@pytest.mark.parametrize("reason", [" ", "a\0b", "x" * 501])
def test_a_reason_must_be_readable_and_short(owner, stranger, reason):
    assert report(stranger, "owner", reason=reason).json()["field"] == "reason"


def test_reports_have_a_rate(owner, stranger):
    assert [report(stranger, "owner").status_code for _ in range(11)] == [201] * 10 + [429]


def test_a_report_that_nobody_reads_is_answered_and_then_forgotten(owner, stranger, clock):
    report(stranger, "owner")
    for days, open_cases in [(29, 1), (1, 0)]:
        clock.wait(days=days)
        finish(lapsing.lapse)
        assert Case.objects.filter(is_open=True).count() == open_cases
    assert stranger.notices() == ["No moderator got to your report in time, so it has been closed."]
    clock.wait(days=30)
    finish(lapsing.clean_up)
    assert not Case.objects.exists()


def test_a_win_whose_report_nobody_read_can_be_reported_again(owner, stranger, win_daily, clock):
    win = win_daily(owner)
    report(stranger, "owner", win)
    clock.wait(days=30)
    finish(lapsing.lapse)
    report(stranger, "owner", win)
    assert (Case.objects.get().is_open, stranger.notices()) == (True, [])


def test_reports_go_with_either_account(owner, stranger, account, win_daily):
    leaver, win = account("leaver"), win_daily(owner)
    for reporter in (stranger, leaver):
        report(reporter, "owner", win)
    leaver.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert Report.objects.count() == 1
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert not Case.objects.exists()
    assert stranger.notices() == ["A player whom you reported has left the site."]
