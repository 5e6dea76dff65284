from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.daily import leaderboards, post_mortem, queries, shapes, starting
from snowberry.daily.schedule import day_named
from snowberry.fairplay import secrecy
from snowberry.games import shapes as play
from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of, documented, query, reply
from snowberry.platform.wording import t
from snowberry.players.access import player_of, required_account


class DailyView(APIView):
    @documented("daily", shapes.Daily)
    def get(self, request: Request, date: str) -> Response:
        """A day, by its date or as `today`. While it is open, no cards and no deal number."""
        return reply(queries.summary(day_named(date), player_of(request)))


class AttemptView(APIView):
    @documented("attempt", {200: play.Game, 201: play.Game}, rate=rates.NEW_GAMES)
    def post(self, request: Request, date: str) -> Response:
        """Start today's deal and its clock, or get the game that was started before."""
        player = required_account(request)
        game, is_new = starting.start_attempt(player, day_named(date), timezone.now())
        return reply(play.game(game), 201 if is_new else 200)


class LeaderboardView(APIView):
    @documented("leaderboard", shapes.Leaderboard, asks=shapes.LeaderboardQuery)
    def get(self, request: Request, date: str) -> Response:
        """A page of the day's ranked wins, and one's own row wherever it is."""
        asked, day = query(request, shapes.LeaderboardQuery), day_named(date)
        address = address_of(request, request.get_full_path())
        return reply(leaderboards.leaderboard(day, asked, address, player_of(request)))


class PostMortemView(APIView):
    @documented("post_mortem", shapes.PostMortem)
    def get(self, request: Request, date: str) -> Response:
        """How a closed day went, and its par line."""
        day = day_named(date)
        if secrecy.is_reserved(day.deal):
            raise Refusal(409, "day_open", t("The post-mortem is written once the day has closed."))
        return reply(post_mortem.post_mortem_of(day))


class StandingsView(APIView):
    @documented("standings", shapes.Standings, asks=shapes.StandingsQuery, rate=rates.STANDINGS)
    def get(self, request: Request) -> Response:
        """The first hundred of the week or month around `on`, and one's own row."""
        asked = query(request, shapes.StandingsQuery)
        return reply(leaderboards.standings(asked, player_of(request)))


class CalendarView(APIView):
    @documented("calendar", shapes.Calendar, asks=shapes.CalendarQuery)
    def get(self, request: Request) -> Response:
        """One's own results in a month such as `2026-12`, and one's daily streak."""
        month = query(request, shapes.CalendarQuery).month
        return reply(queries.calendar_of(player_of(request), month))
