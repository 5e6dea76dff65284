from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.fairplay.watching import visible_game
from snowberry.platform.api.rates import Rate
from snowberry.platform.api.views import documented, reply
from snowberry.platform.wording import phrase
from snowberry.players.access import player_of
from snowberry.replays import queries, shapes

REPLAYS = Rate(phrase("replays"), 120, 2400)


class ReplayView(APIView):
    @documented("replay", shapes.GradedReplay, rate=REPLAYS)
    def get(self, request: Request, game_id: UUID) -> Response:
        """A game's actions, at times that the server could have seen."""
        viewer = player_of(request)
        return reply(queries.replay(viewer, visible_game(viewer, game_id)))


class ComparisonsView(APIView):
    @documented("comparisons", shapes.Comparisons, rate=REPLAYS)
    def get(self, request: Request, game_id: UUID) -> Response:
        """What a game can be put beside, with the likeliest choice first."""
        viewer = player_of(request)
        return reply(queries.comparisons_for(viewer, visible_game(viewer, game_id)))


class ComparisonView(APIView):
    @documented("comparison", shapes.GradedReplay, rate=REPLAYS)
    def get(self, request: Request, game_id: UUID, other: str) -> Response:
        """The replay of one of those, or of any other game of the deal that one may watch."""
        viewer = player_of(request)
        return reply(queries.replay_beside(viewer, visible_game(viewer, game_id), other))
