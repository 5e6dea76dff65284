from urllib.parse import parse_qsl

from snowberry.daily import rating, shapes
from snowberry.daily.attempts import topic_of
from snowberry.daily.leaderboards import DayLeaderboard
from snowberry.daily.schedule import day_named, settled_day
from snowberry.platform.sockets.consumer import Consumer
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.threads import READING, on


def order_asked(consumer: Consumer) -> shapes.Order:
    asked = dict(parse_qsl(consumer.scope["query_string"].decode("latin-1")))
    return shapes.LeaderboardQuery.model_validate({"by": asked.get("by", "time")}).by


class LeaderboardConsumer(Consumer):
    async def admit(self) -> None:
        self.by = order_asked(self)
        name = self.route["date"]
        self.day = settled_day(name) or await on(READING, day_named, name)

    async def begin(self) -> None:
        day, by = self.day, self.by

        def read() -> Snapshot:
            board = DayLeaderboard(day, by)
            live = shapes.LiveBoard(
                results=board.page()[0],
                started=day.attempts.count(),
                ranked=board.ranking.size(),
                rated=rating.is_ready_for(day),
            )
            return Snapshot(live.model_dump_json())

        watch(self, topic_of(day.date), by, read, lambda snapshot: self.say(snapshot.text))
