from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.daily.calendars import month_of
from snowberry.daily.shapes import CalendarQuery, Month
from snowberry.platform.api import rates
from snowberry.platform.api.views import documented, query, reply
from snowberry.players.access import player_of
from snowberry.players.zones import now_for, zone_for
from snowberry.profiles import queries, shapes
from snowberry.profiles.glance import glance_of


class ProfileView(APIView):
    @documented("profile", shapes.Profile, rate=rates.STATISTICS)
    def get(self, request: Request, name: str) -> Response:
        """A player's ratings, records and badges. A hidden one's are only for league mates."""
        viewer = player_of(request)
        return reply(queries.profile_of(queries.player_named(name, viewer), viewer))


class ProfileCalendarView(APIView):
    @documented("profile_calendar", Month, asks=CalendarQuery, rate=rates.STATISTICS)
    def get(self, request: Request, name: str) -> Response:
        """A player's dailies in a month. To others, a day is `open` until it has closed."""
        viewer, month = player_of(request), query(request, CalendarQuery).month
        player, now = queries.player_named(name, viewer), now_for(request, viewer)
        return reply(month_of(player, month, now, with_secrets=player == viewer))


class GlanceView(APIView):
    @documented("glance", shapes.Glance, rate=rates.GLANCES)
    def get(self, request: Request) -> Response:
        """Today's daily, and whatever else is waiting for the player."""
        player = player_of(request)
        return reply(glance_of(player, zone_for(request, player)))
