"""Real processes killed in the middle of play."""

import contextlib
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest

from tests.support.clock import moved_by, sql_now
from tests.support.positions import long_game
from tests.support.processes import wait_for
from tests.support.puzzles import stock
from tests.support.relay import Relay
from tests.support.sites import ServiceSite, is_healthy
from tests.support.under_way import ClosedDay, Everything, Persistent, Racer, in_mid_game
from tests.support.visitors import hear


class RelayedSite(ServiceSite):
    """Its processes reach Redis through a relay."""

    def spawn(self, *arguments):
        if not hasattr(self, "relay"):
            self.relay = self.enter_context(Relay(urlsplit(self.stores.redis_url).port))
            self.env["REDIS_URL"] = f"redis://127.0.0.1:{self.relay.port}/0"
        return super().spawn(*arguments)


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with RelayedSite(tmp_path_factory.mktemp("faults"), SNOWBERRY_METRICS_TOKEN="sesame") as site:
        yield site


@pytest.fixture(scope="module")
def closed_day(stack):
    stock(stack)
    return ClosedDay(stack)


@pytest.fixture
def everything(stack, closed_day):
    with Everything(stack, closed_day) as under_way:
        yield under_way


def review_of(player, game):
    found = player.read(f"games/{game['id']}/review/")
    return found["status"] == "done" and found


def start_long_review(site):
    player = site.visitor()
    game = player.act(player.deal("ms-1"), *long_game(1, 500))
    player.ok("POST", f"games/{game['id']}/review/")
    wait_for(
        lambda: site.sql(
            "SELECT 1 FROM platform_job WHERE is_running AND name = 'coach.answer_at_length'"
        )
    )
    return player, game


def sees(board, players):
    names = {each.player.name for each in players}
    return hear(board, where=lambda frame: names <= {row["player"] for row in frame["results"]})


@pytest.mark.stores
def test_a_hint_overtakes_a_rating_mining_and_a_proof_that_were_asked_for_before_it(
    stack, closed_day
):
    stock = "name IN ('puzzles.restock', 'deals.prove_next')"
    with closed_day.half_rated():
        stack.run("from snowberry.puzzles.supply import *; restock.ask(NEWCOMER)")
        stack.sql(f"UPDATE platform_job SET due_at = {sql_now()} WHERE {stock}")
        queued = f"SELECT name FROM platform_job WHERE {stock} AND due_at <= {sql_now()}"

        player = stack.visitor()
        game = player.deal("ms-11982")  # Too hard for a request, so a worker has to answer.
        socket = player.socket(f"games/{game['id']}/")
        hear(socket)
        assert player.ok("POST", f"games/{game['id']}/hint/")["status"] == "pending"
        hear(socket, "hint")
        assert closed_day.is_half_rated()
        assert len(stack.sql(f"{queued} AND tries = 0")) >= 2
    closed_day.check()


@pytest.mark.stores
def test_killing_a_web_process(stack, everything):
    with stack.visitor(web=1).socket("daily/today/") as board:
        players = everything.begin()
        stack.webs[0].stop()
        stack.webs[0].start()
        everything.finish()
        sees(board, players)
    everything.check_ratings()


@pytest.mark.stores
def test_killing_the_workers_during_a_review(stack, everything):
    everything.begin()
    player, game = start_long_review(stack)
    stack.coach.stop()
    stack.worker.stop()
    assert not review_of(player, game)
    stack.coach.start()
    stack.worker.start()
    everything.finish()
    # Nobody asks again, so it is beat that brings the job back.
    wait_for(
        lambda: not stack.sql("SELECT 1 FROM coach_question WHERE answer IS NULL"), seconds=120
    )
    assert review_of(player, game)["verdict"] != "unknown"
    everything.check_ratings()


