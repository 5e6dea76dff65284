from snowberry.daily.boards import Board
from snowberry.daily.consumers import order_asked
from snowberry.daily.schedule import day_named
from snowberry.daily.shapes import LiveBoard
from snowberry.leagues import queries
from snowberry.leagues.actions import MOST_MEMBERS, topic_of
from snowberry.leagues.models import Membership
from snowberry.platform.api.errors import not_found
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.threads import READING, on
from snowberry.players.consumers import PlayerConsumer


class LeagueBoardConsumer(PlayerConsumer):
    async def admit(self) -> None:
        await super().admit()
        await on(READING, queries.own_league, self.sign_in.player, self.route["league_id"])
        self.by = order_asked(self)
        self.day = await on(READING, day_named, self.route["date"])

    async def begin(self) -> None:
        await super().begin()
        league_id, day, by = self.route["league_id"], self.day, self.by

        def read() -> Snapshot:
            members = Membership.objects.filter(league=league_id)
            audience = frozenset(members.values_list("player", flat=True))
            rows, _ = Board(queries.results_of(members), day, by).page(limit=MOST_MEMBERS)
            started = day.attempts.filter(player__in=audience).count()
            live = LiveBoard(results=rows, started=started, ranked=len(rows))
            return Snapshot(live.model_dump_json(), audience)

        watch(self, topic_of(league_id), (day.date, by), read, self._show)

    async def _show(self, snapshot: Snapshot) -> None:
        if self.sign_in.player.pk in (snapshot.audience or ()):
            await self.say_if_signed_in(snapshot.text)
        else:
            await self.refuse(not_found("league"))
