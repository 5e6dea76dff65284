from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.daily import calendars, leaderboards, post_mortem, queries, shapes, starting
from snowberry.daily.schedule import day_asked
from snowberry.daily.signals import attempt_opened
from snowberry.games import shapes as play
from snowberry.platform.api import rates
from snowberry.platform.api.views import address_of, body, documented, query, reply
from snowberry.players.access import player_of, required_account, today_for
from snowberry.players.zones import now_for, zone_for


class DailyView(APIView):
    @documented("daily", shapes.Daily)
    def get(self, request: Request, date: str) -> Response:
        """A day, by its date or as `today`. While it is open, no cards and no deal number."""
        day, viewer = day_asked(request, date), player_of(request)
        return reply(queries.summary(day, viewer, zone_for(request, viewer)))


class AttemptView(APIView):
    @documented(
        "attempt", {200: play.Game, 201: play.Game}, takes=shapes.NewAttempt, rate=rates.NEW_GAMES
    )
    def post(self, request: Request, date: str) -> Response:
        """Start an open date's deal, or get the game that was started before."""
        player, asked = required_account(request), body(request, shapes.NewAttempt)
        day = day_asked(request, date)
        game, is_new = starting.start_attempt(player, day, timezone.now(), relaxed=asked.relaxed)
        response = reply(play.game(game), 201 if is_new else 200)
        attempt_opened.send(AttemptView, game=game, request=request, response=response)
        return response


class LeaderboardView(APIView):
    @documented("leaderboard", shapes.Leaderboard, asks=shapes.LeaderboardQuery)
    def get(self, request: Request, date: str) -> Response:
        """A page of the day's ranked wins, and one's own row wherever it is.

        With `regulars`, it counts towards the rate of standings.
        """
        asked, day = query(request, shapes.LeaderboardQuery), day_asked(request, date)
        if asked.regulars:  # Its ranks are counted, where the whole board's are looked up.
            rates.spend(request, rates.STANDINGS)
        address = address_of(request, request.get_full_path())
        return reply(leaderboards.leaderboard(day, asked, address, player_of(request)))


class PostMortemView(APIView):
    @documented("post_mortem", shapes.PostMortem, rate=rates.STANDINGS)
    def get(self, request: Request, date: str) -> Response:
        """How a day went, and its par line. While it is open, only for those who have finished."""
        return reply(post_mortem.post_mortem_of(day_asked(request, date), player_of(request)))


class StandingsView(APIView):
    @documented("standings", shapes.Standings, asks=shapes.StandingsQuery, rate=rates.STANDINGS)
    def get(self, request: Request) -> Response:
        """The first hundred of the week or month around `on`, and one's own row."""
        asked = query(request, shapes.StandingsQuery)
        asked.on = asked.on or today_for(request)
        return reply(leaderboards.standings(asked, player_of(request)))


class CalendarView(APIView):
    @documented("calendar", shapes.Calendar, asks=shapes.CalendarQuery)
    def get(self, request: Request) -> Response:
        """One's own results in a month such as `2026-12`, and one's daily streak."""
        player, month = player_of(request), query(request, shapes.CalendarQuery).month
        return reply(calendars.calendar_of(player, month, now_for(request, player)))
