from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.analysis import actions, reading, shapes
from snowberry.platform.api import rates
from snowberry.platform.api.views import body, documented, reply
from snowberry.players.access import player_of


class ReadingView(APIView):
    @documented("read_position", shapes.Reading, takes=shapes.ToRead, rate=rates.READINGS)
    def post(self, request: Request) -> Response:
        """The cards of a deal or of board text, and the moves of a solution. Nothing is stored."""
        return reply(reading.read(player_of(request), body(request, shapes.ToRead)))


class AnalysisView(APIView):
    @documented(
        "analyse",
        {200: shapes.Analysis, 202: shapes.Analysis},
        takes=shapes.ToAnalyse,
        rate=rates.READINGS,
    )
    def post(self, request: Request) -> Response:
        """Whether a position can be won, and how. After a 202, send the same again."""
        asked = body(request, shapes.ToAnalyse)
        answer = actions.analyse(player_of(request), asked, request.META["REMOTE_ADDR"])
        return reply(answer, 202 if answer.status == "pending" else 200)
