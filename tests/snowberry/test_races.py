"""A race from its countdown to its results. No worker runs unless a test says so."""

import itertools
import json

import pytest

from game import Position
from game.log import Play
from snowberry.deals.models import Deal
from snowberry.races import drawing
from snowberry.races.models import Entry, Leg, RaceDeal
from snowberry.races.models import Race as StoredRace
from tests.support.racing import Race, short_line
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("seeded_deals")


@pytest.fixture
def running(clock):
    def start(host, *others, **terms):
        race = Race(host, *others, **terms)
        race.send(host, "start")
        clock.wait(seconds=5)
        return race

    return start


def send_a_card_home(player, game):
    play, home = Play(Position.from_json(game["position"])), game["position"]["home"]
    line = iter(short_line(game))
    while play.position.cards_home == sum(home.values()):
        play.do(next(line))
    return player.act(game, *play.line)


def test_nobody_has_cards_before_the_start_and_then_all_have_the_same(owner, guest, clock):
    race = Race(owner, guest, level="easy")
    assert race.send(owner, "start")["state"] == "countdown"
    clock.wait(milliseconds=4999)
    assert (race.game(owner), owner.read("games/")["results"]) == (None, [])
    clock.wait(milliseconds=1)
    first = race.game(owner)
    clock.wait(seconds=9)
    second = race.game(guest)
    assert (first["start"], first["started_at"]) == (second["start"], second["started_at"])
    assert (first["kind"], first["level"], race.game(owner)["id"]) == ("race", "easy", first["id"])
    assert first["terms"].items() >= {"clock": "server", "help": "none"}.items()
    assert owner.read("me/stats/")["played"] == 1


def test_the_order_is_deals_won_then_time_then_cards_home(account, running, clock):
    ann, bob, cat, dan, eve, fay = map(account, ["ann", "bob", "cat", "dan", "eve", "fay"])
    race = running(fay, eve, dan, cat, bob, ann, deals=2)
    clock.wait(minutes=1)
    race.win(bob)
    race.resign(cat)
    race.game(eve)
    send_a_card_home(dan, race.game(dan))
    clock.wait(minutes=1)
    race.win(cat)
    race.win(ann)
    clock.wait(minutes=1)
    race.win(ann)
    assert race.table("rank", "player", "won", "elapsed_ms", "done", viewer=ann) == [
        (1, "ann", 2, 180_000, True),
        (2, "bob", 1, 60_000, False),
        (3, "cat", 1, 120_000, True),
        (4, "dan", 0, 0, False),
        (5, "eve", 0, 0, False),
        (6, "fay", 0, 0, False),
    ]


def test_rivals_are_told_counts_and_nothing_tells_the_deal_until_the_end(
    owner, guest, running, clock
):
    race = running(owner, guest, deals=2)
    clock.wait(minutes=1)
    won = race.win(owner)
    moved = send_a_card_home(owner, race.game(owner))
    seen = race.read(guest)
    assert seen["players"][0]["deal_cards"] == sum(moved["position"]["home"].values())
    assert moved["id"] not in json.dumps(seen)
    assert guest.refused("GET", f"{race.place_of(owner)}deals/0/") == (409, "race_not_over")

    at, number = f"games/{won['id']}/", RaceDeal.objects.get(index=0).deal_id
    for player, request, code in [
        (owner, ("POST", f"games/{moved['id']}/hint/"), "help_not_allowed"),
        (owner, ("POST", f"{at}review/"), "help_not_allowed"),
        (owner, ("PATCH", at, {"shared": True}), "game_secret"),
        (owner, ("POST", f"{at}practice/", {"seq": 0}), "game_secret"),
        (owner, ("POST", "challenges/", {"game": won["id"]}), "cannot_challenge"),
        (guest, ("POST", "games/", {"deal": number, "cells": 3}), "deal_reserved"),
    ]:
        assert (request, player.refused(*request)) == (request, (409, code))

    for player in (owner, guest, guest):
        race.resign(player)
    assert race.read()["state"] == "finished"
    assert owner.game(won)["deal"] == guest.deal(number)["deal"] == number


