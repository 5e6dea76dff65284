"""A race's deals: drawn afresh, proved with the fewest cells that anyone has, and reserved.

The pool will not do, since devices carry its numbers for playing offline.
"""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

import game
from snowberry.deals import drawing
from snowberry.deals.models import USUAL_CELLS, Deal, layout_of
from snowberry.fairplay.reservations import reserve
from snowberry.platform.jobs import Lane, job
from snowberry.races import computers
from snowberry.races.locks import lock_race
from snowberry.races.models import LockedRace, Race
from snowberry.races.queries import field_of
from solver.analysis.difficulty import Level

SECONDS_FOR_A_LEVEL = 2


def ask_to_draw(race: Race) -> None:
    draw_next.ask(race.pk, owner=_owner(race))


@job(Lane.STOCK)
def draw_next(race_id: UUID) -> bool:
    """Draws a deal before it is needed, which spares players the wait."""
    under_way = Race.objects.filter(finished_at=None, ends_at__gt=timezone.now())
    race = under_way.filter(pk=race_id).first()
    if race is None:
        return False
    if _count_drawn(race) < race.deals:
        _draw_one(race, drawing.find_in_a_piece)
    return _count_drawn(race) < race.deals


def draw_through(race: Race, index: int) -> None:
    """Draws nothing before the race has a start. It searches, so call it outside a transaction."""
    while race.starts_at and _count_drawn(race) <= min(index, race.deals - 1):
        race = _draw_one(race, _find_now)


def _find_now(cells: int, level: Level | None) -> Deal:
    if cells == USUAL_CELLS:
        return drawing.winnable_at(level, SECONDS_FOR_A_LEVEL)
    return drawing.winnable_with(cells)


def _draw_one(race: Race, find: Callable[[int, Level | None], Deal | None]) -> Race:
    """Returns the race as it now is. The deal is dropped if the race changed during the search."""
    drawn, cells, level = searched = _needs_of(race)
    proved = find(min(cells), Level(level) if level and min(cells) == USUAL_CELLS else None)
    with transaction.atomic():
        locked = lock_race(race.pk)
        if proved and locked.starts_at and drawn < locked.deals and searched == _needs_of(locked):
            _keep(locked, drawn, proved, cells)
    return locked


def _needs_of(race: Race) -> tuple[int, set[int], str]:
    return _count_drawn(race), _cells_in(race), race.level


def _owner(race: Race) -> int | None:
    """Returns the entrant in whose turns the race's deals are drawn and studied."""
    first: int | None = race.entries.aggregate(first=Min("player"))["first"]
    return first


def forget_drawn(race: LockedRace) -> None:
    """Drops the deals of a race that changed before it began. Nobody has seen them."""
    race.drawn.all().delete()
    field_of(race).exclude(pace="").update(script=[])


def _count_drawn(race: Race) -> int:
    return race.drawn.filter(cells=USUAL_CELLS).count()


def _cells_in(race: Race) -> set[int]:
    handicaps = field_of(race).exclude(cells=None).values_list("cells", flat=True)
    # The usual four are always among them: it is that deal's reservation which guards the number.
    return {USUAL_CELLS, race.cells, *(cells for cells in handicaps if cells is not None)}


def _keep(race: LockedRace, index: int, proved: Deal, counts_of_cells: set[int]) -> None:
    deals = {cells: _with_cells(proved, cells) for cells in counts_of_cells}
    for cells, deal in deals.items():
        reserve(deal, race.ends_at, owner=_owner(race))
        race.drawn.create(index=index, cells=cells, deal=deal)
    computers.plan(race, deals[race.cells])


def _with_cells(proved: Deal, cells: int) -> Deal:
    """A line that wins with fewer cells wins with more."""
    if cells == proved.cells:
        return proved
    number = proved.dealt_from
    deal = Deal(id=number)
    if cells != USUAL_CELLS:
        deal = Deal.of_position(layout_of(game.Deal.parse(number), cells), dealt_from=number)
    deal.verdict, deal.line = proved.verdict, proved.line
    return deal
