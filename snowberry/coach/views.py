from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.coach import actions, grades, shapes, tries
from snowberry.fairplay.watching import visible_game
from snowberry.games.shapes import CellsQuery
from snowberry.platform.api import rates
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.play.queries import own_game
from snowberry.players.access import player_of


def _reply(answer: shapes.Hint | shapes.Review) -> Response:
    return reply(answer, 202 if answer.status == "pending" else 200)


class HintView(APIView):
    @documented(
        "hint", {200: shapes.Hint, 202: shapes.Hint}, takes=shapes.Consent, rate=rates.HINTS
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        """A move on a proved winning line. After a 202, ask again or wait for the push."""
        consent = body(request, shapes.Consent)
        return _reply(actions.ask_hint(player_of(request), game_id, consent))


class ReviewView(APIView):
    @documented("review", shapes.Review)
    def get(self, request: Request, game_id: UUID) -> Response:
        """The review last asked for. Its `seq` says whether the game has moved on since."""
        viewer = player_of(request)
        return reply(actions.read_review(viewer, visible_game(viewer, game_id)))

    @documented(
        "ask_review",
        {200: shapes.Review, 202: shapes.Review},
        takes=shapes.Consent,
        rate=rates.REVIEWS,
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask for a review of the game as it stands. Asking twice runs one job.

        A 202 mostly names the losing move already, and the explanation follows.
        """
        consent = body(request, shapes.Consent)
        return _reply(actions.ask_review(player_of(request), game_id, consent))


class TriesView(APIView):
    @documented("tries", shapes.Tries, rate=rates.REVIEWS)
    def get(self, request: Request, game_id: UUID) -> Response:
        """Which moves keep the win, where one's reviewed game could last be won."""
        player = player_of(request)
        game = own_game(player, game_id)
        return reply(tries.judged(game, actions.read_review(player, game)))


class CoachingView(APIView):
    @documented("coaching", shapes.Coaching, asks=CellsQuery, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """What one's latest reviews add up to: accuracy, and the commonest kind of mistake."""
        cells, player = query(request, CellsQuery).cells, player_of(request)
        return reply(grades.summed_up(player, cells) if player else shapes.Coaching())
