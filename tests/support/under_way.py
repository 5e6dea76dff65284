"""Games and a day's rating that are left half done for a fault, and then checked to the end."""

import contextlib
import json
import threading
import time
from datetime import UTC, datetime, timedelta

import psycopg
from websockets.exceptions import WebSocketException

from snowberry.rankings.contests import BATCH_PLAYERS
from tests.support.clock import sql_now
from tests.support.processes import wait_for
from tests.support.puzzles import FINISH, solution
from tests.support.racing import Race
from tests.support.visitors import batch, hear, winning_line


class Persistent(threading.Thread):
    """Plays the daily as the client does: one move at a time, sent again until it is confirmed."""

    def __init__(self, site):
        super().__init__(daemon=True)
        self.player = site.account()
        self.game = self.begin(site)
        self.actions = batch(self.game, self.line())["actions"]
        self.confirmed, self.allowed = 0, len(self.actions) - 1

    def begin(self, site):
        return site.backdate_start(self.player.start_daily())

    def line(self):
        return winning_line(self.game)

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
                    frame = {"type": "actions", "seq": seq, "actions": [self.actions[seq]]}
                    socket.send(json.dumps(frame))
                    self.confirmed += (
                        hear(socket, where=lambda f: f["type"] != "game")["type"] == "ack"
                    )

    def finish(self):
        self.allowed += 1
        self.join(90)
        assert self.confirmed == len(self.actions)
        path, last = f"games/{self.game['id']}/actions/", self.confirmed - 1
        # As a client does whose last acknowledgement was lost.
        self.player.ok("POST", path, {"seq": last, "actions": self.actions[last:]})
        log = self.player.read(path)["results"]
        assert [{"do": each["do"], "at": each["at"]} for each in log] == self.actions
        self.check()

    def check(self):
        assert self.player.game(self.game)["standing"] == "ranked"
        assert self.player.read("me/stats/")["won"] == 1


class Racer(Persistent):
    def begin(self, site):
        rival = site.account()
        self.race = Race(self.player, rival, minutes=60)
        self.race.send(self.player, "start")
        self.race.began_ago(site, minutes=10)
        self.race.resign(rival)
        return self.race.game(self.player)

    def check(self):
        super().check()
        assert self.race.read()["state"] == "finished"
        assert self.race.table("rank", "won") == [(1, 1), (2, 0)]


class Climber(Persistent):
    def begin(self, site):
        return site.backdate_start(self.player.ok("POST", "climbs/")["game"])

    def check(self):
        super().check()
        climb = self.player.ok("POST", "climbs/")
        assert (climb["length"], climb["rung"], climb["ended_at"]) == (1, 2, None)
        assert self.player.read("climbs/standings/")["me"]["length"] == 1


class PuzzleSolver(Persistent):
    """For a site that is stocked."""

    def begin(self, site):
        return self.player.ok("POST", "puzzles/attempts/", {"kind": "finish"})["game"]

    def line(self):
        return solution(FINISH)

    def check(self):
        record = self.player.read("me/puzzles/")
        assert (record["tried"], record["solved"], len(record["history"])) == (1, 1, 1)


def in_mid_game(site, *others):
    """Gives three players of the daily. The others set off with them."""
    players = [Persistent(site) for _ in range(3)]
    for each in (*players, *others):
        each.start()
    wait_for(lambda: all(each.confirmed > 2 for each in (*players, *others)), "some moves")
    return players


_CROWD = """
from django.db import transaction
from snowberry.daily import models, rating
from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.players.models import Player

with transaction.atomic():
    deal = Deal.objects.create(id="ms-31000", is_studied=True)
    day = models.Day.objects.create(
        date="{date}", deal=deal, post_mortem=dict(openings=[], traps=[])
    )
    players = [Player.objects.create(username=f"crowd {{n}}") for n in range({size})]
    won = dict(kind="daily", clock="server", status="won", standing="ranked", position=[])
    games = Game.objects.bulk_create(
        Game(player=each, deal=deal, elapsed_ms=60_000 + n, **won) for n, each in enumerate(players)
    )
    models.Attempt.objects.bulk_create(
        models.Attempt(day=day, player=game.player, game=game) for game in games
    )
    rating.rate_days.ask()
"""


