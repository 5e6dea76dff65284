"""What a held player is told and can do, and what becomes of a hold that nobody looks at."""

import pytest

from snowberry.inbox.models import Notice
from snowberry.moderation import lapsing
from snowberry.moderation.models import Decision, Evidence
from snowberry.play.standings import bar
from tests.support.jobs import finish
from tests.support.moderating import Desk, board, hold


@pytest.fixture
def wait(clock):
    def pass_days(days):
        clock.wait(days=days)
        finish(lapsing.lapse)

    return pass_days


def check(player, win, method="GET"):
    return player.ok(method, f"games/{win['id']}/check/")


def test_a_held_player_keeps_the_streak_is_told_and_can_ask_once(owner, admin, stranger, win_daily):
    win = hold(win_daily(owner))
    assert (board(owner), owner.read("daily/today/")["streak"]["current"]) == ([], 1)
    (notice,) = owner.read("inbox/")["results"]
    assert ("waiting for a check" in notice["text"], notice["page"]) == (
        True,
        f"/check/{win['id']}",
    )
    shown = check(owner, win)
    assert shown.pop("win")["daily"] == win["daily"]
    assert shown == {
        "standing": "held",
        "until": "2027-03-31T12:01:40Z",
        "can_ask": True,
        "asked": False,
    }
    assert check(owner, win, "POST") == check(owner, win, "POST")
    assert (check(owner, win)["can_ask"], Desk(admin).queue()[0]["look_asked"]) == (False, True)
    assert stranger.refused("GET", f"games/{win['id']}/check/")[0] == 404


def test_a_ranked_win_needs_no_look(owner, win_daily):
    assert owner.refused("POST", f"games/{win_daily(owner)['id']}/check/") == (409, "not_held")


@pytest.mark.parametrize(
    ("percent", "seconds", "standing"),
    [(80, 90, "ranked"), (80, 70, "unranked"), (95, 90, "unranked")],
    ids=["at her own pace", "beyond her pace", "a plain copy"],
)
def test_a_week_settles_a_hold(owner, win_daily, wait, percent, seconds, standing):
    win = hold(win_daily(owner, seconds), percent)
    wait(1)
    win_daily(owner, 100)
    wait(5)
    assert owner.game(win)["standing"] == "held"
    wait(1)
    assert owner.game(win)["standing"] == standing
    assert board(owner, win["daily"]) == (["owner"] if standing == "ranked" else [])
    assert owner.read("me/calendar/?month=2027-03")["streak"]["best"] == 2


def test_waiting_releases_a_newcomer_only_behind_the_podium(account, win_daily, wait):
    for seconds in (60, 70, 90):
        win_daily(account(f"ranked{seconds}"), seconds)
    third, fourth = account("third"), account("fourth")
    wins = {third: hold(win_daily(third, 80), 80), fourth: hold(win_daily(fourth, 95), 80)}
    wait(7)
    assert [each.game(win)["standing"] for each, win in wins.items()] == ["unranked", "ranked"]


def test_waiting_releases_nobody_who_is_held_twice(owner, win_daily, wait):
    wins = []
    for _ in range(3):
        wins.append(win_daily(owner))
        wait(1)
    for win in wins[1:]:
        hold(win, 80)
    wait(7)
    assert [owner.game(win)["standing"] for win in wins] == ["ranked", "unranked", "unranked"]


def test_waiting_releases_nobody_who_is_barred(owner, win_daily, wait):
    win_daily(owner)
    wait(1)
    win = hold(win_daily(owner), 80)
    bar(owner.read("me/")["id"])
    wait(7)
    assert owner.game(win)["standing"] == "unranked"


def test_a_win_left_unranked_can_still_be_looked_at_and_released(owner, admin, win_daily, wait):
    win, desk = hold(win_daily(owner)), Desk(admin)
    wait(7)
    admin.proved()
    assert desk.queue() == []
    check(owner, win, "POST")
    desk.decide(desk.queue()[0], "release")
    assert board(owner, win["daily"]) == ["owner"]


def test_a_request_that_nobody_saw_is_answered_and_can_be_made_again(owner, win_daily, wait):
    win = hold(win_daily(owner))
    for days in (7, 30):
        assert check(owner, win, "POST")["asked"]
        Notice.objects.update(is_read=True)
        wait(days)
        (notice,) = Notice.objects.filter(is_read=False)
        assert (notice.arguments["news"], check(owner, win)["can_ask"]) == ("unrank", True)


def test_evidence_goes_a_month_after_the_decision_and_the_log_stays(owner, win_daily, wait):
    hold(win_daily(owner))
    wait(7)
    for days, kept in [(29, 1), (1, 0)]:
        wait(days)
        finish(lapsing.clean_up)
        assert (Evidence.objects.count(), Decision.objects.count()) == (kept, 1)


def test_a_guests_held_win_follows_them_into_an_account(guest, admin):
    guest.win(guest.ok("POST", "climbs/")["game"])
    guest.sign_up("newcomer")
    assert [case["player"] for case in Desk(admin).queue()] == ["newcomer"]
