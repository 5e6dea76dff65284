from urllib.parse import parse_qsl

from snowberry.daily import rating, shapes
from snowberry.daily.attempts import topic_of
from snowberry.daily.leaderboards import DayLeaderboard, has_regulars
from snowberry.daily.schedule import day_named, settled_day
from snowberry.platform.sockets.consumer import Consumer
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.threads import READING, on
from snowberry.players.consumers import today_from


class LeaderboardConsumer(Consumer):
    async def admit(self) -> None:
        asked = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.by = shapes.LeaderboardQuery.model_validate({"by": asked.get("by", "time")}).by
        name = self.route["date"]
        if name == "today":
            name = str(await on(READING, today_from, self.headers.get("cookie", "")))
        self.day = settled_day(name) or await on(READING, day_named, name)

    async def begin(self) -> None:
        day, by = self.day, self.by

        def read() -> Snapshot:
            leaderboard = DayLeaderboard(day, by)
            live = shapes.LiveLeaderboard(
                results=leaderboard.page()[0],
                started=day.attempts.count(),
                ranked=leaderboard.ranking.size(),
                has_regulars=has_regulars(day),
                rated=rating.is_ready_for(day),
            )
            return Snapshot(live.model_dump_json())

        watch(
            self,
            topic_of(day.date),
            by,
            read,
            lambda snapshot: self.say(snapshot.text),
            has_words=False,
        )
