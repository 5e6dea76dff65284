"""Real processes killed in the middle of play."""

import contextlib
import json
import signal
import threading
import time
from datetime import UTC, datetime, timedelta

import pytest
from websockets.exceptions import WebSocketException

from tests.support.positions import long_game
from tests.support.processes import wait_for
from tests.support.racing import Race
from tests.support.sites import ServiceSite, is_healthy
from tests.support.visitors import batch, hear, winning_line


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with ServiceSite(tmp_path_factory.mktemp("faults"), SNOWBERRY_METRICS_TOKEN="sesame") as site:
        yield site


class Persistent(threading.Thread):
    """Plays as the client does: one move at a time, sent again until it is confirmed."""

    def __init__(self, site):
        super().__init__(daemon=True)
        self.player = site.account()
        self.game = self.begin(site)
        self.actions = batch(self.game, winning_line(self.game))["actions"]
        self.confirmed, self.allowed = 0, len(self.actions) - 1
        self.start()

    def begin(self, site):
        return site.backdate_start(self.player.start_daily())

    def run(self):
        while self.confirmed < len(self.actions):
            with contextlib.suppress(OSError, WebSocketException):
                self.play()
            time.sleep(0.1)

    def play(self):
        with self.player.socket(f"games/{self.game['id']}/") as socket:
            if (greeting := hear(socket))["type"] == "game":
                assert greeting["seq"] >= self.confirmed, "An acknowledged move was lost."
            while (seq := self.confirmed) < len(self.actions):
                time.sleep(0.03)
                if seq < self.allowed:
                    socket.send(json.dumps({"seq": seq, "actions": [self.actions[seq]]}))
                    self.confirmed += (
                        hear(socket, where=lambda f: f["type"] != "game")["type"] == "ack"
                    )

    def finish(self):
        self.allowed += 1
        self.join(90)
        log = self.player.read(f"games/{self.game['id']}/actions/")["results"]
        assert [{"do": each["do"], "at": each["at"]} for each in log] == self.actions
        assert self.player.game(self.game)["standing"] == "ranked"
        assert self.player.read("me/stats/")["won"] == 1


class Racer(Persistent):
    def begin(self, site):
        self.race = Race(self.player, minutes=60)
        self.race.send(self.player, "start")
        self.race.began_ago(site, minutes=10)
        return self.race.game(self.player)

    def finish(self):
        super().finish()
        race = self.race.read()
        assert (race["state"], race["you"]["won"]) == ("finished", 1)


def in_mid_game(site):
    players = [Persistent(site) for _ in range(3)]
    wait_for(lambda: players[-1].confirmed > 3)
    return players


def review_of(player, game):
    found = player.read(f"games/{game['id']}/review/")
    return found["status"] == "done" and found


def start_long_review(site):
    player = site.visitor()
    game = player.act(player.deal("ms-1"), *long_game(1, 500))
    player.ok("POST", f"games/{game['id']}/review/")
    wait_for(lambda: site.sql("SELECT 1 FROM platform_job WHERE running_for IS NOT NULL"))
    return player, game


def sees(board, players):
    names = {each.player.name for each in players}
    return hear(board, where=lambda frame: names <= {row["player"] for row in frame["results"]})


@pytest.mark.stores
def test_killing_a_web_process(stack):
    with stack.visitor(web=1).socket("daily/today/") as board:
        racer, players = Racer(stack), in_mid_game(stack)
        stack.webs[0].stop()
        stack.webs[0].start()
        for player in [racer, *players]:
            player.finish()
        sees(board, players)


@pytest.mark.stores
def test_killing_a_worker_during_a_review(stack):
    player, game = start_long_review(stack)
    stack.coach.stop()
    assert not review_of(player, game)
    stack.coach.start()
    # Nobody asks again, so it is beat that brings the job back.
    wait_for(
        lambda: not stack.sql("SELECT 1 FROM coach_question WHERE answer IS NULL"), seconds=120
    )
    assert review_of(player, game)["verdict"] != "unknown"


@pytest.mark.stores
def test_with_redis_down_people_play_and_win_and_it_may_come_back_empty(stack):
    with stack.visitor(web=1).socket("daily/today/") as board:
        players = in_mid_game(stack)
        stack.stores.redis.stop()
        players.append(Persistent(stack))
        for each in players:
            each.finish()
        sees(board, players)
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
    for process in (*stack.webs, stack.beat):
        assert "Traceback" not in process.output()


@pytest.mark.stores
def test_with_redis_stalled_people_start_games_and_win(stack):
    players, guest = in_mid_game(stack), stack.visitor()
    stack.stores.redis.child.send_signal(signal.SIGSTOP)
    try:
        for _ in range(8):
            assert guest.ok("POST", "games/", {"pick": "random"})["status"] == "playing"
        for each in players:
            each.finish()
    finally:
        stack.stores.redis.child.send_signal(signal.SIGCONT)
    game = guest.act(guest.deal(), "1a")
    guest.ok("POST", f"games/{game['id']}/review/")
    assert wait_for(lambda: review_of(guest, game))["verdict"] != "unknown"


@pytest.mark.stores
def test_restarting_postgresql(stack):
    players = in_mid_game(stack)
    player, game = players[0].player, players[0].game
    stack.stores.stop_postgres()
    assert not is_healthy(stack.url)
    assert player.refused("GET", "me/") == (503, "unavailable")
    assert player.get("/join/a-secret-token").status_code == 503
    assert "a-secret-token" not in stack.webs[0].output()
    metrics = player.get("/metrics", headers={"Authorization": "Bearer sesame"})
    assert "snowberry_sockets" in metrics.text
    stack.stores.postgres.start()
    for each in players:
        each.finish()
    player.ok("POST", f"games/{game['id']}/review/")
    assert wait_for(lambda: review_of(player, game))["verdict"] == "winnable"


def test_killing_the_embedded_server(embedded, tmp_path):
    with embedded.copy(tmp_path) as site:
        players = [Racer(site), *in_mid_game(site)]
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
            for process in processes:
                process.stop()
                process.command[3] = shift.total_seconds()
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

        restart_at(late + timedelta(hours=2), [site.webs[0], site.worker, site.beat])
        wait_for(lambda: idler.game(left)["status"] == "abandoned", seconds=120)
        wait_for(lambda: site.sql("SELECT count(*) FROM daily_day")[0][0] == 32, seconds=120)
