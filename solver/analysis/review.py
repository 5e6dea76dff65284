"""The coach's review of a whole game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game import Line, Move, Position, parse_line
from game.log import Turn, is_move, kept_turns, replay
from game.moves import CELLS
from solver.analysis import faults, moments
from solver.analysis.accuracy import accuracy, weight_of
from solver.analysis.choices import Arrangement, arrangement, onward
from solver.analysis.mistakes import explain_loss
from solver.analysis.moments import Moment
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark, move_of
from solver.analysis.survey import Survey
from solver.analysis.turning import bisect
from solver.lines import BrokenLine, short_win
from solver.search import Budget, Solution, Verdict, solve

BUDGET = Budget(seconds=10)
"""For each search that the verdict rests on."""
SURVEY_SECONDS = 5.0
_SHORTENING = Budget(nodes=40_000)


class Outcome(NamedTuple):
    """The part of a review that takes only a few searches."""

    verdict: Verdict
    """Of the last position."""
    proved: bool
    """Whether no answer that this depends on was `unknown`."""
    last_winnable: int | None
    """How many moves in, the last position known to be winnable is."""
    losing_seq: int | None
    """Of the game just after the move that is proved to have lost it."""
    summary: Remark


class Review(NamedTuple):
    outcome: Outcome
    winning_line: Line
    """From the last position known to be winnable."""
    dead_end: DeadEnd | None
    """After the losing move."""
    needed: list[Solution]
    """The shortest win found at each seq, from 0."""
    moments: list[Moment]
    accuracy: int | None
    """By the par that was given, or else by the shortest win found."""
    weight: int
    """What accuracy divides by, or 0 if the game has none."""
    moves_left: int
    """From the last position known to be winnable. Neither this nor the weight depends on par."""
    never_lost: bool | None


def find_outcome(start: Position, turns: Sequence[Turn], budget: Budget) -> Outcome:
    kept = kept_turns(turns)
    trail = [start.settled(), *(turn.after for turn in kept)]
    verdict, proved, last = bisect(trail, lambda position: solve(position, budget).verdict)
    if verdict == Verdict.LOST and proved and last is not None:
        blame = Remark(Code.CLOSED_LAST_WAY, move_of(kept[last]))
        return Outcome(verdict, proved, last, kept[last].seq, blame)
    if verdict == Verdict.WINNABLE:
        code = Code.WON if trail[-1].is_won else Code.STILL_WINNABLE
    elif proved:
        code = Code.DEAL_UNWINNABLE if _is_as_dealt(start) else Code.START_UNWINNABLE
    else:
        code = Code.LOSING_MOVE_UNKNOWN if verdict == Verdict.LOST else Code.OUT_OF_BUDGET
    return Outcome(verdict, proved, last, None, Remark(code))


def review(
    start: Position,
    log: Iterable[tuple[str, int]],
    par_line: str = "",
    hints: Mapping[int, str] | None = None,
    budget: Budget = BUDGET,
) -> Review:
    """`par_line`, if given, must win from `start`. `hints` are the moves advised, by their seq."""
    turns = list(replay(start, log))
    moves, kept = [turn for turn in turns if is_move(turn.action)], kept_turns(turns)
    trail = [start.settled(), *(turn.after for turn in kept)]
    outcome = find_outcome(start, turns, budget)
    known = _known(trail, outcome, budget)
    last_chance = trail[outcome.last_winnable or 0]
    moves_left = known[last_chance].length
    if par_line and (trail[0] not in known or len(par_line.split()) < known[trail[0]].length):
        known[trail[0]] = Solution(Verdict.WINNABLE, par_line)
    survey = Survey(trail[0], turns, known, SURVEY_SECONDS)

    line, dead_end = survey[last_chance].line if outcome.last_winnable is not None else (), None
    if outcome.losing_seq:
        losing = Move.parse(turns[outcome.losing_seq - 1].action)
        mistake, line, dead_end = explain_loss(last_chance, losing, line)
        outcome = outcome._replace(summary=Remark(Code.CLOSED_LAST_WAY, mistake=mistake))

    hinted = _hinted(turns, hints or {})
    par = len(par_line.split()) or survey[trail[0]].length
    if trail[-1].is_won and (len(hinted) == len(moves) or len(moves) <= par):
        code = Code.WON_ON_HINTS if len(hinted) == len(moves) else Code.WON_IN_PAR
        outcome = outcome._replace(summary=Remark(code))
    found = _moments(turns, trail, hinted, survey, may_be_faulted=outcome.summary.code == Code.WON)

    lines = [(turns[each.seq - 1].before, each.line) for each in found]
    for position, win in [(last_chance, line), *lines]:
        if win and not position.after(win).is_won:
            raise BrokenLine(win)
    last = outcome.last_winnable
    weight = weight_of(turns, last) if outcome.proved and last is not None else 0
    return Review(
        outcome,
        line,
        dead_end,
        [survey[position] for position in (trail[0], *(turn.after for turn in turns))],
        found,
        accuracy(par - moves_left, weight),
        weight,
        moves_left,
        _never_lost(trail[0], moves, survey),
    )


def _known(trail: Sequence[Position], outcome: Outcome, budget: Budget) -> dict[Position, Solution]:
    """Returns what the outcome settles already, so that the survey agrees with it."""
    last = outcome.last_winnable
    beyond = outcome.verdict if outcome.proved else Verdict.UNKNOWN
    known = dict.fromkeys(trail[0 if last is None else last + 1 :], Solution(beyond))
    if outcome.verdict == Verdict.LOST:
        known[trail[-1]] = Solution(Verdict.LOST)
    if last is not None:
        known[trail[last]] = short_win(trail[last], budget, _SHORTENING)
    return known


def _hinted(turns: Sequence[Turn], hints: Mapping[int, str]) -> set[int]:
    """Returns the seq of each move that followed a hint for its position, in whichever cell."""
    advised: set[tuple[Arrangement, Arrangement]] = {
        (arrangement(turn.before), arrangement(turn.before.after(parse_line(hints[turn.seq - 1]))))
        for turn in turns
        if turn.seq - 1 in hints
    }
    return {
        turn.seq
        for turn in turns
        if is_move(turn.action) and (arrangement(turn.before), arrangement(turn.after)) in advised
    }


def _moments(
    turns: Sequence[Turn],
    trail: Sequence[Position],
    hinted: set[int],
    survey: Survey,
    may_be_faulted: bool,
) -> list[Moment]:
    """Faults, the most telling first, then praise, and then what is only worth knowing."""
    kept = kept_turns(turns)
    standing = {turn.seq for turn in kept}
    undone = [turn for turn in turns if is_move(turn.action) and turn.seq not in standing]
    # A losing move that was played again was no escape, and the summary tells of it.
    reached = {arrangement(turn.after) for turn in kept}
    given_up = [turn for turn in undone if arrangement(turn.after) not in reached]
    found = list(faults.escapes(given_up, survey))
    if may_be_faulted:
        found += faults.wasted_moves(turns, kept, hinted, survey)
    # What was found by trying the others first earns no praise, and nor does any part of a circle.
    tried = {arrangement(turn.before) for turn in undone}
    ahead = (kept[index] for index in onward(trail))
    unaided = [each for each in ahead if each.seq not in hinted]
    found += moments.praise([t for t in unaided if arrangement(t.before) not in tried], survey)
    if trail[-1].is_won:
        own = [turn for turn in kept if turn.seq not in hinted]
        told = {(moment.seq, moment.kind) for moment in found}
        found += moments.long_thinks(turns)
        found += (each for each in moments.risks(own) if (each.seq, each.kind) not in told)
    return found


def _never_lost(start: Position, moves: Sequence[Turn], survey: Survey) -> bool | None:
    verdicts = {survey[turn.after].verdict for turn in moves}
    if survey[start].verdict != Verdict.WINNABLE:
        return None
    if Verdict.LOST in verdicts:
        return False
    return None if Verdict.UNKNOWN in verdicts else True


def _is_as_dealt(start: Position) -> bool:
    heights = [len(column) for column in start.columns]
    return len(start.cells) == len(CELLS) and heights == [7, 7, 7, 7, 6, 6, 6, 6]
