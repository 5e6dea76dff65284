from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.climbs import dealing, queries, scores, shapes
from snowberry.platform.api import rates
from snowberry.platform.api.views import documented, query, reply
from snowberry.players.access import player_of, player_or_new_guest


class ClimbsView(APIView):
    @documented("climb_on", {200: shapes.Climb, 201: shapes.Climb}, rate=rates.CLIMBS)
    def post(self, request: Request) -> Response:
        """Start a climb, or go on with the one under way. After a win, this deals its next game.

        A first game makes a guest.
        """
        climb, is_new = dealing.climb_on(player_or_new_guest(request))
        return reply(queries.as_climb(climb), 201 if is_new else 200)


class ClimbView(APIView):
    @documented("climb", shapes.Climb, rate=rates.STATISTICS)
    def get(self, request: Request, climb_id: UUID) -> Response:
        """One's own climb. It deals nothing."""
        return reply(queries.as_climb(queries.own_climb(player_of(request), climb_id)))


class ClimbingView(APIView):
    @documented("climbing", shapes.Climbing, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """One's latest climbs, and the rung at which each level begins."""
        return reply(queries.climbing(player_of(request)))


class StandingsView(APIView):
    @documented(
        "climb_standings", shapes.ClimbStandings, asks=shapes.ListQuery, rate=rates.STANDINGS
    )
    def get(self, request: Request) -> Response:
        """The fifty longest climbs under way, of this month or ever, and one's own row."""
        return reply(scores.standings(query(request, shapes.ListQuery).of, player_of(request)))
