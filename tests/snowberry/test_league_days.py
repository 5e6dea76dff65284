from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import Deal
from game.log import replay
from snowberry.daily.models import Attempt, Day
from snowberry.leagues.champions import decide_weeks
from snowberry.leagues.today import mates_today
from snowberry.play.models import Standing
from snowberry.play.standings import overrule
from snowberry.players.models import Player
from solver import Verdict, solve
from solver.analysis.accuracy import LOSS_IN_MOVES, weight_of_win
from tests.support.visitors import PASSWORD

TODAY = "2027-03-24"


@pytest.fixture
def league(owner):
    return owner.found_league()


@pytest.fixture
def member(account, league):
    def join(name):
        player = account(name)
        player.join(league)
        return player

    return join


def test_who_has_played_today_takes_two_queries(
    owner, member, stranger, win_daily, clock, django_assert_num_queries
):
    quick, slow, idle = map(member, ["quick", "slow", "idle"])
    win_daily(idle)
    clock.wait(days=1)
    for player in (owner, stranger, quick):
        win_daily(player)
    slow.resign(slow.start_daily())
    owner.found_league(name="Empty")
    viewer = Player.objects.get(username="owner")
    with django_assert_num_queries(2):
        cabin, empty = mates_today(viewer, date(2027, 3, 25))
    seen = [(mate.name, mate.has_won, mate.has_resigned) for mate in cabin.latest]
    assert (cabin.others, seen) == (3, [("slow", False, True), ("quick", True, False)])
    assert (empty.others, empty.latest) == (0, [])
    assert [each["started_today"] for each in owner.read("leagues/")["results"]] == [3, 1]
    clock.wait(days=1)
    assert [each["started_today"] for each in owner.read("leagues/")["results"]] == [0, 0]


@pytest.fixture
def day_of(league):
    def read(viewer, day="today"):
        rows = viewer.read(f"leagues/{league['id']}/daily/{day}/members/")["results"]
        return {row["player"]: row for row in rows}

    return read


@pytest.fixture
def react(league):
    def send(giver, receiver, kind):
        path = f"leagues/{league['id']}/daily/today/members/{receiver.read('me/')['id']}/reaction/"
        return giver.api("PUT", path, {"reaction": kind})

    return send


@pytest.fixture
def champions(league, owner, workers):
    def read(viewer=owner):
        decide_weeks.ask()
        for _ in range(4):
            workers("decide")
        rows = viewer.read(f"leagues/{league['id']}/champions/")["results"]
        return [(row["since"], row["player"], row["wins"]) for row in rows]

    return read


def win_with_help(player, clock):
    game = player.start_daily()
    player.ok("POST", f"games/{game['id']}/hint/", {"accept_assisted": True})
    clock.wait(seconds=20)
    return player.win(game)


def test_a_day_shows_everyone_with_help_below_the_ranked(owner, member, win_daily, clock, day_of):
    helped, quitter, away, busy, slow, quick = map(
        member, ["helped", "quitter", "away", "busy", "slow", "quick"]
    )
    away.start_daily()
    win_with_help(helped, clock)
    win_daily(slow, 500)
    win_daily(quick, 100)
    quitter.resign(quitter.start_daily())
    busy.start_daily()
    assert [(name, row["state"], row["rank"]) for name, row in day_of(owner).items()] == [
        ("quick", "ranked", 1),
        ("slow", "ranked", 2),
        ("helped", "assisted", None),
        ("busy", "playing", None),
        ("away", "unfinished", None),
        ("quitter", "resigned", None),
        ("owner", "absent", None),
    ]
    clock.wait(days=1, hours=1)
    assert "newcomer" not in day_of(member("newcomer"), TODAY)


def test_a_day_costs_the_same_for_more_members(owner, member, win_daily, day_of, react):
    costs = []
    for names in (["ann"], ["bob", "cat", "dan"]):
        for mate in map(member, names):
            win_daily(mate, detours=1)
            react(owner, mate, "fire")
        with CaptureQueriesContext(connection) as queries:
            day_of(owner)
        costs.append(len(queries))
    assert costs[0] == costs[1]


