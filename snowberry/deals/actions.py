from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

import game
from snowberry.deals import drawing
from snowberry.deals.likeness import comes_from
from snowberry.deals.models import FEWER_CELLS, USUAL_CELLS, Deal, layout_of
from snowberry.deals.signals import deal_studied, reservation_asked
from snowberry.platform import jobs
from snowberry.platform.api.errors import Refusal
from solver import Budget, Verdict
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.lines import short_win

POOL_SIZE = 12
"""For each level, and each count of fewer cells. A deal leaves the pool when it is offered."""
_POOL_PARTS = [*((USUAL_CELLS, level.value) for level in Level), *((n, "") for n in FEWER_CELLS)]
PAR_BUDGET = Budget(nodes=200_000)
TYPED_BUDGET = Budget(nodes=300_000)
"""Anyone can type a position that is very hard, and its verdict counts in no statistics."""
SEEN_WITHIN = timedelta(days=2)
FURTHER_NOTICE = datetime(9000, 1, 1, tzinfo=UTC)
"""Whoever reserves a deal until then answers `reservation_asked`, and releases it."""
STUDY = jobs.JobType("snowberry.deals.tasks.study", lease=timedelta(minutes=2))


def offer(number: game.Deal, cells: int = USUAL_CELLS) -> Deal:
    """The deal of that number, for a casual game."""
    if cells == USUAL_CELLS:
        deal, _ = Deal.objects.get_or_create(pk=str(number))
        _refuse_if_reserved(deal)
    else:
        check_number(number)
        deal = _stored(layout_of(number, cells), dealt_from=str(number))
    if deal.in_pool:
        Deal.objects.filter(pk=deal.pk).update(in_pool=False)
    return _to_be_studied(deal)


def check_number(number: game.Deal) -> None:
    """Refuses one that is reserved, and stores nothing."""
    _refuse_if_reserved(Deal.objects.filter(pk=str(number)).first())


def _refuse_if_reserved(deal: Deal | None) -> None:
    if deal and deal.is_reserved(timezone.now()):
        raise Refusal(409, "deal_reserved", "That deal is not available yet. Try another.")


def is_from_a_reserved_deal(position: game.Position) -> bool:
    # No one has seen the cards of a later day, so those cannot be meant.
    now = timezone.now()
    reserved = Deal.objects.filter(reserved_until__gt=now, reserved_until__lt=now + SEEN_WITHIN)
    return any(comes_from(position, deal.layout) for deal in reserved) or any(
        answer for _, answer in reservation_asked.send(Deal, position=position)
    )


def release(deal_id: str) -> None:
    Deal.objects.filter(pk=deal_id).update(reserved_until=None)


def offer_position(position: game.Position) -> Deal:
    """It is safe from the clean-up until the caller's transaction ends."""
    return _to_be_studied(_stored(position))


def offer_solved(position: game.Position, win: game.Line, at_least: int = 0) -> Deal:
    """The same for a position whose win is known, and is to cost the workers nothing."""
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
    """For fewer cells. Those are slow to find, so an empty pool falls back on `unplayed` ones."""
    found = _take_from_pool(cells) or next(iter(unplayed), None)
    return found or keep(drawing.winnable_with(cells))


def _take_from_pool(cells: int, level: Level | None = None) -> Deal | None:
    jobs.send("snowberry.deals.tasks.keep_pool")
    pool = Deal.objects.filter(in_pool=True, cells=cells, **({"level": level} if level else {}))
    for deal in pool.order_by("?")[:5]:
        if pool.filter(pk=deal.pk).update(in_pool=False):
            return deal
    return None


def keep(deal: Deal, reserved_until: datetime | None = None) -> Deal:
    """Saves a freshly drawn deal."""
    deal.reserved_until = reserved_until
    deal.save(force_insert=True)
    return _to_be_studied(deal)


def study(deal_id: str) -> None:
    """Stores a deal's verdict, par and level."""
    deal = Deal.objects.filter(pk=deal_id).first()
    if deal is None:  # A restore replaced it.
        return
    if not deal.is_studied:
        layout = deal.layout
        solution = short_win(layout, TYPED_BUDGET if deal.is_typed else Budget(), PAR_BUDGET)
        deal.verdict, deal.line, deal.is_studied = solution.verdict, solution.notation, True
        # Levels are set against the usual deals, and mean nothing for other starts.
        has_level = solution.verdict == Verdict.WINNABLE and not deal.board
        deal.level = estimate_difficulty(layout).level if has_level else ""
        deal.save(update_fields=["verdict", "line", "level", "is_studied"])
    deal_studied.send(Deal, deal=deal)


def keep_pool() -> None:
    """Draws for the emptiest part first, so that a run on one starves no other."""
    pool = Deal.objects.filter(in_pool=True)
    for _ in range(POOL_SIZE * len(_POOL_PARTS) * 5):
        stock = Counter(pool.values_list("cells", "level"))
        cells, level = min(_POOL_PARTS, key=stock.__getitem__)
        if stock[cells, level] >= POOL_SIZE:
            return
        deal = drawing.winnable_deal() if level else drawing.winnable_with(cells)
        if stock[cells, deal.level] < POOL_SIZE:
            deal.in_pool = True
            keep(deal)


def is_pool_low() -> bool:
    return Deal.objects.filter(in_pool=True).count() < POOL_SIZE * (len(_POOL_PARTS) - 0.5)


def ask_for_studies() -> None:
    """Again, for those that were given up."""
    for deal in Deal.objects.filter(is_studied=False)[:200]:
        STUDY.ask(deal.pk)


def _to_be_studied(deal: Deal) -> Deal:
    if not deal.is_studied:
        STUDY.ask(deal.pk)
    return deal
