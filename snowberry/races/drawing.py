"""A race's deals: drawn afresh, proved with the fewest cells that anyone has, and reserved.

The pool will not do, since devices carry its numbers for playing offline.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction

import game
from snowberry.deals import drawing
from snowberry.deals.actions import keep
from snowberry.deals.models import USUAL_CELLS, Deal, layout_of
from snowberry.platform.jobs import JobType
from snowberry.races.locks import lock_race
from snowberry.races.models import Race
from snowberry.races.queries import field_of
from snowberry.races.signals import deal_drawn
from solver.analysis.difficulty import Level

DRAW = JobType("snowberry.races.tasks.draw", lease=timedelta(minutes=1))
SECONDS_FOR_A_LEVEL = 2


def draw_next(race_id: UUID) -> bool:
    """A worker's turn, which spares players the wait. Says whether more are to be drawn."""
    race = Race.objects.filter(pk=race_id, finished_at=None).exclude(starts_at=None).first()
    if race is None:
        return False
    draw_through(race, min(_count_drawn(race), race.deals - 1))
    return _count_drawn(race) < race.deals


def draw_through(race: Race, index: int) -> None:
    """For a race that has a start. It searches, so call it outside any transaction."""
    while race.starts_at and (drawn := _count_drawn(race)) <= min(index, race.deals - 1):
        cells, level = _cells_in(race), race.level
        if min(cells) == USUAL_CELLS:
            proved = drawing.winnable_at(Level(level) if level else None, SECONDS_FOR_A_LEVEL)
        else:
            proved = drawing.winnable_with(min(cells))
        with transaction.atomic():
            race = lock_race(race.pk)
            is_as_searched = (drawn, cells, level) == (
                _count_drawn(race),
                _cells_in(race),
                race.level,
            )
            if is_as_searched and race.starts_at:
                _keep(race, drawn, proved, cells)


def forget_drawn(race: Race) -> None:
    """After a change to a locked race that has not begun. Nobody has seen them."""
    race.drawn.all().delete()
    field_of(race).exclude(pace="").update(script=[])


def _count_drawn(race: Race) -> int:
    return race.drawn.filter(cells=USUAL_CELLS).count()


def _cells_in(race: Race) -> set[int]:
    handicaps = field_of(race).exclude(cells=None).values_list("cells", flat=True)
    # The usual four are always among them: it is that deal's reservation which guards the number.
    return {USUAL_CELLS, race.cells, *(cells for cells in handicaps if cells is not None)}


def _keep(race: Race, index: int, proved: Deal, counts_of_cells: set[int]) -> None:
    deals = {cells: _with_cells(proved, cells) for cells in counts_of_cells}
    for cells, deal in deals.items():
        race.drawn.create(index=index, cells=cells, deal=keep(deal, race.ends_at))
    deal_drawn.send(Race, race=race, index=index, deal=deals[race.cells])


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
