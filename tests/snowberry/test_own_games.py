"""A game stays with its player, whoever learns its id."""

import importlib
import uuid
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from snowberry.play.models import Game
from tests.support.racing import Race

MIGRATION = "0007_return_taken_games"


def start_race(player, rival, clock):
    race = Race(rival, player)
    race.send(rival, "start")
    clock.wait(seconds=5)
    return race


@pytest.fixture
def first_games(guest, owner, clock):
    """Each way in which a guest can come to have one game, with no move in it."""

    def reply():
        challenge = owner.challenge(owner.win(owner.deal()))
        return guest.ok("POST", f"challenges/{challenge['id']}/")

    def with_own_id():
        return guest.game(guest.ok("POST", "games/", {"id": str(uuid.uuid4()), "deal": "ms-1"}))

    return {
        "race": lambda: start_race(guest, owner, clock).game(guest),
        "climb": lambda: guest.ok("POST", "climbs/")["game"],
        "reply": reply,
        "casual": guest.deal,
        "own id": with_own_id,
    }


@pytest.mark.parametrize("way", ["race", "climb", "reply", "casual", "own id"])
def test_nobody_takes_a_guests_only_game_by_its_id(first_games, way, guest, visitor, stranger):
    game = first_games[way]()
    offline = {"account": stranger.read("me/")["id"], "started_at": game["started_at"]}
    for taker, body in [(visitor(), {}), (stranger, {"offline": offline})]:
        asked = {"id": game["id"], "deal": "ms-1", **body}
        assert taker.refused("POST", "games/", asked) == (409, "id_taken")
    assert guest.game(game)["mine"]


def test_a_start_whose_cookie_was_lost_twice_goes_to_the_account_that_claimed_it(visitor, owner):
    asked = {"id": str(uuid.uuid4()), "deal": "ms-1"}
    for _ in range(2):
        game = visitor().ok("POST", "games/", asked)
    offline = {"account": owner.read("me/")["id"], "started_at": game["started_at"]}
    assert owner.win(owner.ok("POST", "games/", asked | {"offline": offline}))["id"] == game["id"]


def take(game, taker):
    """What release 2.0 let a stranger do."""
    Game.objects.filter(pk=game["id"]).update(player=taker.read("me/")["id"])


def upgrade(capsys):
    """Runs the migration's step, and returns what a recount then says."""
    models = MigrationLoader(connection).project_state().apps
    renamed = {"puzzles.Attempt": "puzzles.PuzzleAttempt"}
    apps = SimpleNamespace(get_model=lambda name: models.get_model(renamed.get(name, name)))
    importlib.import_module(f"snowberry.play.migrations.{MIGRATION}").return_games(apps, None)
    call_command("recount")
    return capsys.readouterr().out


def test_the_upgrade_returns_a_lost_race_game_to_the_account_that_its_guest_became(
    guest, owner, stranger, clock, capsys
):
    game = start_race(guest, owner, clock).resign(guest)
    take(game, stranger)
    guest.sign_up("returner")
    assert guest.refused("GET", f"games/{game['id']}/") == (404, "not_found")

    assert upgrade(capsys).endswith("corrected 0.\n")
    assert guest.game(game)["mine"]
    assert (guest.read("me/stats/")["played"], stranger.read("games/")["results"]) == (1, [])


@pytest.mark.parametrize("way", ["race", "climb", "reply"])
def test_the_upgrade_returns_a_game_that_a_recount_had_counted_for_its_taker(
    first_games, way, guest, stranger, capsys
):
    stranger.win(stranger.deal("ms-2"))
    before = stranger.read("me/stats/")
    game = first_games[way]()
    take(game, stranger)
    call_command("recount")
    stranger.act(game, "1a")
    stranger.resign(game)

    assert upgrade(capsys).endswith("corrected 0.\n")
    assert guest.game(game)["mine"]
    assert (guest.read("me/stats/")["played"], stranger.read("me/stats/")) == (1, before)
