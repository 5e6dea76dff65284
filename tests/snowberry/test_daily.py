from datetime import date

import pytest
from django.db import IntegrityError, transaction

from game import Deal, parse_line
from snowberry.daily import closing, post_mortem, schedule
from snowberry.daily.models import Attempt, Day
from snowberry.deals.models import Deal as Studied
from snowberry.deals.studying import study
from snowberry.fairplay.reservations import reserve
from snowberry.play import standings
from snowberry.play.models import Standing
from tests.support.jobs import finish
from tests.support.visitors import winning_line

TODAY = "2027-03-24"


def board(player, day="today", query=""):
    return player.read(f"daily/{day}/leaderboard/?{query}")


def names(player, day="today", query=""):
    return [row["player"] for row in board(player, day, query)["results"]]


def overrule(admin, action):
    chosen = list(Attempt.objects.values_list("pk", flat=True))
    admin.proved().form("/admin/daily/attempt/", action=action, _selected_action=chosen)


def test_the_schedule_rises_from_easy_on_monday_to_expert_on_sunday(db, monkeypatch):
    monkeypatch.setattr(schedule, "DAYS_AHEAD", 11)
    finish(schedule.keep_schedule)
    days = list(Day.objects.order_by("date"))
    finish(schedule.keep_schedule)
    assert [day.deal_id for day in Day.objects.order_by("date")] == [day.deal_id for day in days]
    week = [day.deal.level for day in days[6:]]
    assert week == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    for day in days:
        assert Deal.parse(day.deal_id).layout().settled().after(parse_line(day.deal.line)).is_won


def test_an_account_has_one_attempt_and_a_guest_none(owner, guest):
    guest.deal()
    assert guest.refused("POST", "daily/today/attempt/") == (403, "account_required")
    first, again = (owner.api("POST", f"daily/{day}/attempt/") for day in ("today", TODAY))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    attempt = Attempt.objects.get()
    with pytest.raises(IntegrityError), transaction.atomic():
        Attempt.objects.create(day=attempt.day, player=attempt.player, game_id=owner.deal()["id"])


@pytest.mark.parametrize("pace", [0, 10**9])
def test_the_ranked_time_is_the_servers_whatever_the_device_says(owner, clock, pace):
    game = owner.act(owner.start_daily(), "1a", "restart", pace=pace)
    clock.wait(seconds=95)
    # One burst, as after a stall: it is kept, and ranks.
    won = owner.win(game, pace=pace)
    assert (won["standing"], won["elapsed_ms"]) == ("ranked", 95_000)
    assert board(owner)["me"]["elapsed_ms"] == 95_000


@pytest.mark.parametrize(
    ("won_at", "standing", "ranked"),
    [("00:03", "ranked", ["owner"]), ("12:59:59.999", "ranked", ["owner"]), ("13:00", "late", [])],
)
def test_an_attempt_belongs_to_the_day_it_started(owner, clock, won_at, standing, ranked):
    clock.set(f"{TODAY}T23:58")
    game = owner.start_daily()
    clock.set(f"2027-03-25T{won_at}")
    assert owner.win(owner.game(game))["standing"] == standing
    assert (names(owner, TODAY), names(owner)) == (ranked, [])
    today = owner.read("daily/today/")
    assert (today["attempt"], today["streak"]["current"]) == (None, len(ranked))


@pytest.mark.parametrize(("spare_ms", "standing"), [(-1, "held"), (0, "ranked")])
def test_a_win_faster_than_a_quarter_second_a_move_is_held(owner, clock, spare_ms, standing):
    game = owner.start_daily()
    clock.wait(milliseconds=250 * len(winning_line(game)) + spare_ms)
    assert owner.win(game)["standing"] == standing
    assert owner.read("daily/today/")["streak"]["current"] == 1


def test_an_admin_releases_and_removes_results(owner, stranger, admin, win_daily):
    held = win_daily(owner, seconds=1)
    helped = stranger.start_daily()
    stranger.ok("POST", f"games/{helped['id']}/hint/", {"accept_assisted": True})
    stranger.win(helped)
    assert names(owner) == []
    overrule(admin, "release")
    assert (names(owner), owner.game(held)["standing"]) == (["owner"], "ranked")
    overrule(admin, "remove")
    assert (names(owner), owner.game(held)["standing"]) == ([], "removed")


