import asyncio
import uuid
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone, translation
from prometheus_client import Histogram

from snowberry.games import moving
from snowberry.games.frames import AckFrame, GameFrame
from snowberry.games.pushes import game_frame, publish_game
from snowberry.platform.distance import is_far
from snowberry.platform.pacing import EACH_SENDER, Bill
from snowberry.platform.sockets.batching import Batcher
from snowberry.platform.sockets.groups import CATCH_UP, Message
from snowberry.platform.sockets.hub import spawn
from snowberry.platform.sockets.threads import APPENDING, READING, WRITING, on
from snowberry.platform.transactions import GameBusy
from snowberry.play import moves, queries, shapes
from snowberry.play.models import Game
from snowberry.players.consumers import PlayerConsumer, signed_out
from snowberry.players.pushes import games_topic_of
from snowberry.players.sessions import SignIn, are_signed_in

ACKS = Histogram("snowberry_ack_seconds", "From a batch's arrival to its commit")

LOCK_MS = 20
FAR_LOCK_MS = 500
"""Far from the database, starting a win again would take longer than this."""
LOCKED_PAUSES = (0.01, 0.05, 0.1, 0.25, *[0.5] * 40)


class _Sent(NamedTuple):
    sign_in: SignIn
    batch: moves.SocketBatch


def _extend_for_the_signed_in(sent: Sequence[_Sent]) -> list[Game | None]:
    holds = are_signed_in([each.sign_in for each in sent])
    games = iter(moves.extend([each.batch for each, held in zip(sent, holds, strict=True) if held]))
    return [next(games) if held else None for held in holds]


_batcher = Batcher(APPENDING, _extend_for_the_signed_in)


class GameConsumer(PlayerConsumer):
    topic_of = staticmethod(games_topic_of)
    known: Game
    """The game as this socket last read or wrote it."""

    @property
    def seq(self) -> int:
        return self.known.seq if hasattr(self, "known") else 0

    async def begin(self) -> None:
        self.name = uuid.uuid4().hex
        self.game_id = self.route["game_id"]
        # Listening comes before reading, so that no commit falls between the two.
        await super().begin()
        self.known = await on(READING, queries.own_game, self.sign_in.player, self.game_id)
        await self.say(game_frame(self.known).model_dump_json())

    async def on_frame(self, kind: str, text: str) -> None:
        if kind == "actions":
            batch = shapes.Batch.model_validate_json(text, strict=True)
            with ACKS.time():
                frame = await self._log(batch, timezone.now())
            await self.say(AckFrame(type="ack", seq=frame.seq, game=frame.game).model_dump_json())

    def hear(self, message: Message) -> None:
        if message == CATCH_UP:
            spawn(self._catch_up())  # Which also checks the sign-in.
            return
        super().hear(message)
        # A push from another process can be older than what this socket has read since.
        is_news = message.get("sender") != self.name and message.get("seq", self.seq) >= self.seq
        if is_news and message.get("game") == str(self.game_id):
            frame = message.get("frame") or message["frames"][translation.get_language()]
            spawn(self.say_if_signed_in(frame))

    async def _catch_up(self) -> None:
        try:
            game = await on(READING, queries.own_game, self.sign_in.player, self.game_id)
        except Exception as error:
            await self.refuse(error, close=True)
        else:
            await self.say_if_signed_in(game_frame(game).model_dump_json())

    async def _log(self, batch: shapes.Batch, now: datetime) -> GameFrame:
        received = moves.SocketBatch(self.known, batch, now)
        if received.is_routine and (game := await _batcher.join(_Sent(self.sign_in, received))):
            self.known, frame = game, game_frame(game)
            publish_game(game, frame, self.name)
            return frame
        # The wait for a locked game is spent here, so that it holds none of the few threads.
        for pause in LOCKED_PAUSES:
            try:
                async with EACH_SENDER.turn(self.known.player_id, bill := Bill()):
                    self.known = await on(WRITING, bill.run, self._submit, batch, now)
            except GameBusy:
                await asyncio.sleep(pause)
            else:
                return game_frame(self.known)
        raise GameBusy

    def _submit(self, batch: shapes.Batch, now: datetime) -> Game:
        if not all(are_signed_in([self.sign_in])):
            raise signed_out()
        player, wait_ms = self.sign_in.player, FAR_LOCK_MS if is_far() else LOCK_MS
        return moving.submit(player, self.game_id, batch, now, sender=self.name, wait_ms=wait_ms)