def test_it_ends_at_its_limit_and_rates_the_accounts_that_came(
    account, guest, running, clock, workers
):
    ann, bob, absent = map(account, ["ann", "bob", "absent"])
    race = running(ann, bob, absent, guest, minutes=2)
    race.game(guest)
    game = send_a_card_home(bob, race.game(bob))
    clock.wait(seconds=119)
    race.win(ann)
    clock.wait(seconds=1)
    late = {"seq": game["seq"], "actions": [{"do": "undo", "at": 10**6}]}
    assert bob.refused("POST", f"games/{game['id']}/actions/", late) == (409, "game_over")
    before = race.read()
    assert (before["state"], race.game(absent)) == ("finished", None)
    clock.wait(seconds=5)
    listed = bob.read("races/")["results"][0]
    assert listed.items() >= {"rank": 2, "ranked": 3, "size": 4, "winner": "ann"}.items()
    assert (before["started"], before["size"]) == (3, 4)
    workers("time_out")
    workers("rankings")
    fields = ("player", "rank", "cards_home", "played")
    assert race.table(*fields) == [tuple(map(row.get, fields)) for row in before["players"]]
    gained, lost, *unrated = (change for (change,) in race.table("rating_change"))
    assert (gained > 0 > lost, unrated) == (True, [None, None])
    assert absent.read("me/stats/")["played"] == 0


def test_an_implausible_win_is_held_until_an_admin_releases_it(
    owner, stranger, admin, running, clock, workers
):
    race = running(owner, stranger)
    clock.wait(seconds=1)
    assert race.win(stranger)["standing"] == "held"
    clock.wait(minutes=1)
    race.win(owner)
    fields = ("player", "won", "held", "cards_home", "evening_wins", "rating_change")
    assert race.read()["state"] == "finished"
    workers("rankings")
    assert race.table(*fields) == [("owner", 1, 0, 52, 1, None), ("stranger", 0, 1, 0, 0, None)]
    held = Leg.objects.get(game__standing="held").pk
    admin.proved().form("/admin/races/leg/", action="release", _selected_action=held)
    assert race.table(*fields) == [("stranger", 1, 0, 52, 1, None), ("owner", 1, 0, 52, 0, None)]
    assert stranger.read("races/")["results"][0]["rank"] == 1


def test_a_handicap_is_the_same_cards_proved_with_fewer_cells_and_unrated(
    owner, stranger, clock, workers
):
    race = Race(owner, stranger)
    assert not owner.ok("PATCH", race.place_of(stranger), {"cells": 2})["rated"]
    race.send(owner, "start")
    clock.wait(minutes=2)
    usual, fewer = race.game(owner)["start"], race.game(stranger)["start"]
    assert (usual["columns"], len(usual["cells"]), len(fewer["cells"])) == (fewer["columns"], 4, 2)
    for deal in Deal.objects.filter(pk__in=RaceDeal.objects.values("deal")):
        assert Play(deal.layout, deal.line.split()).position.is_won
    race.resign(owner)
    stranger.act(race.game(stranger), *RaceDeal.objects.get(cells=2).deal.line.split())
    assert race.read()["state"] == "finished"
    workers("rankings")
    assert race.table("player", "rating_change") == [("stranger", None), ("owner", None)]


def test_a_worker_draws_ahead_what_a_reader_would_otherwise_wait_for(owner, running, workers):
    running(owner, deals=3)
    for _ in range(2):
        workers("races")
    assert RaceDeal.objects.values("deal").distinct().count() == 3


def test_one_rematch_takes_everyone_along_and_keeps_the_score(
    owner, stranger, guest, running, clock
):
    race = running(owner, guest, minutes=7)
    race.send(guest, "join", nickname="Bo")
    assert race.refused(guest, "rematch") == (409, "race_not_over")
    for round_, (winner, loser) in enumerate([(owner, guest), (guest, owner), (guest, owner)], 2):
        clock.wait(minutes=1)
        race.resign(loser)
        race.win(winner)
        assert race.refused(stranger, "rematch") == (403, "not_entered")
        again = race.send(guest, "rematch")
        assert race.send(owner, "rematch")["id"] == race.read()["rematch"] == again["id"]
        assert (again["round"], again["minutes"], again["host"]) == (round_, 7, "owner")
        race.path = f"races/{again['id']}/"
        race.send(owner, "start")
    assert race.table("player", "evening_wins", "evening_points") == [("owner", 1, 1), ("Bo", 2, 2)]


