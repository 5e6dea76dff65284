from datetime import timedelta

from django.utils import timezone

from snowberry.daily.leaderboards import first_day
from snowberry.daily.models import Attempt
from snowberry.daily.schedule import day_named
from snowberry.leagues import champions, days, queries
from snowberry.leagues.actions import topic_of
from snowberry.leagues.shapes import LiveLeague, LiveLeagueDay
from snowberry.membership.queries import joined_league, league_named, no_league
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.threads import READING, on
from snowberry.play.models import Standing
from snowberry.players.consumers import PlayerConsumer, today_from

RECENT = timedelta(days=31)


class _MemberConsumer(PlayerConsumer):
    """It is open to a league's members, for as long as they are."""

    async def admit(self) -> None:
        await super().admit()
        await on(READING, joined_league, self.sign_in.player, self.route["league_id"])

    async def show(self, snapshot: Snapshot) -> None:
        player_id = self.sign_in.player.pk
        if player_id in (snapshot.audience or ()):
            await self.say_if_signed_in(snapshot.personal.get(player_id, snapshot.text))
        else:
            await self.refuse(no_league())


class LeagueConsumer(_MemberConsumer):
    async def begin(self) -> None:
        await super().begin()
        league_id = self.route["league_id"]

        def read() -> Snapshot:
            league = league_named(league_id)
            members, owner_id = league.memberships.all(), league.acting_owner_id
            since = timezone.localdate() - RECENT
            recent = Attempt.objects.filter(player__in=queries.ranked_among(members), day__gt=since)
            frame = LiveLeague(
                league=queries.league_with_members(league, viewer_id=None),
                recent_wins=recent.filter(game__standing=Standing.RANKED).count(),
                first_day=first_day(),
                champion=champions.latest_of(league),
            )
            to_members = frame.model_dump_json()
            frame.league.is_owner = True
            return Snapshot(to_members, league.member_ids, {owner_id: frame.model_dump_json()})

        watch(self, topic_of(league_id), "league", read, self.show)


class LeagueDayConsumer(_MemberConsumer):
    async def begin(self) -> None:
        await super().begin()
        league_id, date = self.route["league_id"], self.route["date"]
        if date == "today":
            date = str(await on(READING, today_from, self.headers.get("cookie", "")))
        date = str((await on(READING, day_named, date)).date)

        def read() -> Snapshot:
            league = league_named(league_id)
            # The day is read afresh, since its par may have fallen.
            day = days.DayReading(league, day_named(date))
            revealed, withheld = (
                LiveLeagueDay(day=day.league_day(revealed=each)).model_dump_json()
                for each in (True, False)
            )
            audience = league.member_ids
            in_the_know = filter(day.is_revealed_to, audience)
            return Snapshot(withheld, audience, dict.fromkeys(in_the_know, revealed))

        watch(self, topic_of(league_id), date, read, self.show)
