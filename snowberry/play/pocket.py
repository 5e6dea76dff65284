"""Proved deals for a device to keep, so that it can deal a winnable one with no server."""

import secrets

from django.db.models import Exists, OuterRef
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.deals import LAST_SNOWBERRY_DEAL
from snowberry.deals.models import Deal
from snowberry.platform.api import rates
from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import documented, reply
from snowberry.play.models import Game
from snowberry.players.access import player_of
from snowberry.players.models import Player
from solver import Verdict
from solver.analysis.difficulty import Level

OF_EACH_LEVEL = 10


class ProvedDeal(Shape):
    deal: str
    level: Level


class Pocket(Shape):
    results: list[ProvedDeal]
    next: None = None


def proved_deals(player: Player | None, level: Level) -> list[str]:
    """From all that were ever proved here. It only reads, so the pool keeps its stock."""
    # A daily's deal stays out for good, and only Snowberry's numbers sort below a letter.
    deals = Deal.objects.filter(
        verdict=Verdict.WINNABLE, level=level, reserved_until=None, pk__lt="a"
    )
    if player:
        deals = deals.filter(~Exists(Game.objects.filter(deal=OuterRef("pk"), player=player)))
    # Reading on from a random key costs the same in a table of any size, unlike a shuffle.
    numbers = deals.order_by("pk").values_list("pk", flat=True)
    key = str(secrets.randbelow(LAST_SNOWBERRY_DEAL))
    found = list(numbers.filter(pk__gte=key)[:OF_EACH_LEVEL])
    return [*found, *numbers.filter(pk__lt=key)[: OF_EACH_LEVEL - len(found)]]


class PocketView(APIView):
    @documented("pocket", Pocket)
    def get(self, request: Request) -> Response:
        """Up to ten winnable deals of each level that the caller has not played. None is taken."""
        rates.spend(request, rates.POCKETS)
        player = player_of(request)
        results = [
            ProvedDeal(deal=deal, level=level)
            for level in Level
            for deal in proved_deals(player, level)
        ]
        return reply(Pocket(results=results))
