from snowberry.challenges import queries
from snowberry.challenges.actions import topic_of
from snowberry.challenges.shapes import LiveChallenge
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.players.consumers import PlayerConsumer


class ChallengeConsumer(PlayerConsumer):
    async def begin(self) -> None:
        await super().begin()
        challenge_id, player = self.route["challenge_id"], self.sign_in.player

        def read() -> Snapshot:
            shown = queries.as_challenge(queries.challenge_named(challenge_id), player)
            frame = LiveChallenge(challenge=shown).model_dump_json()
            return Snapshot(frame, audience=frozenset([player.pk]))

        watch(self, topic_of(player.pk), challenge_id, read, self._show)

    async def _show(self, snapshot: Snapshot) -> None:
        await self.say_if_signed_in(snapshot.text)
