import uuid
from datetime import datetime

from django.utils import timezone
from prometheus_client import Histogram

from snowberry.play import moves, queries, shapes
from snowberry.play.pushes import game_frame
from snowberry.players.consumers import PlayerConsumer
from snowberry.sockets.hub import Message, spawn
from snowberry.sockets.threads import READING, WRITING, on

ACKS = Histogram("snowberry_ack_seconds", "From a batch's arrival to its commit")


class GameConsumer(PlayerConsumer):
    async def begin(self) -> None:
        self.name = uuid.uuid4().hex
        # Listening comes before reading, so that no commit falls between the two.
        await super().begin()
        await self.say(await on(READING, self._current))

    async def on_frame(self, kind: str, text: str) -> None:
        if kind == "actions":
            batch = shapes.Batch.model_validate_json(text, strict=True)
            with ACKS.time():
                ack = await on(WRITING, self._submit, batch, timezone.now())
            await self.say(ack)

    def hear(self, message: Message) -> None:
        super().hear(message)
        if message.get("game") == str(self.route["game_id"]) and message["sender"] != self.name:
            spawn(self.say_if_signed_in(message["frame"]))

    def _current(self) -> str:
        self.known = queries.own_game(self.sign_in.player, self.route["game_id"])
        return game_frame("game", shapes.game(self.known))

    def _submit(self, batch: shapes.Batch, now: datetime) -> str:
        self.sign_in.check()
        player, known = self.sign_in.player, self.known
        self.known, game = moves.submit(player, known.pk, batch, now, known, self.name)
        return game_frame("ack", game)
