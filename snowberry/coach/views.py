from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.coach import actions, grades, questions, reviews, shapes
from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.play.queries import visible_game
from snowberry.play.shapes import CellsQuery
from snowberry.players.access import player_of


def _reply(answer: shapes.Hint | shapes.Review) -> Response:
    return reply(answer, 202 if answer.status == "pending" else 200)


class HintView(APIView):
    @documented("hint", {200: shapes.Hint, 202: shapes.Hint}, takes=shapes.Consent)
    def post(self, request: Request, game_id: UUID) -> Response:
        """A move on a proved winning line. After a 202, ask again or wait for the push."""
        rates.spend(request, rates.HINTS)
        consent = body(request, shapes.Consent)
        return _reply(actions.ask_hint(player_of(request), game_id, consent))


class ReviewView(APIView):
    @documented("review", shapes.Review)
    def get(self, request: Request, game_id: UUID) -> Response:
        """The review last asked for. Its `seq` says whether the game has moved on since."""
        game = visible_game(player_of(request), game_id)
        question = reviews.latest(game)
        if question is None:
            raise Refusal(404, "no_review", "No review of this game has been asked for.")
        questions.ask_for_a_worker(game, question)
        return reply(reviews.shown(game, question))

    @documented("ask_review", {200: shapes.Review, 202: shapes.Review}, takes=shapes.Consent)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask for a review of the game as it stands. Asking twice runs one job.

        A 202 mostly names the losing move already, and the explanation follows.
        """
        rates.spend(request, rates.REVIEWS)
        consent = body(request, shapes.Consent)
        return _reply(actions.ask_review(player_of(request), game_id, consent))


class CoachingView(APIView):
    @documented("coaching", shapes.Coaching, asks=CellsQuery)
    def get(self, request: Request) -> Response:
        """What one's latest reviews add up to: accuracy, and the commonest kind of mistake."""
        rates.spend(request, rates.STATISTICS)
        cells, player = query(request, CellsQuery).cells, player_of(request)
        return reply(grades.summed_up(player, cells) if player else shapes.Coaching())