def test_a_rematch_leaves_out_whoever_left_but_lets_them_back(
    owner, stranger, guest, account, running
):
    later = account("later")
    race = running(owner, stranger, guest, later)
    race.send(guest, "join", nickname="Bo")
    race.send(guest, "leave")
    for player in (owner, stranger, later):
        race.resign(player)
    race.send(later, "leave")
    again = race.send(owner, "rematch")
    assert [row["player"] for row in again["players"]] == ["owner", "stranger"]
    assert race.send(guest, "rematch")["you"]["player"] == "Bo"


def test_leaving_resigns_the_rest_and_keeps_the_result(owner, stranger, running, clock):
    race = running(owner, stranger, deals=3)
    clock.wait(minutes=1)
    race.win(owner)
    game = race.game(owner)
    race.send(owner, "leave")
    assert (race.game(owner)["id"], owner.game(game)["final"]) == (game["id"], True)
    assert race.table("won", "done", "is_host") == [(1, True, False), (0, False, True)]


def test_a_host_who_leaves_in_mid_race_hands_over_to_someone_who_came(
    owner, stranger, guest, running
):
    race = running(owner, stranger, guest)
    absent = f"{race.path}players/{race.read()['players'][-2]['id']}/"
    race.resign(guest)
    race.send(owner, "leave")
    guest.ok("DELETE", absent)
    assert race.read(guest)["state"] == "finished"


def test_any_game_can_be_replayed_after_the_finish(owner, guest, visitor, running, clock, workers):
    race = running(owner, guest)
    clock.wait(minutes=1)
    won = race.win(owner)
    clock.wait(seconds=30)
    race.resign(guest)
    viewer, theirs = visitor(), f"{race.place_of(owner)}deals/0/"
    assert viewer.read(theirs)["status"] == "pending"
    assert viewer.read(f"{race.place_of(guest)}deals/0/")["elapsed_ms"] == 90_000
    workers("coach")
    replay = viewer.read(theirs)
    assert replay["actions"] == owner.read(f"games/{won['id']}/replay/")["actions"]
    assert replay["actions"][0]["at"] < replay["actions"][-1]["at"] == 60_000
    assert sum(replay["time"].values()) == 60_000
    assert (replay["won"], len(replay["needed"]), replay["needed"][-1]) == (True, won["seq"] + 1, 0)
    assert viewer.refused("GET", f"{race.place_of(owner)}deals/1/") == (404, "not_found")


def test_a_computer_follows_its_script_on_the_races_clock(owner, running, clock):
    race = running(owner, deals=2)
    drawing.draw_through(StoredRace.objects.get(), 1)  # Or drawing would add to its script.
    script = [[[1000, "1a", 3], [9000, "2b", 52]], [[12_000, "3a", 7], [99_000, "4b", 52]]]
    Entry.objects.create(race=StoredRace.objects.get(), pace="even", nickname="1", script=script)
    fields = ("kind", "won", "elapsed_ms", "cards_home", "deal_cards")
    clock.wait(seconds=12)
    assert race.table(*fields)[0] == ("computer", 1, 9000, 59, 7)
    race.resign(owner)
    race.resign(owner)
    assert (race.table(*fields)[0], race.read()["rated"]) == (
        ("computer", 2, 99_000, 104, 0),
        False,
    )