def test_an_admin_renames_and_bans(owner, admin, win_daily):
    win_daily(owner)
    player = owner.read("me/")["id"]
    change = f"/admin/players/player/{player}/change/"
    assert "looks too much like" in admin.form(change, username="KEEPER", is_active="on").text
    admin.form(change, username="renamed", is_active="on")
    assert names(admin) == ["renamed"]
    admin.proved().form("/admin/players/player/", action="ban", _selected_action=player)
    assert (names(admin), owner.read("me/")["id"]) == ([], None)
    admin.proved().form("/admin/players/player/", action="let_back_in", _selected_action=player)
    assert names(admin) == ["renamed"]


def test_ties_break_the_same_way_on_every_page(account, clock, win_daily):
    # Name: minute begun, seconds taken, moves wasted.
    field = {"a": (0, 90, 1), "b": (0, 90, 0), "c": (1, 60, 1), "d": (2, 90, 0), "e": (2, 90, 0)}
    players = {name: account(name) for name in field}
    for name, (minute, seconds, detours) in field.items():
        clock.set(f"{TODAY}T13:0{minute}")
        win_daily(players[name], seconds, moves=150 + detours)
    for by, expected in (("time", "cbdea"), ("moves", "bdeca")):
        rows, path = [], f"daily/today/leaderboard/?by={by}&limit=2"
        while path:
            page = players["a"].read(path)
            rows, path = rows + page["results"], page["next"]
        assert [(row["rank"], row["player"]) for row in rows] == list(enumerate(expected, 1))
        assert [board(players[name], query=f"by={by}&limit=1")["me"] for name in expected] == rows
    day = players["b"].read("daily/today/")
    assert (day["attempt"]["rank"], day["attempt"]["percentile"], day["ranked"]) == (2, 75, 5)
    assert day["times"]["counts"] == [0, 0, 1, 4]


def test_a_hidden_player_leaves_public_boards_and_comes_back(owner, guest, win_daily):
    win_daily(owner)
    owner.ok("PATCH", "me/", {"hidden": True})
    assert names(guest) == guest.read("standings/")["results"] == []
    owner.ok("PATCH", "me/", {"hidden": False})
    assert names(guest) == ["owner"]


def test_the_calendar_and_streaks_tell_each_kind_of_day(owner, clock, win_daily):
    win_daily(owner)
    clock.wait(days=1)
    game = owner.start_daily()
    owner.ok("POST", f"games/{game['id']}/hint/", {"accept_assisted": True})
    owner.win(game)
    clock.wait(days=1)
    assert owner.read("me/calendar/")["streak"] == {"current": 2, "best": 2}
    owner.start_daily()
    for _ in range(2):
        clock.wait(days=1, hours=1)
        owner.read("daily/today/")
    for day in (23, 30):
        schedule.ensure_day(date(2027, 3, day), seconds=0)
    calendar = owner.read("me/calendar/?month=2027-03")
    assert [day["result"] for day in calendar["days"]] == [
        "before_joining",
        "won",
        "assisted",
        "unfinished",
        "missed",
        "open",
    ]
    assert calendar["streak"] == {"current": 0, "best": 2}


def test_a_streak_follows_wins_out_of_order_and_an_admins_rulings(owner, clock, win_daily):
    win_daily(owner)
    clock.set("2027-03-25T23:50")
    unfinished = owner.start_daily()
    clock.set("2027-03-26T00:10")
    win_daily(owner)
    assert owner.read("daily/today/")["streak"] == {"current": 1, "best": 1}
    owner.win(unfinished)
    assert owner.read("daily/today/")["streak"] == {"current": 3, "best": 3}
    for standing, length in ((Standing.REMOVED, 1), (Standing.RANKED, 3)):
        assert standings.overrule(Attempt.objects.get(day="2027-03-25").game_id, standing)
        assert owner.read("daily/today/")["streak"] == {"current": length, "best": length}


