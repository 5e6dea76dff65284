"""Which deal numbers a player has won, for those who play them in order."""

import contextlib

from game import BadDeal, Deal
from snowberry.deals.models import USUAL_CELLS
from snowberry.deals.models import Deal as StoredDeal
from snowberry.fairplay import secrecy
from snowberry.games.shapes import Number, Numbers, NumbersQuery, Outcome
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player

BLOCK = 100


def numbers_of(player: Player | None, asked: NumbersQuery) -> Numbers:
    deals = _block_around(Deal.parse(asked.at))
    outcomes = _outcomes(player, deals, asked.cells) if player else {}
    return Numbers(results=[Number(deal=n, outcome=outcomes.get(n)) for n in deals])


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
    games = Game.objects.filter(deal__in=dealt, player=player, moves__gt=0, in_statistics=True)
    shown = games.exclude(secrecy.secret_games())
    rows = shown.values_list("deal", "deal__dealt_from", "status", "standing")
    played = {
        (dealt_from or key, status == Status.WON and standing != Standing.REMOVED)
        for key, dealt_from, status, standing in rows
    }
    return {deal: "won" if (deal, True) in played else "tried" for deal, _ in played}
