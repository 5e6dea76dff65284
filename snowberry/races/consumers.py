"""A race's socket. In a process, one reading serves all its viewers who share a language."""

import contextlib
import time
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from uuid import UUID
from weakref import WeakValueDictionary

import orjson
from django.utils import timezone, translation
from orjson import Fragment

from snowberry.games import shapes as play
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.hub import spawn
from snowberry.platform.sockets.threads import READING, on
from snowberry.play.ending import LAST_MOVES
from snowberry.players.consumers import PlayerConsumer
from snowberry.players.models import Player
from snowberry.players.pushes import games_topic_of
from snowberry.races import entering, queries, shapes
from snowberry.races.advancing import advance
from snowberry.races.models import COUNTDOWN
from snowberry.races.places import Place
from snowberry.races.reading import RaceReading

PAUSE_SECONDS = 0.25
RECHECK_SECONDS = 10
MOST_FOLLOWED = 8
"""With more still racing, someone has moved after every pause, and no process need hear who."""
STILL = timedelta(seconds=0.1)
"""A crowd that stands still this long for each racer is followed, and then costs no readings."""


class _Viewers:
    """Who has a race open in this process and language, and the games that they were last sent."""

    def __init__(self, race_id: UUID, language: str) -> None:
        self._race_id, self._language = race_id, language
        self._sockets = Counter[int]()
        self._games: dict[int, tuple[object, Fragment | None]] = {}
        self._actions, self._moved_at = 0, timezone.now()

    def add(self, player_id: int, on_close: contextlib.ExitStack) -> None:
        self._sockets[player_id] += 1
        on_close.callback(self._sockets.subtract, [player_id])

    def advance_and_read(self) -> Snapshot:
        present, now = {key for key, count in list(self._sockets.items()) if count}, timezone.now()
        with translation.override(self._language):
            race = advance(self._race_id, now, present)
            entering.replace_absent_host(race, present, now)
            return self._snapshot(RaceReading(race, now), present)

    def _snapshot(self, reading: RaceReading, present: set[int]) -> Snapshot:
        shared = shapes.LiveRace(type="race", **reading.for_everyone()).model_dump(mode="json")
        # The list is most of a frame, so it is serialised once for all viewers.
        shared["players"] = Fragment(orjson.dumps(shared["players"]))
        own = defaultdict[int, dict[str, object]](dict)
        for key in reading.removed_ids():
            own[key]["removed"] = True
        if reading.league_owner_id:
            own[reading.league_owner_id]["owns_league"] = True
        here = {key: place for key, place in reading.by_player.items() if key in present}
        self._refresh_games(reading, here)
        for key, place in here.items():
            own[key]["you"] = Fragment(reading.racer(place).model_dump_json())
            own[key]["game"] = self._games[key][1]
        # A routine move tells only the topic of its player's games, and it is what moves a lane.
        racing = [key for key, each in reading.by_player.items() if each.game_id and not each.done]
        is_crowd = len(racing) > MOST_FOLLOWED and self._still_for(reading) < len(racing) * STILL
        return Snapshot(
            orjson.dumps(shared).decode(),
            queries.audience_of(reading.race),
            {key: orjson.dumps(shared | fields).decode() for key, fields in own.items()},
            topics=frozenset(() if is_crowd else map(games_topic_of, racing)),
            keeps_changing=is_crowd,
            stale_at=_next_change(reading),
        )

    def _still_for(self, reading: RaceReading) -> timedelta:
        """Being dealt a game counts as a move."""
        actions = sum(1 + each.seq for each in reading.places if each.seq is not None)
        if actions != self._actions:
            self._actions, self._moved_at = actions, reading.now
        return reading.now - self._moved_at

    def _refresh_games(self, reading: RaceReading, here: dict[int, Place]) -> None:
        """Reads only the games that may have changed since they were last sent."""
        stage = reading.race.state_at(reading.now), reading.race.finished_at
        versions = {
            key: (each.seq, each.played, each.won, each.held, stage) for key, each in here.items()
        }
        kept = {key: game for key, game in self._games.items() if game[0] == versions.get(key)}
        games = reading.games_of([place for key, place in here.items() if key not in kept])
        for key in here.keys() - kept.keys():
            game = Fragment(play.game(games[key]).model_dump_json()) if key in games else None
            kept[key] = versions[key], game
        self._games = kept


def _next_change(reading: RaceReading) -> datetime | None:
    """Returns when the clock alone will change what is shown."""
    race = reading.race
    if race.starts_at is None or race.ends_at is None or race.finished_at:
        return None
    moments = [race.starts_at - COUNTDOWN, race.starts_at, race.ends_at, race.ends_at + LAST_MOVES]
    moments += [each.moves_at for each in reading.places if each.moves_at]
    return min((moment for moment in moments if moment > reading.now), default=None)


_viewers = WeakValueDictionary[tuple[UUID, str], _Viewers]()


class RaceConsumer(PlayerConsumer):
    """A spectator need not be anybody."""

    player: Player | None = None
    _said = ""
    _recheck_at = 0.0

    async def admit(self) -> None:
        with contextlib.suppress(Refusal):
            if self.headers.get("cookie"):
                await super().admit()
                self.player = self.sign_in.player
        self.race = await on(READING, queries.visible_race, self.player, self.route["race_id"])

    async def begin(self) -> None:
        key = self.race.pk, translation.get_language()
        viewers = _viewers.setdefault(key, _Viewers(*key))
        if self.player:
            await super().begin()
            viewers.add(self.player.pk, self.on_close)
        is_known = self.player is not None
        watch(
            self,
            self.race.topic,
            key,
            viewers.advance_and_read,
            self._show,
            pause=PAUSE_SECONDS,
            personal=is_known,
        )

    async def _show(self, snapshot: Snapshot) -> None:
        player_id = self.player.pk if self.player else 0
        if snapshot.audience is not None and player_id not in snapshot.audience:
            await self.refuse(queries.no_race())
            return
        text = snapshot.personal.get(player_id, snapshot.text)
        if text == self._said:
            return
        self._said = text
        await self.say(text)
        # A sign-out is pushed. Asking before each frame too would double a player's cost.
        if self.player and time.monotonic() >= self._recheck_at:
            self._recheck_at = time.monotonic() + RECHECK_SECONDS
            spawn(self.say_if_signed_in(None))
