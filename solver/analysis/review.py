"""The coach's review of a whole game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import Position, parse_line
from game.log import Turn, kept_turns, replay
from game.moves import CELLS
from game.words import CardMove
from solver.analysis.moments import Moment, find_moments
from solver.analysis.remarks import Code, Remark, blame
from solver.analysis.survey import Survey, survey
from solver.analysis.turning import TurningPoint, find_turning_point
from solver.lines import BrokenLine
from solver.search import Budget, Solution, Verdict

BUDGET = Budget(seconds=10)
"""For each search that the verdict rests on."""
SURVEY_SECONDS = 5.0


class Review(NamedTuple):
    turning: TurningPoint
    losing_seq: int | None
    """Of the game just after the move that is proved to have lost it."""
    summary: Remark
    advice: Remark | None
    """What would have kept the win open. Apart, so that a player can try first."""
    needed: list[Solution]
    """The shortest win found at each seq, from 0."""
    moments: list[Moment]


def review(
    start: Position, log: Iterable[tuple[str, int]], par_line: str = "", budget: Budget = BUDGET
) -> Review:
    """`par_line`, if given, must win from `start` with the cells that it has."""
    turns = list(replay(start, log))
    kept = kept_turns(turns)
    trail = [start.settled(), *(turn.after for turn in kept)]
    turning = find_turning_point(trail, budget)
    known = _known(trail, turning)
    if par_line:
        known[trail[0]] = Solution(Verdict.WINNABLE, par_line)
    found = survey(trail[0], turns, known, SURVEY_SECONDS)

    moments = find_moments(turns, found) if trail[-1].is_won else []
    for moment in moments:
        if moment.line and not turns[moment.seq - 1].before.after(parse_line(moment.line)).is_won:
            raise BrokenLine(moment.line)

    losing, advice = None, None
    if turning.verdict == Verdict.LOST and turning.last_winnable is not None:
        better = CardMove.of(trail[turning.last_winnable], parse_line(turning.winning_line)[0])
        advice = Remark(Code.BETTER_MOVE, better)
        losing = kept[turning.last_winnable] if turning.proved else None
    return Review(
        turning,
        losing.seq if losing else None,
        _summary(start, trail[-1], turning, losing),
        advice,
        [found[position] for position in (trail[0], *(turn.after for turn in turns))],
        moments,
    )


def _known(trail: Sequence[Position], turning: TurningPoint) -> Survey:
    """What the turning point settles already, so that the survey agrees with it."""
    known: Survey = {}
    first_beyond = 0
    if turning.last_winnable is not None:
        first_beyond = turning.last_winnable + 1
        known[trail[turning.last_winnable]] = Solution(Verdict.WINNABLE, turning.winning_line)
    beyond = turning.verdict if turning.proved else Verdict.UNKNOWN
    known |= dict.fromkeys(trail[first_beyond:], Solution(beyond))
    if turning.verdict == Verdict.LOST:
        known[trail[-1]] = Solution(Verdict.LOST)
    return known


def _summary(start: Position, last: Position, turning: TurningPoint, losing: Turn | None) -> Remark:
    if last.is_won:
        return Remark(Code.WON)
    if turning.verdict == Verdict.WINNABLE:
        return Remark(Code.STILL_WINNABLE)
    if losing:
        return blame(losing)
    if turning.proved:
        return Remark(Code.DEAL_UNWINNABLE if _is_as_dealt(start) else Code.START_UNWINNABLE)
    if turning.verdict == Verdict.LOST:
        return Remark(Code.LOSING_MOVE_UNKNOWN)
    return Remark(Code.OUT_OF_BUDGET)


def _is_as_dealt(start: Position) -> bool:
    heights = [len(column) for column in start.columns]
    return len(start.cells) == len(CELLS) and heights == [7, 7, 7, 7, 6, 6, 6, 6]
