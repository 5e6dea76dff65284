"""Grading a game: how it came out, its accuracy, where its moves went, and its kinds of mistake."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game import Move, Position, parse_line
from game.log import Turn, is_move, kept_turns, replay
from game.moves import CELLS
from solver.analysis import faults
from solver.analysis.accuracy import Weighing, accuracy, weigh
from solver.analysis.choices import Arrangement, arrangement
from solver.analysis.mistakes import Explanation, explain_loss
from solver.analysis.moments import Moment
from solver.analysis.remarks import Code, Remark, move_of
from solver.analysis.stretches import Stretch, find_stretches
from solver.analysis.survey import Effort, Survey
from solver.analysis.turning import bisect
from solver.lines import short_win
from solver.search import Budget, Solution, Stop, Verdict, solve

QUICK = Effort(width=70, nodes=220_000, seconds=1)
BUDGET = Budget(nodes=500_000)
"""For each search that the verdict rests on."""
_SHORTENING = Budget(nodes=40_000)


class Outcome(NamedTuple):
    """The part of a grade that takes only a few searches."""

    verdict: Verdict
    """Of the last position."""
    proved: bool
    """Whether no answer that this depends on was `unknown`."""
    last_winnable: int | None
    """How many moves in, the last position known to be winnable is."""
    losing_seq: int | None
    """Of the game just after the move that is proved to have lost it."""
    summary: Remark


class Grade(NamedTuple):
    outcome: Outcome
    loss: Explanation | None
    """Of the move that lost the game for good."""
    accuracy: int | None
    """By the par that was given, or else by the shortest win found."""
    weight: int
    """What accuracy divides by, or 0 if the game has none."""
    moves_left: int
    """From the last position known to be winnable. Neither this nor the weight depends on par."""
    never_lost: bool | None
    losing_moves: list[int]
    """The seq after each move that threw the win away, undone ones too."""
    needed: list[Solution]
    """The shortest win found at each seq, from 0."""
    stretches: list[Stretch]
    """Only a win has any."""
    slips: list[Moment]
    """Every fault that was found, in order. Each is named, and none is explained."""
    turns: list[Turn]
    hinted: set[int]
    """The seq after each move that followed a hint."""
    survey: Survey


def find_outcome(
    start: Position, turns: Sequence[Turn], budget: Budget, stop: Stop = None
) -> Outcome:
    kept = kept_turns(turns)
    trail = [start.settled(), *(turn.after for turn in kept)]
    verdict, proved, last = bisect(trail, lambda at: solve(at, budget, stop=stop).verdict)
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


def grade(
    start: Position,
    log: Iterable[tuple[str, int]],
    par_line: str = "",
    hints: Mapping[int, str] | None = None,
    at_least: int = 0,
    budget: Budget = BUDGET,
    *,
    effort: Effort | None = None,
    stop: Stop = None,
) -> Grade:
    """`par_line`, if given, must win from `start`, and `at_least` is a proved bound on any win.

    `hints` are the moves advised, by their seq. The answer is of no use once `stop` is true.
    """
    turns = list(replay(start, log))
    trail = [start.settled(), *(turn.after for turn in kept_turns(turns))]
    outcome = find_outcome(start, turns, budget, stop)
    last = outcome.last_winnable
    last_chance, is_won = trail[last or 0], trail[-1].is_won
    has_accuracy = outcome.proved and last is not None
    weighing = weigh(turns, last or 0, stop) if has_accuracy else Weighing(0, [], {})

    known = weighing.searched | _known(trail, outcome, budget)
    moves_left = known[last_chance].length
    if par_line and (trail[0] not in known or len(par_line.split()) < known[trail[0]].length):
        known[trail[0]] = Solution(Verdict.WINNABLE, par_line)
    survey = Survey(trail[0], turns, known, effort or QUICK, stop)
    survey.note_bound(trail[0], at_least)
    stretches = find_stretches(turns, survey) if is_won and turns else []

    loss, hinted = None, _hinted(turns, hints or {})
    moves = [turn for turn in turns if is_move(turn.action)]
    par = len(par_line.split()) or survey[trail[0]].length
    if outcome.losing_seq:
        losing = Move.parse(turns[outcome.losing_seq - 1].action)
        loss = explain_loss(last_chance, losing, survey[last_chance].line)
        outcome = outcome._replace(summary=Remark(Code.CLOSED_LAST_WAY, mistake=loss.mistake))
    elif is_won and (len(hinted) == len(moves) or len(moves) <= par):
        code = Code.WON_ON_HINTS if len(hinted) == len(moves) else Code.WON_IN_PAR
        outcome = outcome._replace(summary=Remark(code))
    return Grade(
        outcome,
        loss,
        accuracy(par - moves_left, weighing.weight),
        weighing.weight,
        moves_left,
        _never_lost(trail[0], moves, survey),
        [turn.seq for turn in weighing.losing],
        [survey[position] for position in (trail[0], *(turn.after for turn in turns))],
        stretches,
        faults.slips(turns, hinted, survey, is_over_par=outcome.summary.code == Code.WON),
        turns,
        hinted,
        survey,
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
