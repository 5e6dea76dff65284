"""Proved deals for a device to keep, so that it can deal a winnable one with no server."""

import secrets
from collections.abc import Iterator

from django.db.models import Exists, OuterRef, QuerySet

from game.deals import LAST_SNOWBERRY_DEAL
from snowberry.deals.models import FEWER_CELLS, Deal
from snowberry.fairplay.secrecy import EVER_RESERVED
from snowberry.games.shapes import Pocket, ProvedDeal
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver import Verdict
from solver.analysis.difficulty import Level

OF_EACH_KIND = 10


def offline_deals_for(player: Player | None) -> Pocket:
    kinds = [proved_at(player, level) for level in Level]
    kinds += [proved_with(player, cells) for cells in FEWER_CELLS]
    results = [
        ProvedDeal(
            deal=str(deal.number),
            cells=deal.cells,
            level=Level(deal.level) if deal.level else None,
        )
        for deals in kinds
        for deal in deals
    ]
    return Pocket(results=results)


def proved_at(player: Player | None, level: Level) -> Iterator[Deal]:
    return _unplayed(player, Deal.objects.filter(~EVER_RESERVED, level=level), "pk")


def proved_with(player: Player | None, cells: int) -> Iterator[Deal]:
    """Returns proved deals with fewer cells that the player has not played."""
    daily = Deal.objects.filter(EVER_RESERVED, pk=OuterRef("dealt_from"))
    return _unplayed(player, Deal.objects.filter(~Exists(daily), cells=cells), "dealt_from")


def _unplayed(player: Player | None, deals: QuerySet[Deal], number: str) -> Iterator[Deal]:
    """Picks from all the deals that were ever proved here.

    It only reads, so the pool keeps its stock.
    """
    deals = deals.filter(verdict=Verdict.WINNABLE).order_by(number)
    if player:
        deals = deals.filter(~Exists(Game.objects.filter(deal=OuterRef("pk"), player=player)))
    # Reading on from a random key costs the same in a table of any size, unlike a shuffle.
    key = str(1 + secrets.randbelow(LAST_SNOWBERRY_DEAL))
    # Only Snowberry's numbers sort between a nought and a letter.
    found = list(deals.filter(**{f"{number}__gte": key, f"{number}__lt": "a"})[:OF_EACH_KIND])
    yield from found
    yield from deals.filter(**{f"{number}__gt": "0", f"{number}__lt": key})[
        : OF_EACH_KIND - len(found)
    ]
