"""A game's faults: moves and stretches that are proved to have cost something."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from game import Move
from game.log import RESTART, Turn, is_move
from solver.analysis.choices import arrangement, circles
from solver.analysis.mistakes import Fault, explain_cost, explain_loss
from solver.analysis.moments import MOST_OF_A_KIND, Moment, MomentKind
from solver.analysis.plans import purpose
from solver.analysis.remarks import Code, Remark
from solver.analysis.survey import Survey
from solver.search import Verdict

WORTH_TELLING = 2
"""Moves, that a kind of fault must cost in all unless the game has no greater one."""
_MOST_EXPLAINED = 16
_MOST_TOLD = 4
_COST_OF_VAGUENESS = 0.25
"""For each move in a stretch, so that the one chosen is no longer than it need be."""

_KINDS: dict[Fault | None, MomentKind] = {
    Fault.LAST_CELL: MomentKind.CELLS_FULL,
    Fault.NO_CELL_BACK: MomentKind.CELLS_FULL,
    Fault.SMALL_CARD: MomentKind.SMALL_CARD,
}


def throws_the_win_away(turn: Turn, survey: Survey) -> bool:
    verdicts = survey[turn.before].verdict, survey[turn.after].verdict
    return verdicts == (Verdict.WINNABLE, Verdict.LOST)


def escapes(undone: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    """Losing moves that were taken back: the first of them from each position."""
    firsts = {turn.before: turn for turn in reversed(undone) if throws_the_win_away(turn, survey)}
    for turn in sorted(firsts.values())[:MOST_OF_A_KIND]:
        found = explain_loss(turn.before, Move.parse(turn.action), survey[turn.before].line)
        remark = Remark(Code.WENT_BACK, mistake=found.mistake)
        yield Moment(turn.seq, MomentKind.WENT_BACK, remark, found.line, found.mistake.fault)


def wasted_moves(
    turns: Sequence[Turn], kept: Sequence[Turn], hinted: Collection[int], survey: Survey
) -> list[Moment]:
    """Returns, for a win, the worst case of each kind of fault, the costliest kind first."""
    rounds = circles([kept[0].before, *(turn.after for turn in kept)])
    left_out = {kept[index].seq for each in rounds for index in each} | set(hinted)
    own = [turn for turn in kept if turn.seq not in left_out]
    survey.prove_costs(own)

    kinds: defaultdict[Fault | None, list[Moment]] = defaultdict(list)
    for moment in (
        *_costly_moves(own, survey),
        *(_circle(kept[each.start : each.stop], survey) for each in rounds),
        *_undos(turns, survey),
    ):
        kinds[moment.fault].append(moment)
    found = sorted(map(_worst, kinds.values()), key=_worth, reverse=True)
    # A stretch names no fault, so it teaches less than any move that does.
    found += _slow_stretch(own, survey, _COST_OF_VAGUENESS)
    telling = [each for each in found if each.remark.extra_in_all >= WORTH_TELLING]
    return telling[:_MOST_TOLD] or found[:1] or _slow_stretch(own, survey, 0)


def _worth(moment: Moment) -> int:
    """A player knows of their circles and undos already, so those count for half."""
    return moment.remark.extra_in_all * (2 if moment.remark.mistake else 1)


def _worst(cases: Sequence[Moment]) -> Moment:
    def clarity(case: Moment) -> tuple[int, int]:
        plan = case.remark.mistake and case.remark.mistake.better
        return case.remark.extra_moves, -len(plan.steps) if plan else 0

    worst, in_all = max(cases, key=clarity), sum(case.remark.extra_moves for case in cases)
    return worst._replace(remark=replace(worst.remark, times=len(cases), extra_in_all=in_all))


def _costly_moves(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    for turn in sorted(filter(survey.cost, turns), key=survey.cost)[-_MOST_EXPLAINED:]:
        mistake, line, _ = explain_cost(
            turn.before, Move.parse(turn.action), survey[turn.before].line
        )
        remark = Remark(Code.COST_MOVES, mistake=mistake, extra_moves=survey.cost(turn))
        yield Moment(
            turn.seq, _KINDS.get(mistake.fault, MomentKind.DETOUR), remark, line, mistake.fault
        )


def _circle(turns: Sequence[Turn], survey: Survey) -> Moment:
    remark = Remark(Code.CIRCLE, moves=len(turns), extra_moves=len(turns))
    return Moment(
        turns[0].seq, MomentKind.DETOUR, remark, survey[turns[0].before].line, Fault.CIRCLE
    )


def _undos(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    """Going back from a position that could still be won. The moves undone still count.

    If they had led no nearer to the win and were given up, going back was right, and the fault is
    theirs. A move whose position the game reached again, as by a redo, was not given up.
    """
    last_reached = {arrangement(turn.after): turn.seq for turn in turns if is_move(turn.action)}
    line: list[Turn] = []
    for are_moves, group in itertools.groupby(turns, lambda turn: is_move(turn.action)):
        first, last = (stretch := list(group))[0], stretch[-1]
        if are_moves:
            line += stretch
            continue
        undone, way_on = line[last.depth :], survey[first.before]
        del line[last.depth :]
        if not undone or way_on.verdict != Verdict.WINNABLE:
            continue
        redone = (each.depth for each in undone if last_reached[arrangement(each.after)] > last.seq)
        given_up = undone[max(redone, default=last.depth) - last.depth :]
        if given_up and way_on.length >= survey[given_up[0].before].length:
            remark = Remark(Code.FALSE_START, moves=len(given_up), extra_moves=len(undone))
            yield Moment(first.seq, MomentKind.TOOK_BACK, remark, fault=Fault.FALSE_START)
        else:
            is_restart = any(turn.action == RESTART for turn in stretch)
            code = Code.NEEDLESS_RESTART if is_restart else Code.NEEDLESS_UNDO
            remark = Remark(code, moves=len(undone), extra_moves=len(undone))
            yield Moment(first.seq, MomentKind.TOOK_BACK, remark, way_on.line, Fault.NEEDLESS_UNDO)


def _slow_stretch(turns: Sequence[Turn], survey: Survey, vagueness: float) -> list[Moment]:
    """Returns the moves in a row whose proved cost most exceeds that of each alone."""
    best: tuple[float, int, int] = (0, 0, -1)
    start, spent = 0, 0.0
    for end, turn in enumerate(turns):
        follows = end > 0 and turns[end - 1].depth + 1 == turn.depth
        if not follows or spent <= survey[turns[start].before].length - survey[turn.before].length:
            start, spent = end, 0
        spent += 1 - survey.cost(turn) - vagueness
        unexplained = spent + survey.at_least(turn.after) - survey[turns[start].before].length
        if end > start and unexplained > best[0]:
            best = unexplained, start, end
    _, start, end = best
    if end < start:
        return []
    before, moves = survey[turns[start].before], end - start + 1
    cost = moves + survey.at_least(turns[end].after) - before.length
    plan, line = purpose(turns[start].before, before.line)
    goal = plan.goal if plan else None
    remark = Remark(Code.SLOW_STRETCH, goal=goal, moves=moves, extra_moves=cost, extra_in_all=cost)
    return [Moment(turns[start].seq, MomentKind.DETOUR, remark, line)]
