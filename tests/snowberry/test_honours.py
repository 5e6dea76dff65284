"""An honour stays with whoever earned it. Only a ruling on a win moves it."""

import importlib
import io

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection

from snowberry.daily.models import Attempt
from snowberry.leagues import champions
from snowberry.leagues.models import Champion
from snowberry.players.models import Player
from snowberry.profiles import counting
from snowberry.races.models import Leg
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

NAMES = ("ash", "birch", "cedar", "doum", "elm")
AFTER_SUNDAY = "2027-03-29T13:00"


def hide(player, hidden=True):
    player.ok("PATCH", "me/", {"hidden": hidden})


def leave(player):
    player.ok("POST", "me/deletion/", {"password": PASSWORD})


def own_profile(player):
    return player.read(f"players/{player.read('me/')['name']}/")


def honours(*players, kind="podiums"):
    """For each player, their medals and those badges that are won against others."""
    return [
        {place for place, times in profile[kind].items() if times}
        | {each["code"] for each in profile["badges"] if each["earned"]}
        & {"first_place", "race", "champion"}
        for profile in map(own_profile, players)
    ]


def recount():
    call_command("recount", stdout=(said := io.StringIO()))
    return said.getvalue().strip().rpartition("; ")[2]


@pytest.fixture
def rule(admin, workers):
    def on(name, action):
        attempt = Attempt.objects.get(player__username=name)
        admin.proved().form("/admin/daily/attempt/", action=action, _selected_action=attempt.pk)
        workers("decide")

    return on


@pytest.fixture
def field(account, win_daily):
    """Five who have won today's daily, the fastest first."""
    players = [account(name) for name in NAMES]
    for place, player in enumerate(players):
        win_daily(player, 100 + place)
    return players


def test_medals_stay_when_anyone_hides_leaves_or_is_banned(field, admin, clock):
    ash, birch, cedar, doum, elm = field
    clock.wait(days=1, hours=1)
    podium = [{"first", "first_place"}, {"second"}, {"third"}, set()]
    hide(ash)
    leave(elm)
    assert honours(ash, birch, cedar, doum) == podium
    leave(ash)
    admin.proved().form(
        "/admin/players/player/", action="ban", _selected_action=birch.read("me/")["id"]
    )
    assert recount() == "corrected 0."
    assert honours(cedar, doum) == podium[2:]


def test_the_medals_are_for_those_on_the_board_at_the_close(field, clock):
    ash, birch, cedar, doum, elm = field
    hide(ash)
    leave(birch)
    hide(cedar)
    hide(cedar, False)
    clock.wait(days=1, hours=1)
    hide(ash, False)
    assert recount() == "corrected 0."
    assert honours(ash, cedar, doum, elm) == [set(), {"first"}, {"second"}, {"third"}]


def test_a_removed_win_passes_its_medal_down_the_board_as_it_closed(field, clock, rule):
    ash, birch, cedar, doum, elm = field
    clock.wait(days=1, hours=1)
    leave(ash)
    hide(doum)
    rule("birch", "remove")
    assert honours(birch, cedar, doum, elm) == [set(), {"second"}, {"third"}, set()]
    assert recount() == "corrected 0."
    hide(birch)
    rule("birch", "release")
    assert honours(birch, cedar, doum) == [{"second"}, {"third"}, set()]


def test_a_held_win_takes_its_medal_once_it_is_released(owner, stranger, win_daily, clock, rule):
    assert win_daily(owner, 1)["standing"] == "held"
    win_daily(stranger)
    clock.wait(days=1, hours=1)
    hide(owner)
    assert honours(owner, stranger) == [set(), {"first"}]
    rule("owner", "release")
    assert honours(owner, stranger) == [{"first"}, {"second"}]


def test_a_ruling_on_an_old_win_reaches_a_long_history_at_once(
    owner, stranger, win_daily, clock, rule, monkeypatch
):
    monkeypatch.setattr(counting, "LEFT_TO_READ", 1)
    win_daily(owner, 90)
    win_daily(stranger, 100)
    clock.wait(days=1, hours=1)
    for player in (owner, stranger):
        player.deal()
        counting.count_older_games(player.read("me/")["id"])
    rule("owner", "remove")
    assert honours(owner, stranger) == [set(), {"first"}]


