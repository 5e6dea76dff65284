"""Offering a deal to a player, and keeping a pool of winnable ones to offer."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction

import game
from snowberry.deals import drawing
from snowberry.deals.models import FEWER_CELLS, USUAL_CELLS, Deal, layout_of
from snowberry.deals.studying import ask_to_study
from snowberry.platform.jobs import SITE, Lane, job, piece
from solver import Verdict
from solver.analysis.difficulty import Level

POOL_SIZE = 12
"""For each level, and each count of fewer cells. A deal leaves the pool when it is offered."""
_POOL_PARTS = [*((USUAL_CELLS, level.value) for level in Level), *((n, "") for n in FEWER_CELLS)]


def offer(number: game.Deal, cells: int = USUAL_CELLS) -> Deal:
    """Returns the deal of that number, for a casual game."""
    if cells == USUAL_CELLS:
        deal, _ = Deal.objects.get_or_create(pk=str(number))
    else:
        deal = _stored(layout_of(number, cells), dealt_from=str(number))
    if deal.in_pool:
        Deal.objects.filter(pk=deal.pk).update(in_pool=False)
    return deal


def offer_position(position: game.Position) -> Deal:
    """It is safe from the clean-up until the caller's transaction ends."""
    return _stored(position)


def offer_solved(position: game.Position, win: game.Line, at_least: int = 0) -> Deal:
    """Stores a position whose win is known, and is to cost the workers nothing."""
    deal = _stored(position)
    if not deal.is_studied:
        deal.verdict, deal.line = Verdict.WINNABLE, game.format_line(win)
        deal.at_least, deal.is_studied, deal.is_par_final = at_least, True, True
        deal.save()
    return deal


@transaction.atomic
def _stored(position: game.Position, dealt_from: str = "") -> Deal:
    deal = Deal.of_position(position, dealt_from)
    fields = {"board": deal.board, "dealt_from": dealt_from, "cells": deal.cells}
    return Deal.objects.select_for_update(no_key=True).get_or_create(fields, pk=deal.pk)[0]


def offer_winnable(level: Level | None) -> Deal:
    pooled = _take_from_pool(USUAL_CELLS, level)
    return pooled or keep(drawing.winnable_at(level, seconds=2))


def offer_winnable_with(cells: int, unplayed: Iterable[Deal]) -> Deal:
    """Offers a deal with fewer cells.

    Those are slow to find, so an empty pool falls back on `unplayed` ones.
    """
    found = _take_from_pool(cells) or next(iter(unplayed), None)
    return found or keep(drawing.winnable_with(cells))


def _take_from_pool(cells: int, level: Level | None = None) -> Deal | None:
    keep_pool.ask()
    pool = Deal.objects.filter(in_pool=True, cells=cells, **({"level": level} if level else {}))
    for deal in pool.order_by("?")[:5]:
        if pool.filter(pk=deal.pk).update(in_pool=False):
            return deal
    return None


def keep(deal: Deal, *, owner: int | str | None = SITE) -> Deal:
    """Saves a freshly drawn deal, and has it studied in one of `owner`'s turns."""
    deal.save(force_insert=True)
    ask_to_study(deal, owner)
    return deal


@job(Lane.STOCK, every=timedelta(minutes=1))
def keep_pool() -> bool:
    """Draws for the emptiest part first, so that a run on one starves no other."""
    for _ in piece():
        stock = Counter(Deal.objects.filter(in_pool=True).values_list("cells", "level"))
        cells, level = min(_POOL_PARTS, key=stock.__getitem__)
        if stock[cells, level] >= POOL_SIZE:
            return False
        deal = drawing.winnable_deal() if level else drawing.find_in_a_piece(cells)
        if deal and stock[cells, deal.level] < POOL_SIZE:
            deal.in_pool = True
            keep(deal)
    return True