def test_standings_go_by_wins_and_then_by_time(account, clock, win_daily, monkeypatch):
    steady, quick, slow = map(account, ["steady", "quick", "slow"])
    for player, seconds in ((steady, 500), (slow, 70), (quick, 60)):
        win_daily(player, seconds)
    clock.wait(days=1)
    win_daily(steady, 500)
    rows = slow.read("standings/?period=week")["results"]
    assert [(row["player"], row["wins"]) for row in rows] == [
        ("steady", 2),
        ("quick", 1),
        ("slow", 1),
    ]
    monkeypatch.setattr("snowberry.daily.leaderboards.STANDINGS_SIZE", 1)
    assert slow.read("standings/")["me"] == rows[2]
    clock.set("2027-03-29T12:00")
    assert slow.read("standings/")["results"] == []
    assert slow.read("standings/?period=month")["results"] == rows[:1]


def test_a_closed_day_opens_to_all_and_ranked_games_can_be_watched_if_allowed(
    owner, stranger, guest, clock, win_daily
):
    shown, private = win_daily(owner, 60), win_daily(stranger, 70)
    owner.ok("PATCH", "me/", {"allow_watching": True})
    clock.set("2027-03-25T13:00")
    number = guest.read(f"daily/{TODAY}/")["deal"]
    assert guest.deal(number)["start"] == shown["start"]
    assert [row["game"] for row in board(guest, TODAY)["results"]] == [shown["id"], None]
    assert guest.game(shown)["line"] == shown["line"]
    assert guest.refused("GET", f"games/{private['id']}/") == (404, "not_found")


def test_the_post_mortem_counts_openings_and_finds_the_trap(
    account, guest, clock, lost_game, workers, monkeypatch
):
    monkeypatch.setattr("snowberry.daily.post_mortem.piece", lambda: ["one attempt"])
    day = Day(date=date(2027, 3, 24))
    day.deal = reserve(Studied(id=lost_game["deal"], level="hard"), day.closes_at)
    day.save()
    study(day.deal_id)
    moves, kept = lost_game["moves"], lost_game["last_winnable"]
    stuck, recovered, looked = map(account, ["stuck", "recovered", "looked"])
    left = stuck.act(stuck.start_daily(), *moves)
    game = recovered.act(recovered.start_daily(), *moves[: kept + 1], "undo")
    looked.start_daily()
    clock.wait(minutes=4)
    recovered.win(game)
    closing.close_piece(day.date)
    assert guest.refused("GET", "daily/today/post-mortem/") == (409, "day_open")

    clock.wait(days=1, hours=1)
    assert guest.read(f"daily/{TODAY}/post-mortem/")["status"] == "pending"
    closing.close_piece(day.date)
    while post_mortem.write.waiting.exists():
        workers("daily.write")
    report = guest.read(f"daily/{TODAY}/post-mortem/")
    findings, (opening,) = report["findings"], report["findings"]["openings"]
    assert (findings["started"], findings["won"]) == (3, 1)
    assert (opening["move"], opening["played"], opening["won"], opening["median_ms"]) == (
        moves[0],
        2,
        1,
        240_000,
    )
    assert (findings["trap"]["caught"], findings["trap"]["line"]) == (2, moves[: kept + 1])
    assert guest.act(guest.deal(day.deal_id), *report["par_line"])["status"] == "won"
    assert stuck.game(left)["status"] == "abandoned"


def test_a_day_won_later_is_marked_and_mends_no_streak(owner, win_daily, clock):
    win_daily(owner)
    clock.wait(days=1)
    left = owner.start_daily()
    clock.wait(days=1)
    missed = owner.read("daily/today/")["date"]
    clock.wait(days=1, hours=1)
    win_daily(owner)
    assert owner.win(left)["standing"] == "late"
    for day in (TODAY, missed):
        owner.win(owner.deal(owner.read(f"daily/{day}/")["deal"]))
    calendar = owner.read("me/calendar/")
    assert [day["won_later"] for day in calendar["days"]] == [False, True, True, False]
    assert calendar["streak"] == {"current": 1, "best": 1}
