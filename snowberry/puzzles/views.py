from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.api.views import arrival_of, body, documented, reply
from snowberry.platform.wording import phrase, t
from snowberry.players.access import player_of, player_or_new_guest
from snowberry.puzzles import explaining, queries, shapes, starting
from snowberry.puzzles.models import PuzzleAttempt
from solver.analysis.puzzles import Kind

_OPENED = {200: shapes.PuzzleAttempt, 201: shapes.PuzzleAttempt}


def _reply(attempt: PuzzleAttempt | None, is_new: bool) -> Response:
    if attempt is None:
        detail = t("The next puzzles are still being made. Try again in a moment.")
        raise Refusal(503, "no_puzzle_yet", detail, retry_after=1)
    return reply(queries.as_attempt(attempt), 201 if is_new else 200)


class AttemptsView(APIView):
    @documented("start_puzzle", _OPENED, takes=shapes.NewPuzzleAttempt, rate=rates.PUZZLES)
    def post(self, request: Request) -> Response:
        """The next rated puzzle, or the one still open. A first one makes a guest."""
        asked = body(request, shapes.NewPuzzleAttempt)
        kind = Kind(asked.kind) if asked.kind else None
        if not (player_of(request) or starting.has_a_first(kind, asked.theme)):
            return _reply(None, False)  # A 503 sets no cookie, so each would make another guest.
        player = player_or_new_guest(request)
        return _reply(*starting.start_rated(player, kind, asked.theme, arrival_of(request)))


class AttemptView(APIView):
    @documented("puzzle_attempt", shapes.PuzzleAttempt)
    def get(self, request: Request, attempt_id: UUID) -> Response:
        """One's own attempt. Moves go to its game, and resigning that fails it."""
        return reply(queries.as_attempt(queries.own_attempt(player_of(request), attempt_id)))


class ExplanationView(APIView):
    @documented("explain_puzzle", shapes.Explanation, rate=rates.REVIEWS)
    def get(self, request: Request, attempt_id: UUID) -> Response:
        """Once it is graded: a solution, and what was wrong with a move that failed it."""
        return reply(explaining.explain(queries.graded_attempt(player_of(request), attempt_id)))


class RetryView(APIView):
    @documented("retry_puzzle", _OPENED, rate=rates.PUZZLES)
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """Once it is graded: another try that changes nothing, or the one still open."""
        if (player := player_of(request)) is None:
            raise not_found(phrase("puzzle"))
        return _reply(*starting.start_retry(player, attempt_id, arrival_of(request)))


class DrillsView(APIView):
    @documented("start_drill", _OPENED, rate=rates.PUZZLES)
    def post(self, request: Request) -> Response:
        """An attempt at the mistake of one's own that has been due longest, or the one open."""
        if (player := player_of(request)) is None:
            raise starting.no_drill_due()
        return _reply(*starting.start_drill(player, arrival_of(request)))


class RecordView(APIView):
    @documented("puzzle_record", shapes.PuzzleRecord, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """One's puzzle rating and its history, one's themes, and how the drills stand."""
        player, now = player_of(request), arrival_of(request)
        return reply(queries.record_of(player, now) if player else shapes.PuzzleRecord())
