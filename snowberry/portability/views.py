from collections.abc import Callable, Iterator

from django.contrib.auth import logout
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.entry import proof
from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import body, documented
from snowberry.platform.wording import t
from snowberry.players.access import player_to_delete, required_player
from snowberry.players.actions import delete_player
from snowberry.players.models import Player
from snowberry.portability import downloads


class Deletion(Shape):
    password: str = ""
    """An account needs this or `by_sign_in`, and a guest neither."""
    by_sign_in: bool = False
    """Go by a sign-in of the last 15 minutes, of any kind."""


def _download(
    request: Request, write: Callable[[Player], Iterator[str]], content_type: str, suffix: str
) -> StreamingHttpResponse:
    player = required_player(request)
    saved_as = {"Content-Disposition": f'attachment; filename="snowberry-games.{suffix}"'}
    return StreamingHttpResponse(write(player), content_type=content_type, headers=saved_as)


class JsonDownloadView(APIView):
    @documented("export_json", {200: OpenApiTypes.OBJECT}, rate=rates.DOWNLOADS)
    def get(self, request: Request) -> StreamingHttpResponse:
        """One's account, every game with its whole log, and a list for each other kind of data."""
        return _download(request, downloads.as_json, "application/json", "json")


class CsvDownloadView(APIView):
    @documented("export_csv", {(200, "text/csv"): OpenApiTypes.STR}, rate=rates.DOWNLOADS)
    def get(self, request: Request) -> StreamingHttpResponse:
        """One's games, a row each."""
        return _download(request, downloads.as_csv, "text/csv; charset=utf-8", "csv")


class DeletionView(APIView):
    @documented("delete_me", None, takes=Deletion, rate=rates.PASSWORD_TRIES)
    def post(self, request: Request) -> Response:
        """Delete oneself, with every game and result. One's leagues pass to another member."""
        asked = body(request, Deletion)
        player = player_to_delete(request, means_account=bool(asked.password or asked.by_sign_in))
        if not player.is_guest:
            if not asked.by_sign_in:
                if not player.check_password(asked.password):
                    raise Refusal(403, "wrong_password", t("That is not your password."))
                proof.record(request)
            proof.require(request)
        delete_player(player)
        logout(request)
        return Response(status=204)
