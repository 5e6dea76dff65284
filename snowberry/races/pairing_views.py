from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import rates
from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import body, documented, reply
from snowberry.players.access import player_of, player_or_new_guest
from snowberry.races import pairing
from snowberry.races.computers import Pace
from snowberry.races.shapes import Joining


class Seeking(Joining):
    pace: Pace | None = None
    """Wait no longer, and race computers at this pace."""


class Pairing(Shape):
    race: UUID | None
    """Null while waiting: ask again in a second. It stays the same until one is done with it."""


class RaceNowView(APIView):
    @documented("race_now", Pairing, takes=Seeking)
    def post(self, request: Request) -> Response:
        """Wait for a rival, or race computers. A first visit makes a guest."""
        asked = body(request, Seeking)
        rates.spend(request, rates.PAIRINGS)
        race_id = pairing.seek(player_or_new_guest(request), asked.nickname, asked.pace)
        return reply(Pairing(race=race_id))

    @documented("stop_waiting", None)
    def delete(self, request: Request) -> Response:
        """Stop waiting, at once rather than after three seconds of silence."""
        rates.spend(request, rates.PAIRINGS)
        if player := player_of(request):
            pairing.stop_seeking(player)
        return Response(status=204)
