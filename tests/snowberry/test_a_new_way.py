"""A way to play that the site has never heard of, registered from outside."""

import json
from datetime import timedelta
from io import StringIO
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

import game as engine
from snowberry.deals.actions import offer
from snowberry.play import moves, queries, shapes, starting
from snowberry.play.models import Game, Standing
from snowberry.play.standings import overrule, rank_or_hold
from snowberry.play.terms import Clock, Help, Terms
from snowberry.play.ways import RankKey, Way
from snowberry.players import data
from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from snowberry.rankings import actions as rankings
from snowberry.rankings.queries import Ranking
from tests.support.visitors import PASSWORD, batch, winning_line


class Sprint(Way):
    """Ranks each player's fastest win. Its own data is a list of how their games ended."""

    kind, title, terms = "sprint", "Sprint", Terms(Clock.SERVER)

    def __init__(self):
        self.endings = []

    def on_end(self, game, now):
        self.endings.append([game.player_id, game.status, now])
        if game.is_won:
            rank_or_hold(game)
            self.on_overruled(game)

    def on_overruled(self, win):
        rankings.store(win.player, {"sprint": self.scores(win.player).get("sprint")})

    def scores(self, player):
        wins = player.games.filter(kind=self.kind, standing=Standing.RANKED).order_by("elapsed_ms")
        best = None if player.is_guest else wins.first()
        return {"sprint": RankKey(0, best.elapsed_ms)} if best else {}

    def download(self, player):
        return {"sprints": [status for whose, status, _ in self.endings if whose == player.pk]}

    def adopt(self, guest, player):
        for ending in self.endings:
            ending[0] = player.pk if ending[0] == guest.pk else ending[0]
        rankings.store(player, self.scores(player))

    def erase_some(self, player):
        self.endings = [each for each in self.endings if each[0] != player.pk]
        return False


@pytest.fixture
def way():
    data.register(Sprint)
    yield data.REGISTERED[-1]
    data.REGISTERED.pop()


@pytest.fixture
def sprint(owner, way):
    @transaction.atomic
    def start(visitor=owner, **terms):
        player = lock_player(Player.objects.get(pk=visitor.read("me/")["id"]))
        deal = offer(engine.Deal.parse("ms-1"))
        game = starting.start(Sprint, player, deal, timezone.now(), Terms(**terms))
        return visitor.game({"id": game.pk})

    return start


@pytest.fixture
def finished(way, monkeypatch):
    heard = []
    monkeypatch.setattr(way, "on_end", lambda game, now: heard.append((game.status, now)))
    return heard


def test_it_is_played_ranked_adopted_downloaded_and_erased(sprint, way, owner, guest, clock):
    def ranked():
        return [(place.name, place.ms) for place in Ranking("sprint").page(None, 10)[0]]

    guest.deal()
    games = {player: sprint(player, clock=Clock.SERVER) for player in (guest, owner)}
    for player, game in games.items():
        clock.wait(minutes=1)
        assert player.win(game)["standing"] == "ranked"
    assert ranked() == [("owner", 120_000)]

    guest.sign_up("newcomer")
    assert ranked() == [("newcomer", 60_000), ("owner", 120_000)]
    assert json.loads(guest.get("/api/v1/me/games.json").content)["sprints"] == ["won"]
    assert overrule(UUID(games[owner]["id"]), Standing.REMOVED)
    call_command("recount", stdout=(said := StringIO()))
    assert (ranked(), "corrected 0" in said.getvalue()) == ([("newcomer", 60_000)], True)

    guest.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (ranked(), len(way.endings), Game.objects.count()) == ([], 1, 1)


def refusal(player, game, *actions):
    return player.refused("POST", f"games/{game['id']}/actions/", batch(game, actions))


def test_each_released_way_to_play_tells_its_terms(owner):
    free = {"clock": "player", "help": "free", "undo": True, "ends_at": None, "in_statistics": True}
    assert owner.deal()["terms"] == free
    assert owner.start_daily()["terms"] == free | {"clock": "server", "help": "unranks"}


@pytest.mark.parametrize("action", ["undo", "restart"])
def test_without_undo_a_batch_that_goes_back_is_refused_whole(owner, sprint, action):
    game = sprint(undo=False)
    assert refusal(owner, game, "1a", action) == (409, "undo_not_allowed")
    assert owner.act(game, "1a")["seq"] == 1


