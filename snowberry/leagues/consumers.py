from datetime import timedelta

from django.utils import timezone

from snowberry.daily import rating
from snowberry.daily.consumers import order_asked
from snowberry.daily.leaderboards import DayLeaderboard, first_day
from snowberry.daily.models import Attempt
from snowberry.daily.schedule import day_named
from snowberry.daily.shapes import LiveBoard
from snowberry.leagues import champions, days, queries
from snowberry.leagues.actions import MOST_MEMBERS, topic_of
from snowberry.leagues.shapes import LiveLeague, LiveLeagueDay
from snowberry.membership.models import Membership
from snowberry.platform.api.errors import not_found
from snowberry.platform.sockets.feeds import Snapshot, watch
from snowberry.platform.sockets.threads import READING, on
from snowberry.play.models import Standing
from snowberry.players.consumers import PlayerConsumer

RECENT = timedelta(days=31)


class _MemberConsumer(PlayerConsumer):
    """Open to a league's members, for as long as they are."""

    async def admit(self) -> None:
        await super().admit()
        await on(READING, queries.own_league, self.sign_in.player, self.route["league_id"])

    async def show(self, snapshot: Snapshot) -> None:
        player_id = self.sign_in.player.pk
        if player_id in (snapshot.audience or ()):
            await self.say_if_signed_in(snapshot.personal.get(player_id, snapshot.text))
        else:
            await self.refuse(not_found("league"))


class LeagueConsumer(_MemberConsumer):
    async def begin(self) -> None:
        await super().begin()
        league_id = self.route["league_id"]

        def read() -> Snapshot:
            league = queries.league_named(league_id)
            members, owner_id = league.memberships.all(), queries.acting_owner(league)
            since = timezone.localdate() - RECENT
            recent = Attempt.objects.filter(player__in=queries.ranked_among(members), day__gt=since)
            frame = LiveLeague(
                league=queries.shown(league, viewer_id=None),
                recent_wins=recent.filter(game__standing=Standing.RANKED).count(),
                first_day=first_day(),
                champion=champions.latest_of(league),
            )
            to_members = frame.model_dump_json()
            frame.league.is_owner = True
            audience = frozenset(each.player_id for each in members)
            return Snapshot(to_members, audience, {owner_id: frame.model_dump_json()})

        watch(self, topic_of(league_id), "league", read, self.show)


class LeagueBoardConsumer(_MemberConsumer):
    async def admit(self) -> None:
        await super().admit()
        self.by = order_asked(self)
        self.day = await on(READING, day_named, self.route["date"])

    async def begin(self) -> None:
        await super().begin()
        league_id, day, by = self.route["league_id"], self.day, self.by

        def read() -> Snapshot:
            members = Membership.objects.filter(league=league_id)
            audience = frozenset(members.values_list("player", flat=True))
            rows, _ = DayLeaderboard(day, by, queries.ranked_among(members)).page(
                limit=MOST_MEMBERS
            )
            started = day.attempts.filter(player__in=audience).count()
            live = LiveBoard(
                results=rows, started=started, ranked=len(rows), rated=rating.is_ready_for(day)
            )
            return Snapshot(live.model_dump_json(), audience)

        watch(self, topic_of(league_id), (day.date, by), read, self.show)


class LeagueDayConsumer(_MemberConsumer):
    async def begin(self) -> None:
        await super().begin()
        league_id, date = self.route["league_id"], self.route["date"]
        date = str((await on(READING, day_named, date)).date)

        def read() -> Snapshot:
            league = queries.league_named(league_id)
            day = days.Results(league, day_named(date))  # Afresh, since its par may have fallen.
            revealed, withheld = (
                LiveLeagueDay(day=day.shown(revealed=each)).model_dump_json()
                for each in (True, False)
            )
            audience = frozenset(each.player_id for each in league.memberships.all())
            in_the_know = filter(day.is_revealed_to, audience)
            return Snapshot(withheld, audience, dict.fromkeys(in_the_know, revealed))

        watch(self, topic_of(league_id), date, read, self.show)