@pytest.fixture
def club(account, win_daily, clock):
    """A league whose week is over: its path, and its members with the fastest first."""
    *_, founder = players = [account(name) for name in NAMES[:3]]
    league = founder.found_league(*players[:-1])
    for place, player in enumerate(players):
        win_daily(player, 100 + place)
    clock.set(AFTER_SUNDAY)
    return f"leagues/{league['id']}/", players


def decide():
    while champions.decide_weeks():
        pass


def are_champions(*players):
    return ["champion" in each for each in honours(*players)]


@pytest.mark.parametrize("is_decided", [True, False], ids=["decided", "before a worker came"])
def test_a_title_outlives_its_league_and_still_follows_a_ruling(club, rule, is_decided):
    league, (ash, birch, cedar) = club
    if is_decided:
        decide()
    cedar.ok("DELETE", league)
    assert are_champions(ash, birch) == [True, False]
    (title,) = ash.read("me/games.json")["weeks_won"]
    assert (title["league"], title["since"]) == ("Cabin", "2027-03-22")
    rule("ash", "remove")
    assert are_champions(ash, birch) == [False, True]
    assert (recount(), birch.notices()) == ("corrected 0.", [])
    rule("ash", "release")
    assert are_champions(ash, birch) == [True, False]


@pytest.mark.parametrize("is_decided", [True, False], ids=["decided", "before a worker came"])
def test_nobody_inherits_the_title_of_a_deleted_account(club, rule, is_decided):
    league, (ash, birch, cedar) = club
    if is_decided:
        decide()
    leave(ash)
    decide()
    rule("cedar", "remove")
    assert recount() == "corrected 0."
    assert (are_champions(birch), cedar.read(f"{league}champions/")["results"]) == ([False], [])


def test_a_removed_title_goes_to_the_runner_up_though_they_have_left_the_league(club, rule):
    league, (ash, birch, cedar) = club
    decide()
    birch.ok("DELETE", f"{league}members/{birch.read('me/')['id']}/")
    rule("ash", "remove")
    assert are_champions(ash, birch, cedar) == [False, True, False]
    assert birch.notices() == []


def test_a_recount_mends_medals_and_titles(club):
    _, (ash, birch, _) = club
    decide()
    Player.objects.get(username="ash").placings.all().delete()
    Champion.objects.update(player=birch.read("me/")["id"])
    assert recount() != "corrected 0."
    assert honours(ash, birch) == [{"first", "champion"}, {"second"}]
    assert recount() == "corrected 0."


def test_a_title_from_before_the_upgrade_gains_its_rivals(club, account, rule):
    league, (ash, birch, cedar) = club
    decide()
    account("late").join(cedar.read(league))
    title = Champion.objects.get()
    title.rivals.clear()
    migration = importlib.import_module("snowberry.leagues.migrations.0003_lasting_titles")
    migration.fill(apps, connection.schema_editor())
    assert sorted(map(str, title.rivals.all())) == ["ash", "birch", "cedar"]
    rule("ash", "remove")
    assert are_champions(ash, birch) == [False, True]


def test_a_races_podium_stays_when_others_go_and_follows_a_ruling(account, admin, clock):
    ash, birch, cedar, doum = players = [account(name) for name in NAMES[:4]]
    race = Race(*players)
    race.send(ash, "start")
    for player in players:
        clock.wait(seconds=60)
        race.win(player)
    assert race.read()["state"] == "finished"
    hide(ash)
    leave(doum)
    assert honours(ash, birch, cedar, kind="race_podiums") == [
        {"first", "race"},
        {"second"},
        {"third"},
    ]
    leave(ash)
    assert honours(birch, cedar, kind="race_podiums") == [{"second"}, {"third"}]
    leg = Leg.objects.get(entry__player__username="birch")
    admin.proved().form("/admin/races/leg/", action="remove", _selected_action=leg.pk)
    assert honours(birch, cedar, kind="race_podiums") == [set(), {"second"}]
