"""What an account is shown when it is asked whether a guest's games were its own."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import documented, reply
from snowberry.play import queries, shapes
from snowberry.players.access import guest_to_ask_about, required_account

MOST_SHOWN = 4


class LatestGuestGames(Shape):
    count: int
    """Of all the guest's games. Deals with no move count only if there is nothing else."""
    results: list[shapes.Game]


class LatestGuestGamesView(APIView):
    @documented("latest_guest_games", LatestGuestGames)
    def get(self, request: Request) -> Response:
        """The newest games of the guest on this device, while `guest_games` is true."""
        required_account(request)
        guest = guest_to_ask_about(request)
        games = queries.games().filter(player=guest) if guest else queries.games().none()
        if games.filter(queries.MOVED).exists():
            games = games.filter(queries.MOVED)
        latest = games.order_by("-started_at", "-id")[:MOST_SHOWN]
        results = [shapes.game(game, mine=False) for game in latest]
        return reply(LatestGuestGames(count=games.count(), results=results))
