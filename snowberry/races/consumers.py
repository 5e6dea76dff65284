"""A race's socket. One reading serves all its players and spectators in a process."""

import contextlib
import json
import time
from collections import Counter
from datetime import datetime
from uuid import UUID
from weakref import WeakValueDictionary

from snowberry.games import shapes as play
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.hub import spawn
from snowberry.platform.sockets.threads import READING, on
from snowberry.play.ending import LAST_MOVES
from snowberry.players.actions import topic_of
from snowberry.players.consumers import PlayerConsumer
from snowberry.players.models import Player
from snowberry.races import entering, queries, shapes
from snowberry.races.models import COUNTDOWN
from snowberry.races.showing import RaceReading

PAUSE_SECONDS = 0.25
RECHECK_SECONDS = 10
_OWN_FIELDS = {"you", "removed", "owns_league", "game"}


def _own_part(
    you: str = "null", game: str = "null", *, removed: bool = False, owns_league: bool = False
) -> str:
    """Returns the end of a frame, which differs from one viewer to the next."""
    flags = f'"removed":{json.dumps(removed)},"owns_league":{json.dumps(owns_league)}'
    return f',"you":{you},{flags},"game":{game}}}'


class _Viewers:
    """Who has a race open in this process, and the games that they were last sent."""

    def __init__(self, race_id: UUID) -> None:
        self._race_id = race_id
        self._sockets = Counter[int]()
        self._games: dict[int, tuple[object, str]] = {}

    def add(self, player_id: int, on_close: contextlib.ExitStack) -> None:
        self._sockets[player_id] += 1
        on_close.callback(self._sockets.subtract, [player_id])

    def read(self) -> Snapshot:
        present = {key for key, count in list(self._sockets.items()) if count}
        reading = RaceReading(self._race_id, present)
        entering.keep_a_host(reading.race, reading.places, present, reading.now)
        frame = shapes.LiveRace(type="race", **reading.for_everyone())
        shared = frame.model_dump_json(exclude=_OWN_FIELDS).removesuffix("}")
        own = dict.fromkeys(reading.removed(), _own_part(removed=True))
        if owner_id := reading.league_owner_id:
            own[owner_id] = _own_part(owns_league=True)
        for key, (you, game) in self._places_and_games(reading, present).items():
            own[key] = _own_part(you, game, owns_league=key == owner_id)
        # A routine move tells only its player's topic, and it is what moves a lane.
        racing = [key for key, each in reading.by_player.items() if each.game_id and not each.done]
        return Snapshot(
            shared + _own_part(),
            queries.audience_of(reading.race),
            {key: shared + part for key, part in own.items()},
            topics=frozenset(map(topic_of, racing)),
            stale_at=_next_change(reading),
        )

    def _places_and_games(
        self, reading: RaceReading, present: set[int]
    ) -> dict[int, tuple[str, str]]:
        here = {key: place for key, place in reading.by_player.items() if key in present}
        stage = reading.race.state_at(reading.now), reading.race.finished_at
        marks = {
            key: (each.seq, each.played, each.won, each.held, stage) for key, each in here.items()
        }
        kept = {key: game for key, game in self._games.items() if game[0] == marks.get(key)}
        changed = [place for key, place in here.items() if key not in kept]
        games = reading.games_of(changed)
        for key in here.keys() - kept.keys():
            kept[key] = (
                marks[key],
                play.game(games[key]).model_dump_json() if key in games else "null",
            )
        self._games = kept
        own = {key: reading.racer(place).model_dump_json() for key, place in here.items()}
        return {key: (own[key], kept[key][1]) for key in here}


def _next_change(reading: RaceReading) -> datetime | None:
    """When the clock alone will change what is shown."""
    race = reading.race
    if race.starts_at is None or race.ends_at is None or race.finished_at:
        return None
    moments = [race.starts_at - COUNTDOWN, race.starts_at, race.ends_at, race.ends_at + LAST_MOVES]
    moments += [each.moves_at for each in reading.places if each.moves_at]
    return min((moment for moment in moments if moment > reading.now), default=None)


_viewers = WeakValueDictionary[UUID, _Viewers]()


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
        viewers = _viewers.setdefault(self.race.pk, _Viewers(self.race.pk))
        if self.player:
            await super().begin()
            viewers.add(self.player.pk, self.on_close)
        is_known = self.player is not None
        watch(
            self,
            self.race.topic,
            "race",
            viewers.read,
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
