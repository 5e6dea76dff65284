from snowberry.inbox import queries
from snowberry.inbox.notices import topic_of
from snowberry.inbox.shapes import LiveInbox
from snowberry.platform.api.paging import PAGE_SIZE
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.players.consumers import PlayerConsumer


class InboxConsumer(PlayerConsumer):
    async def begin(self) -> None:
        await super().begin()
        player = self.sign_in.player

        def read() -> Snapshot:
            newest = list(map(queries.as_notice, queries.notices_of(player)[:PAGE_SIZE]))
            return Snapshot(LiveInbox(newest=newest).model_dump_json(), frozenset([player.pk]))

        watch(self, topic_of(player.pk), "inbox", read, lambda it: self.say_if_signed_in(it.text))
