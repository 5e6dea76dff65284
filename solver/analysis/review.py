"""The coach's review of a whole game: a closer grade, with what mattered most explained."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game import Line, Position
from game.log import is_move, kept_turns
from solver.analysis import faults, moments
from solver.analysis.choices import arrangement, onward
from solver.analysis.grade import Grade, grade
from solver.analysis.moments import Moment
from solver.analysis.plans import Plan, purpose
from solver.analysis.stretches import fit_to_par
from solver.analysis.survey import Effort
from solver.lines import check_win
from solver.search import Budget, Verdict

THOROUGH = Effort(width=150, nodes=1_300_000, seconds=5)
BUDGET = Budget(seconds=10)
"""For each search that the verdict rests on."""


class Review(NamedTuple):
    grade: Grade
    winning_line: Line
    """From the last position known to be winnable."""
    plan: Plan | None
    """What that line gains first, in a game that can still be won."""
    moments: list[Moment]
    """Faults, the costliest first, then praise, and then what is only worth knowing."""


def review(
    start: Position,
    log: Iterable[tuple[str, int]],
    par_line: str = "",
    hints: Mapping[int, str] | None = None,
    at_least: int = 0,
    budget: Budget = BUDGET,
) -> Review:
    """Takes what `grade` does."""
    found = grade(start, log, par_line, hints, at_least, budget, effort=THOROUGH)
    turns, outcome, stretches = found.turns, found.outcome, found.stretches
    trail = [start.settled(), *(turn.after for turn in kept_turns(turns))]
    last_chance = trail[outcome.last_winnable or 0]

    plan, line = None, found.loss.line if found.loss else ()
    if outcome.verdict == Verdict.WINNABLE:
        plan, line = purpose(last_chance, found.survey[last_chance].line)
    elif outcome.last_winnable is not None:
        line = line or found.survey[last_chance].line

    if stretches and par_line:
        moves = sum(is_move(turn.action) for turn in turns)
        stretches = fit_to_par(stretches, moves - len(par_line.split()))
    told, slips = faults.tell(found.slips, stretches, turns)
    told += _praise(found, trail)
    if trail[-1].is_won:
        told += _in_passing(found, told)

    lines = [(turns[each.seq - 1].before, each.line) for each in told]
    for position, win in [(last_chance, line), *lines]:
        if win:
            check_win(position, win)
    return Review(found._replace(slips=slips), line, plan, told)


def _praise(found: Grade, trail: list[Position]) -> Iterable[Moment]:
    """What was found by trying the others first earns none, and nor does any part of a circle."""
    kept = kept_turns(found.turns)
    standing = {turn.seq for turn in kept}
    undone = (turn for turn in found.turns if is_move(turn.action) and turn.seq not in standing)
    tried = {arrangement(turn.before) for turn in undone}
    unaided = (kept[index] for index in onward(trail) if kept[index].seq not in found.hinted)
    return moments.praise([t for t in unaided if arrangement(t.before) not in tried], found.survey)


def _in_passing(found: Grade, told: list[Moment]) -> list[Moment]:
    own = [turn for turn in kept_turns(found.turns) if turn.seq not in found.hinted]
    faulted = {(moment.seq, moment.kind) for moment in told}
    risks = (each for each in moments.risks(own) if (each.seq, each.kind) not in faulted)
    return [*moments.long_thinks(found.turns), *risks]