@pytest.mark.stores
def test_with_redis_down_people_play_and_win_and_it_may_come_back_empty(stack, everything):
    with stack.visitor(web=1).socket("daily/today/") as board:
        players = everything.begin()
        stack.stores.redis.stop()
        latecomer = Persistent(stack)
        latecomer.start()
        everything.finish()
        latecomer.finish()
        sees(board, [*players, latecomer])
    player, game = players[0].player, players[0].game
    assert player.ok("POST", f"games/{game['id']}/review/")["status"] == "pending"
    assert is_healthy(stack.url)

    casual = player.deal()
    with player.socket(f"games/{casual['id']}/", url=stack.urls[1]) as elsewhere:
        hear(elsewhere)
        player.act(casual, "1a")
        stack.stores.redis.start()
        assert hear(elsewhere)["game"]["line"] == ["1a"]
        wait_for(
            lambda: not stack.sql("SELECT 1 FROM coach_question WHERE answer IS NULL"), seconds=120
        )

        def is_pushed():
            player.act(player.game(casual), "restart")
            with contextlib.suppress(TimeoutError):
                return elsewhere.recv(timeout=0.5)

        wait_for(is_pushed, "pushes between processes")
    everything.check_ratings()
    for process in (*stack.webs, stack.beat):
        assert "Traceback" not in process.output()


@pytest.mark.stores
def test_with_redis_silent_people_play_and_every_process_then_connects_afresh(stack):
    players, guest = in_mid_game(stack), stack.visitor()
    game = guest.deal()
    elsewhere = guest.socket(f"games/{game['id']}/", url=stack.urls[1])
    hear(elsewhere)
    guest.ok("POST", f"games/{game['id']}/review/")
    wait_for(lambda: review_of(guest, game), "a worker to be listening")

    stack.relay.fall_silent()
    try:
        game = guest.act(game, "1a")
        assert guest.ok("POST", f"games/{game['id']}/review/")["status"] == "pending"
        for each in players:
            each.finish()
        assert all(map(is_healthy, stack.urls))
    finally:
        stack.relay.come_back()

    hear(elsewhere, "game", lambda frame: frame["game"]["line"] == ["1a"])
    assert wait_for(lambda: review_of(guest, game), "a worker")["verdict"] != "unknown"
    guest.act(game, "undo")
    hear(elsewhere, "game", lambda frame: frame["seq"] == 2)


@pytest.mark.stores
def test_restarting_postgresql(stack, everything):
    players = everything.begin()
    player, game = players[0].player, players[0].game
    stack.stores.stop_postgres()
    assert not is_healthy(stack.url)
    assert player.refused("GET", "me/") == (503, "unavailable")
    assert player.get("/join/a-secret-token").status_code == 503
    assert "a-secret-token" not in stack.webs[0].output()
    metrics = player.get("/metrics", headers={"Authorization": "Bearer sesame"})
    assert "snowberry_sockets" in metrics.text
    stack.stores.postgres.start()
    everything.finish()
    player.ok("POST", f"games/{game['id']}/review/")
    assert wait_for(lambda: review_of(player, game))["verdict"] == "winnable"
    everything.check_ratings()


def test_killing_the_embedded_server(embedded, tmp_path):
    with embedded.copy(tmp_path) as site:
        racer = Racer(site)
        players = [racer, *in_mid_game(site, racer)]
        asker, game = start_long_review(site)
        site.webs[0].stop()
        site.webs[0].start()
        for player in players:
            player.finish()
        assert wait_for(lambda: review_of(asker, game))["verdict"] != "unknown"


@pytest.mark.stores
def test_beat_stopped_over_midnight(tmp_path):
    now = datetime.now(UTC)
    late = now.replace(hour=23, minute=50) - now
    with ServiceSite(tmp_path, clock_shift=late.total_seconds()) as site:
        players = in_mid_game(site)
        idler = site.account()
        left = idler.start_daily()

        def restart_at(shift, processes):
            site.env |= moved_by(shift.total_seconds())
            for process in processes:
                process.stop()
                process.start(wait=False)
            site.webs[0].wait()

        site.beat.stop()
        site.worker.stop()
        site.sql(f"DELETE FROM daily_day WHERE date = date '{left['daily']}' + 1")
        restart_at(late + timedelta(minutes=15), site.webs[:1])
        for player in players:
            player.finish()
        assert len(idler.read(f"daily/{left['daily']}/leaderboard/")["results"]) == len(players)
        assert idler.start_daily()["daily"] > left["daily"]

        restart_at(late + timedelta(hours=14), [site.webs[0], site.worker, site.beat])
        wait_for(lambda: idler.game(left)["status"] == "abandoned", seconds=120)
        wait_for(lambda: site.sql("SELECT count(*) FROM daily_day")[0][0] == 32, seconds=120)
