"""A game's faults: the moves, circles and undos that cost something, and which to tell of."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from game import Move, Position
from game.log import RESTART, Turn, is_move, kept_turns
from solver.analysis.choices import arrangement, circles
from solver.analysis.mistakes import Fault, Mistake, explain_cost, explain_loss, name_mistake
from solver.analysis.moments import MOST_OF_A_KIND, Moment, MomentKind
from solver.analysis.remarks import Code, Remark
from solver.analysis.stretches import LEADING, Stretch, costliest_first
from solver.analysis.survey import Survey
from solver.search import Verdict

WORTH_TELLING = 2
"""Moves, that a kind of fault must cost in all to be told apart from the leading stretches."""
_MOST_NAMED = 40
_MOST_KINDS = 4

_KINDS: dict[Fault | None, MomentKind] = {
    Fault.LAST_CELL: MomentKind.CELLS_FULL,
    Fault.NO_CELL_BACK: MomentKind.CELLS_FULL,
    Fault.SMALL_CARD: MomentKind.SMALL_CARD,
}


def slips(
    turns: Sequence[Turn], hinted: Collection[int], survey: Survey, is_over_par: bool
) -> list[Moment]:
    """Returns the faults in order. Only a win over par has any but dead ends that were left."""
    kept = kept_turns(turns)
    found = list(_dead_ends(turns, kept, survey))
    if is_over_par:
        rounds = circles([kept[0].before, *(turn.after for turn in kept)])
        left_out = {kept[index].seq for each in rounds for index in each} | set(hinted)
        costly = [turn for turn in kept if turn.seq not in left_out and survey.loss(turn) > 0]
        costly.sort(key=survey.loss, reverse=True)
        found += (_slow_move(turn, survey) for turn in costly[:_MOST_NAMED])
        found += (_circle(kept[each.start : each.stop], survey) for each in rounds)
        found += _undos(turns, survey)
    return sorted(found, key=lambda slip: slip.seq)


def costs_by_kind(found: Iterable[Moment]) -> Counter[Fault]:
    costs: Counter[Fault] = Counter()
    for slip in found:
        if slip.fault:
            costs[slip.fault] += slip.remark.extra_moves
    return costs


def worst_by_kind(found: Iterable[Moment]) -> dict[Fault, Moment]:
    return {slip.fault: slip for slip in sorted(found, key=_gravity) if slip.fault}


def tell(
    found: Sequence[Moment], stretches: Sequence[Stretch], turns: Sequence[Turn]
) -> tuple[list[Moment], list[Moment]]:
    """Returns the slips to tell of, explained, and all of the slips with the names so given.

    The worst of each leading stretch comes first. Dead ends follow, and then one case of any of
    the costliest kinds that is still untold.
    """
    chosen: list[Moment] = []
    for stretch in costliest_first(stretches):
        told = {each.fault for each in chosen}
        within = [slip for slip in found if stretch.holds(slip.seq)]
        if within and len(chosen) < LEADING:
            # Of equals, a kind that is new to this review teaches more.
            within.sort(key=lambda slip: slip.fault in told)
            chosen.append(max(within, key=_gravity))
    dead_ends = [slip for slip in found if slip.kind == MomentKind.WENT_BACK]
    chosen += [slip for slip in dead_ends[:MOST_OF_A_KIND] if slip not in chosen]
    explained = {slip.seq: _explained(slip, turns[slip.seq - 1]) for slip in chosen}
    told_of, worst = list(explained.values()), worst_by_kind(found)
    for kind, cost in costs_by_kind(found).most_common(_MOST_KINDS):
        slip, kinds = worst[kind], {each.fault for each in told_of}
        if cost >= WORTH_TELLING and kind not in kinds and slip.seq not in explained:
            # A closer look may find it to be of a kind that has been told.
            explained[slip.seq] = _explained(slip, turns[slip.seq - 1])
            told_of += [explained[slip.seq]] * (explained[slip.seq].fault not in kinds)
    renamed = [explained.get(slip.seq, slip) for slip in found]
    return _with_habits(told_of, renamed), renamed


def _gravity(slip: Moment) -> int:
    """A cost that is not proved counts for half."""
    return slip.remark.extra_moves * (1 if slip.remark.code == Code.SEEMS_SLOW else 2)


def _explained(slip: Moment, turn: Turn) -> Moment:
    if slip.remark.mistake is None:
        return slip
    explain = explain_loss if slip.kind == MomentKind.WENT_BACK else explain_cost
    mistake, line, _ = explain(turn.before, Move.parse(turn.action), slip.line)
    return _blamed(slip._replace(line=line), mistake)


def _with_habits(told: Iterable[Moment], found: Sequence[Moment]) -> list[Moment]:
    """The first that is told of each kind says how often the kind came, and what it cost in all."""
    costs, times = costs_by_kind(found), Counter(slip.fault for slip in found)
    moments = []
    for moment in told:
        if moment.fault and (cost := costs.pop(moment.fault, 0)):
            remark = replace(moment.remark, times=times[moment.fault], extra_in_all=cost)
            moment = moment._replace(remark=remark)
        moments.append(moment)
    return moments


def _blamed(slip: Moment, mistake: Mistake) -> Moment:
    is_dead_end = slip.kind == MomentKind.WENT_BACK
    kind = slip.kind if is_dead_end else _KINDS.get(mistake.fault, MomentKind.DETOUR)
    remark = replace(slip.remark, mistake=mistake)
    return slip._replace(kind=kind, remark=remark, fault=mistake.fault)


def _named(turn: Turn, kind: MomentKind, remark: Remark, survey: Survey) -> Moment:
    slip = Moment(turn.seq, kind, remark, survey[turn.before].line)
    return _blamed(slip, name_mistake(turn.before, Move.parse(turn.action), slip.line))


def _slow_move(turn: Turn, survey: Survey) -> Moment:
    proved = survey.proved_loss(turn)
    is_exact = survey.is_proved(turn.before) and survey.is_proved(turn.after)
    code = Code.COST_EXACTLY if is_exact else Code.COST_MOVES if proved else Code.SEEMS_SLOW
    remark = Remark(code, extra_moves=proved or survey.loss(turn))
    return _named(turn, MomentKind.DETOUR, remark, survey)


def _circle(turns: Sequence[Turn], survey: Survey) -> Moment:
    remark = Remark(Code.CIRCLE, moves=len(turns), extra_moves=len(turns))
    return Moment(
        turns[0].seq, MomentKind.DETOUR, remark, survey[turns[0].before].line, Fault.CIRCLE
    )


def _goings_back(turns: Sequence[Turn]) -> Iterator[tuple[list[Turn], list[Turn]]]:
    """Returns each run of undos and restarts, with the moves that stood before it."""
    line: list[Turn] = []
    for are_moves, group in itertools.groupby(turns, lambda turn: is_move(turn.action)):
        run = list(group)
        if are_moves:
            line += run
        elif run[-1].depth < len(line):
            yield run, line
            del line[run[-1].depth :]


def _dead_ends(turns: Sequence[Turn], kept: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    """Losing moves that were taken back, one for a position. Each costs all that was undone."""
    # A losing move that was played again was no escape, and the summary tells of it.
    reached = {arrangement(turn.after) for turn in kept}
    firsts: dict[Position, Turn] = {}
    costs: Counter[int] = Counter()
    for run, stood in _goings_back(turns):
        if survey[run[0].before].verdict != Verdict.LOST:
            continue
        winnable = (each for each in reversed(stood) if survey[each.before].length)
        losing = next(winnable, None)
        is_proved = losing and survey[losing.after].verdict == Verdict.LOST
        if losing and is_proved and arrangement(losing.after) not in reached:
            costs[firsts.setdefault(losing.before, losing).seq] += len(stood) - run[-1].depth
    for seq, cost in costs.most_common(_MOST_NAMED):
        remark = Remark(Code.WENT_BACK, extra_moves=cost)
        yield _named(turns[seq - 1], MomentKind.WENT_BACK, remark, survey)


def _undos(turns: Sequence[Turn], survey: Survey) -> Iterator[Moment]:
    """Going back from a position that could still be won. The moves undone still count.

    If they had led no nearer to the win and were given up, going back was right, and the fault is
    theirs. A move whose position the game reached again, as by a redo, was not given up.
    """
    last_reached = {arrangement(turn.after): turn.seq for turn in turns if is_move(turn.action)}
    for run, stood in _goings_back(turns):
        first, last = run[0], run[-1]
        undone, way_on = stood[last.depth :], survey[first.before]
        if way_on.verdict != Verdict.WINNABLE:
            continue
        redone = (each.depth for each in undone if last_reached[arrangement(each.after)] > last.seq)
        given_up = undone[max(redone, default=last.depth) - last.depth :]
        if given_up and way_on.length >= survey[given_up[0].before].length:
            remark = Remark(Code.FALSE_START, moves=len(given_up), extra_moves=len(undone))
            yield Moment(first.seq, MomentKind.TOOK_BACK, remark, fault=Fault.FALSE_START)
        else:
            is_restart = any(turn.action == RESTART for turn in run)
            code = Code.NEEDLESS_RESTART if is_restart else Code.NEEDLESS_UNDO
            remark = Remark(code, moves=len(undone), extra_moves=len(undone))
            yield Moment(first.seq, MomentKind.TOOK_BACK, remark, way_on.line, Fault.NEEDLESS_UNDO)