def test_a_usual_time_is_the_median_of_three_or_more_earlier_ones(owner, win_daily, clock, day_of):
    usual = []
    for seconds in (300, 900, 400, 100):
        win_daily(owner, seconds)
        usual.append(day_of(owner)["owner"]["usual_ms"])
        clock.wait(days=1)
    assert usual == [None, None, None, 400_000]
    clock.wait(days=26)
    win_daily(owner)
    assert day_of(owner)["owner"]["usual_ms"] is None


def test_accuracy_is_the_coachs_and_is_kept_from_those_still_to_play(
    owner, member, win_daily, workers, clock, day_of
):
    wavering, waiting = member("wavering"), member("waiting")
    games = {"owner": win_daily(owner), "wavering": win_daily(wavering, detours=9)}
    assert day_of(owner)["wavering"]["accuracy"] is None
    workers("find_accuracy")
    for name, player in (("owner", owner), ("wavering", wavering)):
        player.ok("POST", f"games/{games[name]['id']}/review/")
        workers("coach")
        review = player.read(f"games/{games[name]['id']}/review/")
        assert day_of(owner)[name]["accuracy"] == review["accuracy"] > 0
    waiting.start_daily()
    assert {row["accuracy"] for row in day_of(waiting).values()} == {None}
    clock.set("2027-03-25T13:00")
    assert day_of(waiting, TODAY) == day_of(owner, TODAY)


def test_a_perfect_game_is_marked_only_for_those_who_may_know_par(
    owner, member, guest, league, win_daily, clock
):
    def marked(viewer, board=f"daily/{TODAY}/leaderboard/"):
        return [row["player"] for row in viewer.read(board)["results"] if row["perfect"]]

    won = win_daily(member("exact"))
    deal = Day.objects.get(date=TODAY).deal
    deal.line, deal.at_least = " ".join(won["line"]), won["moves"]
    deal.save()
    members = f"leagues/{league['id']}/daily/{TODAY}/members/"
    owner.start_daily()
    assert marked(guest) == marked(owner) == []
    assert marked(owner, members) == []
    win_daily(owner, moves=150)
    assert (marked(guest), marked(owner)) == ([], ["exact"])
    assert marked(owner, members) == ["exact"]
    clock.set("2027-03-25T13:00")
    assert marked(guest) == ["exact"]


def test_a_win_from_before_joining_gets_its_accuracy_when_it_is_looked_at(
    stranger, league, win_daily, workers, day_of
):
    win_daily(stranger, detours=1)
    stranger.join(league)
    assert day_of(stranger)["stranger"]["accuracy"] is None
    workers("find_accuracy")
    assert day_of(stranger)["stranger"]["accuracy"] > 0


def test_a_losing_move_that_was_undone_weighs_on_a_win():
    start = Deal.parse("ms-1").layout()
    parked = ["1a", "1b", "1c", "1d"]
    positions = [turn.after for turn in replay(start, [(move, 0) for move in parked])]
    verdicts = [solve(position).verdict for position in positions]
    judged = verdicts.index(Verdict.LOST) + 1
    win = solve(start.settled()).notation.split()
    log = [(do, 0) for do in (*parked, "restart", *win)]
    assert weight_of_win(start, log) == judged + LOSS_IN_MOVES + len(win)


def test_mates_who_have_finished_watch_a_daily_that_its_player_allows(
    owner, member, stranger, league, win_daily, clock, day_of
):
    mate, playing = member("mate"), member("playing")
    game = win_with_help(owner, clock)
    win_daily(mate)
    win_daily(stranger)
    playing.start_daily()

    def watchers():
        viewers = {"mate": mate, "playing": playing, "stranger": stranger}
        log = f"games/{game['id']}/actions/"
        return [name for name, each in viewers.items() if each.api("GET", log).is_success]

    assert (watchers(), day_of(mate)["owner"]["game"]) == ([], None)
    owner.ok("PATCH", "me/", {"allow_watching": True})
    assert watchers() == ["mate"]
    assert [day_of(each)["owner"]["game"] for each in (mate, playing)] == [game["id"], None]
    assert mate.game(game)["deal"] is None
    assert mate.refused("POST", f"games/{game['id']}/practice/", {"seq": 0}) == (409, "game_secret")
    clock.set("2027-03-25T13:00")
    assert watchers() == ["mate", "playing"]
    mate.ok("DELETE", f"leagues/{league['id']}/members/{mate.read('me/')['id']}/")
    assert watchers() == ["playing"]


