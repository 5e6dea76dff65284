"""Which deal numbers a player has won, for those who play them in order."""

import contextlib
from typing import Literal

from django.db.models import Q
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game import BadDeal, Deal
from snowberry.deals.models import USUAL_CELLS
from snowberry.deals.models import Deal as StoredDeal
from snowberry.platform.api.shapes import Shape
from snowberry.platform.api.views import documented, query, reply
from snowberry.play.models import PRACTICE, Game, Status
from snowberry.play.shapes import CellsQuery
from snowberry.players.access import player_of
from snowberry.players.models import Player

BLOCK = 100

Outcome = Literal["won", "tried"]


class NumbersQuery(CellsQuery):
    at: str = "1"


class Number(Shape):
    deal: str
    outcome: Outcome | None


class Numbers(Shape):
    results: list[Number]
    next: None = None


class NumbersView(APIView):
    @documented("numbers", Numbers, asks=NumbersQuery)
    def get(self, request: Request) -> Response:
        """The hundred numbers that include the deal `at`, and how one did with those cells."""
        asked, player = query(request, NumbersQuery), player_of(request)
        deals = _block_around(Deal.parse(asked.at))
        outcomes = _outcomes(player, deals, asked.cells) if player else {}
        return reply(Numbers(results=[Number(deal=n, outcome=outcomes.get(n)) for n in deals]))


def _block_around(deal: Deal) -> list[str]:
    first, deals = (deal.number - 1) // BLOCK * BLOCK + 1, []
    with contextlib.suppress(BadDeal):  # The last block is short.
        for number in range(first, first + BLOCK):
            deals.append(str(Deal(number, deal.microsoft)))
    return deals


def _outcomes(player: Player, deals: list[str], cells: int) -> dict[str, Outcome]:
    dealt = StoredDeal.objects.filter(pk__in=deals)
    if cells != USUAL_CELLS:
        dealt = StoredDeal.objects.filter(cells=cells, dealt_from__in=deals)
    games = Game.objects.filter(deal__in=dealt, player=player, moves__gt=0)
    shown = games.exclude(Q(kind=PRACTICE) | Q(secret_until__gt=timezone.now()))
    rows = shown.values_list("deal", "deal__dealt_from", "status")
    played = {(dealt_from or key, status) for key, dealt_from, status in rows}
    return {deal: "won" if (deal, Status.WON) in played else "tried" for deal, _ in played}