class ClosedDay:
    """A day whose field is rated in two batches. It is first rated in peace, for comparison."""

    SIZE = BATCH_PLAYERS + 5
    _PLAYERS = "SELECT id FROM players_player WHERE username LIKE 'crowd %'"
    _JOBS = "name IN ('daily.rate_days', 'rankings.rate_events')"

    def __init__(self, site):
        self.site, date = site, datetime.now(UTC).date() - timedelta(days=10)
        self.event = f"daily {date}"
        site.run(_CROWD.format(date=date, size=self.SIZE))
        self.undisturbed = self._outcome()

    @contextlib.contextmanager
    def half_rated(self):
        """Has it rated afresh, and holds the worker inside the second batch's transaction."""
        with contextlib.closing(psycopg.connect(self.site.env["DATABASE_URL"])) as holder:
            holder.execute(f"{self._PLAYERS} ORDER BY id DESC LIMIT 1 FOR NO KEY UPDATE")
            self.site.sql(f"""DELETE FROM rankings_rating WHERE player_id IN ({self._PLAYERS});
                DELETE FROM rankings_estimate WHERE player_id IN ({self._PLAYERS});
                DELETE FROM rankings_ratingchange WHERE event = '{self.event}';
                DELETE FROM rankings_ratedevent WHERE name = '{self.event}'""")
            self._make_due()
            wait_for(self.is_half_rated, "the first batch", seconds=180)
            yield

    def is_half_rated(self):
        is_held = self.site.sql("SELECT 1 FROM pg_locks WHERE NOT granted")
        return is_held and len(self._ratings()) == BATCH_PLAYERS

    def check(self):
        assert self._outcome() == self.undisturbed

    def _make_due(self):
        self.site.sql(f"UPDATE platform_job SET due_at = {sql_now()} WHERE {self._JOBS}")

    def _ratings(self):
        return self.site.sql(f"""SELECT player_id, mu, sigma, results, before, after
            FROM rankings_rating JOIN rankings_ratingchange USING (player_id)
            WHERE player_id IN ({self._PLAYERS}) ORDER BY player_id""")

    def _outcome(self):
        """Once everyone is rated and no job is left that could rate them again."""
        wait_for(lambda: len(self._ratings()) >= self.SIZE, "the day's ratings", seconds=180)
        # A lost worker's job comes back when its lease ends, which is a minute away.
        self._make_due()
        wait_for(lambda: not self._jobs_left(), "the last jobs", seconds=180)
        return self._ratings()

    def _jobs_left(self):
        is_due = f"is_running OR due_at <= {sql_now()}"
        return self.site.sql(f"SELECT 1 FROM platform_job WHERE {self._JOBS} AND ({is_due})")


class Everything(contextlib.ExitStack):
    """Dailies, a race, a climb, a puzzle and a day's rating, all at once."""

    def __init__(self, site, day):
        super().__init__()
        self.site, self.day = site, day

    def begin(self):
        """Gives the players of the daily."""
        self.racer = Racer(self.site)
        others = [self.racer, Climber(self.site), PuzzleSolver(self.site)]
        self.enter_context(self.day.half_rated())
        dailies = in_mid_game(self.site, *others)
        self.players = [*dailies, *others]
        return dailies

    def finish(self):
        self.close()
        for player in self.players:
            player.finish()

    def check_ratings(self):
        """For when the workers can be reached again."""
        self.day.check()
        rated = self.site.sql(f"""SELECT results, after > before
            FROM rankings_rating JOIN rankings_ratingchange USING (player_id)
            WHERE event = 'race {self.racer.race.id}' ORDER BY after""")
        assert rated == [(1, False), (1, True)]
