from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from snowberry.leagues import today
from snowberry.players.models import Player


def queries_in_a_glance(player):
    player.read("me/glance/")
    with CaptureQueriesContext(connection) as queries:
        player.read("me/glance/")
    return len(queries)


def test_a_first_visitor_sees_the_daily_and_is_made_no_guest(guest):
    nothing = {"games": [], "leagues": [], "climb": None, "race": None, "drills_due": 0}
    nothing |= {"tournament": None, "announcement": None, "ways_to_add": None}
    assert guest.read("me/glance/") == {"daily": guest.read("daily/today/"), **nothing}
    assert not Player.objects.exists()


def test_it_has_the_game_to_resume_and_the_climb_while_those_last(owner):
    game = owner.deal()
    assert owner.read("me/glance/")["games"] == []
    game, climb = owner.act(game, "1a"), owner.ok("POST", "climbs/")
    seen = owner.read("me/glance/")
    assert (seen["games"], seen["climb"]) == ([game], {"id": climb["id"], "length": 0})
    for each in (game, climb["game"]):
        owner.resign(each)
    seen = owner.read("me/glance/")
    assert (seen["games"], seen["climb"]) == ([], None)


def test_it_names_the_last_league_mates_to_play_at_one_cost(
    owner, stranger, account, win_daily, clock, monkeypatch
):
    monkeypatch.setattr(today, "MATES_NAMED", 2)
    owner.found_league()
    cost = queries_in_a_glance(owner)
    early, winner, slow, _absent = mates = [account(f"mate {number}") for number in range(4)]
    key = owner.found_league(*mates)["id"]
    for player in (stranger, early, winner):
        win_daily(player)
    slow.start_daily()
    (league,) = [each for each in owner.read("me/glance/")["leagues"] if each["id"] == key]
    latest = [(mate["name"], mate["has_won"]) for mate in league["latest"]]
    assert (league["others"], league["started"]) == (4, 3)
    assert latest == [("mate 2", False), ("mate 1", True)]
    assert queries_in_a_glance(owner) == cost


def test_it_offers_a_leagues_next_tournament_to_its_members(owner, stranger, account):
    mate, soon = account("mate"), (timezone.now() + timedelta(hours=1)).isoformat()
    wish = {"deals": 1, "minutes": 5, "starts_at": soon, "league": owner.found_league(mate)["id"]}
    key = owner.ok("POST", "races/", wish)["id"]
    hosts, mates, none = (each.read("me/glance/")["race"] for each in (owner, mate, stranger))
    assert (hosts["id"], hosts["state"], hosts["joined"]) == (key, "lobby", True)
    assert (mates, none) == (hosts | {"joined": False}, None)