def test_without_help_the_coach_waits_until_the_game_is_over_and_no_longer_secret(
    owner, sprint, clock
):
    game = sprint(
        help=Help.NONE, kept_secret=True, secret_until=timezone.now() + timedelta(minutes=5)
    )
    hint, review = (f"games/{game['id']}/{route}/" for route in ("hint", "review"))
    for path in (hint, review):
        assert owner.refused("POST", path, {"accept_assisted": True}) == (409, "help_not_allowed")
    assert owner.resign(game)["deal"] is None
    assert owner.refused("POST", review) == (409, "help_not_allowed")
    clock.wait(minutes=5)
    assert owner.ok("POST", review)["status"] == "pending"


def test_the_servers_clock_counts_a_game_and_its_time_from_the_start(
    owner, sprint, clock, finished
):
    game = sprint(clock=Clock.SERVER)
    assert owner.read("me/stats/")["played"] == 1
    clock.wait(seconds=7)
    assert owner.win(game)["elapsed_ms"] == owner.win(game)["elapsed_ms"] == 7000
    assert finished == [("won", timezone.now())]
    assert [each["kind"] for each in owner.read("games/?kind=sprint")["results"]] == ["sprint"]


def test_the_clock_reads_when_a_request_arrived_and_not_when_its_turn_came(
    owner, application, clock, monkeypatch
):
    game = owner.start_daily()
    arrived = timezone.now() + timedelta(seconds=90)
    clock.wait(seconds=100)

    def after_a_wait(environ, start_response):
        return application(environ | {"snowberry.arrived_at": arrived}, start_response)

    monkeypatch.setattr(owner._transport, "app", after_a_wait)
    assert owner.win(game)["elapsed_ms"] == 90_000


def test_a_resigned_game_is_final_and_ends_the_streak_once(owner, sprint, finished, coach_works):
    owner.win(sprint())
    dealt = sprint()
    game = owner.act(dealt, "1a")
    known = queries.games().get(pk=game["id"])
    resigned = owner.resign(game)
    assert (resigned["status"], resigned["final"]) == ("abandoned", True)
    assert owner.resign(game) == owner.act(dealt, "1a") == resigned
    assert [status for status, _ in finished] == ["won", "abandoned"]

    assert refusal(owner, game, "2b") == (409, "game_over")
    assert owner.refused("POST", f"games/{game['id']}/hint/") == (409, "game_over")
    # Nor does a socket that has not heard of it get a move in.
    offered = moves.SocketBatch(known, shapes.Batch(**batch(game, ["2b"])), timezone.now())
    assert moves.extend([offered]) == [None]
    stats = owner.read("me/stats/")
    assert (stats["current_streak"], [each["won"] for each in stats["trend"]]) == (0, [True, False])

    owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    assert "could still have won" in owner.read(f"games/{game['id']}/review/")["summary"]
    assert owner.game(game) == resigned | {"accuracy": 0}


def test_a_resigned_daily_cannot_be_begun_again_and_its_lines_wait_for_the_close(
    owner, coach_works
):
    game = owner.resign(owner.start_daily())
    assert owner.start_daily() == game
    assert owner.read("daily/today/")["attempt"]["final"]
    assert owner.read("me/calendar/")["days"][-1]["result"] == "resigned"
    for final, listed in [("true", [game]), ("false", [])]:
        assert owner.read(f"games/?status=abandoned&final={final}")["results"] == listed
    owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    review = owner.read(f"games/{game['id']}/review/")
    assert (review["verdict"], bool(review["winning_line"])) == ("winnable", True)


def test_a_game_is_over_from_its_last_moment_and_a_worker_stores_that(
    owner, sprint, clock, workers, finished
):
    ends_at = timezone.now() + timedelta(minutes=1)
    game = sprint(clock=Clock.SERVER, ends_at=ends_at)
    clock.wait(seconds=59)
    workers("time_out")
    game = owner.act(game, "1a")
    clock.wait(seconds=1)
    assert refusal(owner, game, "2b") == (409, "game_over")
    assert (owner.game(game)["status"], owner.game(game)["final"]) == ("abandoned", True)
    clock.wait(seconds=5)
    workers("time_out")
    assert finished == [("abandoned", ends_at)]
    assert [each["won"] for each in owner.read("me/stats/")["trend"]] == [False]


def test_a_win_that_arrived_in_time_stands(owner, sprint, clock, workers, finished):
    arrived = timezone.now()
    game = sprint(ends_at=arrived + timedelta(seconds=1))
    clock.wait(seconds=3)
    workers("time_out")
    winning = shapes.Batch(**batch(game, winning_line(game)))
    moves.submit(Player.objects.get(), UUID(game["id"]), winning, arrived)
    clock.wait(minutes=1)
    workers("time_out")
    assert (owner.game(game)["final"], finished) == (False, [("won", arrived)])
