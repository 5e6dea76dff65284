"""Reading grades, at a cost that does not grow with a player's games."""

import statistics
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from snowberry.coach import shapes, stored, wording
from snowberry.coach.models import Grade
from snowberry.fairplay import secrecy
from snowberry.games import shapes as game_shapes
from snowberry.platform.transactions import in_index_order
from snowberry.play import queries
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver.analysis.mistakes import Fault
from solver.analysis.stretches import Stretch, fit_to_par

LATEST = 100
EXAMPLES = 3


class Course(NamedTuple):
    needed: list[stored.Needed]
    time: shapes.TimeSpent | None


def shown(player: Player) -> QuerySet[Grade]:
    return Grade.objects.filter(secrecy.open_grades(), player=player)


def current(game: Game) -> Grade | None:
    """Returns the grade of the game as it stands. The caller decides who may see it."""
    return Grade.objects.filter(secrecy.open_grades(), game=game, seq=game.seq).first()


def course_of(game: Game) -> Course | None:
    """Returns how a graded game went, without any search."""
    grade = current(game)
    if grade is None:
        return None
    time = shapes.TimeSpent.model_validate(grade, from_attributes=True) if game.is_won else None
    return Course(grade.needed, time)


def by_par(stretches: Iterable[Iterable[int]], game: Game) -> list[Stretch]:
    """Fits a win's stored stretches to its deal's par, which may have changed since."""
    found = [Stretch._make(each) for each in stretches]
    return fit_to_par(found, game.moves - game.deal.par) if game.deal.par else found


def summed_up(player: Player, cells: int) -> shapes.Coaching:
    with in_index_order():
        grades = list(shown(player).filter(cells=cells).order_by("-started_at")[:LATEST])
    if not grades:
        return shapes.Coaching()
    # Of kinds that are equally common, this takes the one made last. Stored keys keep no order.
    commonest = Counter(
        fault for grade in grades for fault in sorted(grade.faults, key=grade.faults.get)[::-1]
    ).most_common(1)
    return shapes.Coaching(
        reviewed=len(grades),
        accuracy=round(statistics.fmean(grade.accuracy for grade in grades)),
        never_lost=sum(grade.is_never_lost_win for grade in grades),
        commonest=_habit(Fault(commonest[0][0]), grades) if commonest else None,
    )


def _habit(fault: Fault, grades: list[Grade]) -> shapes.Habit:
    examples = [grade for grade in grades if fault in grade.faults][:EXAMPLES]
    games = queries.games().in_bulk([grade.pk for grade in examples])
    return shapes.Habit(
        mistake=fault,
        name=wording.name_of(fault),
        lesson=wording.rule_for(fault),
        trend=[fault in grade.faults for grade in reversed(grades)],
        examples=[
            shapes.Example(game=game_shapes.game(games[grade.pk]), seq=grade.faults[fault])
            for grade in examples
            if grade.pk in games
        ],
    )