@pytest.mark.parametrize("is_over", [False, True])
def test_results_outlive_a_rivals_deletion(owner, stranger, running, clock, is_over):
    race = running(stranger, owner, deals=2)
    clock.wait(minutes=1)
    race.win(stranger)
    send_a_card_home(stranger, race.game(stranger))
    race.resign(owner)
    race.resign(owner)
    clock.wait(minutes=10 * is_over)
    fields = ("rank", "won", "elapsed_ms", "cards_home")
    before = race.table(*fields)
    stranger.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert race.table(*fields, viewer=owner) == before
    seen = race.read(owner)
    assert (seen["state"], "stranger" in json.dumps(seen)) == ("finished", False)
    (kept,) = owner.read("me/games.json")["races"]
    assert (kept["id"], kept["rank"], len(kept["games"])) == (race.id, 2, 2)
    assert owner.read(f"races/?game={kept['games'][0]}")["results"][0]["id"] == race.id


def test_a_guest_who_signs_up_in_mid_race_keeps_their_place(owner, guest, running, clock):
    race = running(owner, guest)
    game = race.game(guest)
    guest.sign_up("newcomer")
    clock.wait(minutes=1)
    assert race.win(guest)["id"] == game["id"]
    assert race.table("player", "won")[0] == ("newcomer", 1)


def test_an_account_that_adopts_a_rival_keeps_its_own_place(owner, guest, running):
    race = running(owner, guest)
    own, adopted = race.game(owner), race.game(guest)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    owner.resign(adopted)
    assert race.game(guest)["id"] == own["id"]
    assert race.table("kind", "done") == [("account", False), ("gone", True)]


def test_an_account_that_had_no_cards_yet_plays_on_in_its_guests_place(
    owner, stranger, guest, running, clock
):
    race = running(stranger, owner, guest)
    game = race.game(guest)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    clock.wait(minutes=1)
    assert race.win(owner)["id"] == game["id"]
    assert race.table("player", "won") == [("owner", 1), ("stranger", 0)]


def test_a_guest_who_hosts_still_does_after_signing_in(owner, stranger, guest):
    race = Race(guest, stranger, owner)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert race.table("player", "is_host") == [("owner", True), ("stranger", False)]


def test_a_replay_does_not_lead_to_a_hidden_players_name(owner, stranger, running, clock):
    owner.ok("PATCH", "me/", {"hidden": True, "allow_watching": True})
    race = running(owner)
    StoredRace.objects.update(public=True)
    clock.wait(minutes=1)
    race.win(owner)
    replay = stranger.read(f"{race.place_of(owner)}deals/0/")
    assert replay["player"] == "Hidden player"
    assert stranger.refused("GET", f"games/{replay['game']}/") == (404, "not_found")


def test_the_download_has_the_result_of_a_race_that_nobody_saw_end(owner, running, clock):
    running(owner).game(owner)
    clock.wait(hours=1)
    assert [each["rank"] for each in owner.read("me/games.json")["races"]] == [1]


def test_a_deal_with_fewer_cells_is_as_secret_as_any(owner, stranger, running):
    race = running(owner, cells=3)
    game, number = race.game(owner), RaceDeal.objects.get(cells=4).deal_id
    board = "\n".join(" ".join(column) for column in game["start"]["columns"])
    for path, asked in itertools.product(
        ["games/", "analysis/"], [{"deal": number}, {"deal": number, "cells": 3}, {"board": board}]
    ):
        assert stranger.refused("POST", path, asked) == (409, "deal_reserved")
    for page in (race.path, "games/", "me/games.json", "me/games.csv", "me/pocket/", "me/glance/"):
        assert number not in owner.api("GET", page).text, page


def test_the_admin_pages_keep_a_running_races_secrets_and_clear_its_words(guest, admin, running):
    race = running(guest, title="Rude", nickname="Ruder")
    race.game(guest)
    deal = RaceDeal.objects.get().deal
    for model, key in [
        ("race", race.id),
        ("entry", Entry.objects.get().pk),
        ("leg", Leg.objects.get().pk),
    ]:
        for page in (f"/admin/races/{model}/?q=Rude", f"/admin/races/{model}/{key}/change/"):
            shown = admin.get(page)
            assert (shown.status_code, "Rude" in shown.text, deal.pk in shown.text) == (
                200,
                True,
                False,
            )
    admin.proved().form("/admin/races/race/", action="clear_words", _selected_action=race.id)
    assert "Rude" not in json.dumps(race.read())
