"""Choosing a player's next puzzle."""

import random

from snowberry.platform.transactions import in_index_order
from snowberry.players.models import Player
from snowberry.puzzles import supply
from snowberry.puzzles.models import Puzzle
from solver.analysis.puzzles import Kind, Theme

_EACH_SIDE = 3
_AS_GOOD = 75
"""Points. Any puzzle so near will do, so both kinds come up even where one is plentiful."""


def next_puzzle(
    player: Player, kind: Kind | None = None, theme: Theme | None = None
) -> Puzzle | None:
    """Picks an unseen puzzle that the player should solve three times in four, or the nearest.

    None if there is none yet. Workers are then mining, so it is worth asking again.
    """
    rating = supply.rating_for(player.pk)
    stocks = supply.stocks_for(player.pk, kind, theme)
    gaps = {key: abs(found - rating) for each in stocks for key, found in _nearest(each, rating)}
    best = min(gaps, key=lambda key: (max(gaps[key], _AS_GOOD), random.random()), default=None)
    supply.keep_ahead_of(player.pk, is_low=best is None or gaps[best] > _AS_GOOD)
    return None if best is None else Puzzle.objects.get(pk=best)


@in_index_order()
def _nearest(stock: supply.Stock, rating: float) -> list[tuple[int, float]]:
    """Two short walks along the index, whatever the size of the table."""
    unseen = stock.puzzles.values_list("pk", "rating")
    harder = unseen.filter(rating__gte=rating).order_by("rating")
    easier = unseen.filter(rating__lt=rating).order_by("-rating")
    return [*harder[:_EACH_SIDE], *easier[:_EACH_SIDE]]