def test_a_reaction_is_given_once_changed_and_taken_back(owner, member, win_daily, day_of, react):
    mate, owner_id = member("mate"), owner.read("me/")["id"]
    assert react(owner, mate, "bravo").json()["code"] == "no_result"
    win_daily(mate)
    assert react(mate, mate, "bravo").json()["code"] == "own_result"
    assert react(owner, mate, "<b>").json()["code"] == "invalid"
    react(owner, mate, "bravo")
    first = mate.read("inbox/")
    react(owner, mate, "bravo")
    assert mate.read("inbox/") == first
    assert mate.notices() == ["owner reacted to your daily of 24 March: “Well played”."]
    react(owner, mate, "fire")
    assert day_of(mate)["mate"]["reactions"] == {"fire": [owner_id]}
    assert mate.notices() == ["owner reacted to your daily of 24 March: “On fire”."]
    react(owner, mate, None)
    assert (day_of(mate)["mate"]["reactions"], mate.notices()) == ({}, [])


def test_a_week_has_its_champion_once_sunday_has_closed(
    owner, member, stranger, league, win_daily, clock, champions
):
    steady = member("steady")
    win_daily(owner, 50)
    for _ in range(2):
        win_daily(steady, 900)
        win_daily(stranger, 60)
        clock.wait(days=1)
    clock.set("2027-03-29T12:59")
    assert champions() == []
    clock.set("2027-03-29T13:00")
    stranger.join(league)
    assert champions() == champions() == [("2027-03-22", "steady", 2)]
    assert owner.notices() == ["steady won the week of 22 March in Cabin, with 2 ranked wins."]
    assert steady.notices() == ["You won the week of 22 March in Cabin, with 2 ranked wins."]
    assert stranger.notices() == []

    steady.ok("DELETE", f"leagues/{league['id']}/members/{steady.read('me/')['id']}/")
    win_daily(owner)
    clock.wait(weeks=3)
    assert champions() == [("2027-03-29", "owner", 1), ("2027-03-22", "steady", 2)]
    assert len(owner.notices()) == 1
    first = owner.read(f"leagues/{league['id']}/champions/?limit=1")
    assert [row["player"] for row in owner.read(first["next"])["results"]] == ["steady"]


def test_a_win_that_an_admin_removes_costs_its_title(owner, member, win_daily, clock, champions):
    cheat = member("cheat")
    win_daily(owner, 90)
    game = win_daily(cheat, 30)
    clock.set("2027-03-29T14:00")
    assert champions() == [("2027-03-22", "cheat", 1)]
    overrule(Attempt.objects.get(game=game["id"]).game_id, Standing.REMOVED)
    assert champions() == [("2027-03-22", "owner", 1)]
    assert cheat.notices() == ["owner won the week of 22 March in Cabin, with 1 ranked win."]


def test_club_life_is_in_the_download_and_goes_with_the_account(
    owner, member, win_daily, clock, react, champions, day_of, workers
):
    mate = member("mate")
    win_daily(mate, 50, detours=1)
    win_daily(owner, 90)
    workers("find_accuracy")
    react(owner, mate, "cool")
    react(mate, owner, "cocoa")
    clock.set("2027-03-29T14:00")
    champions()
    download = mate.read("me/games.json")
    assert [(each["from"], each["reaction"]) for each in download["reactions"]] == [
        ("owner", "cool"),
        ("mate", "cocoa"),
    ]
    assert [each["since"] for each in download["weeks_won"]] == ["2027-03-22"]
    assert [each["code"] for each in download["inbox"]] == ["reaction", "week_won"]
    mate.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (champions(), owner.notices(), day_of(owner, TODAY)["owner"]["reactions"]) == (
        [],
        [],
        {},
    )
    assert not Player.objects.exclude(username="owner").exists()
