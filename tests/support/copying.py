"""Simulated cheats, who play another's line in disguise."""

from game import Move, parse_line
from game.moves import CELLS, COLUMNS
from game.words import CardMove
from snowberry.demo.own_wins import careless_move
from snowberry.moderation.copies.trials import quick_plan
from solver.analysis.choices import arrangement

_TRIES = 25


def disguised(start, line, chance, share=0.2, swaps=1):
    """Returns the line's actions with up to `share` of its moves changed or added.

    On top of that, other cells and empty columns are used, and some moves are undone or go round in
    a circle. Independent neighbours are swapped, in `swaps` tries for each move.
    """
    start = start.settled()
    moves = list(map(CardMove.of, start.trail(parse_line(" ".join(line))), map(Move.parse, line)))
    allowed = int(share * len(moves))
    if chance.random() < 0.25:
        moves, allowed = _with_another_ending(start, moves, allowed, chance)
    for _ in range(allowed):
        moves = _with_one_change(start, moves, chance)
    return _written(start, _reordered(start, moves, swaps, chance), chance)


def _follow(position, moves):
    """Returns the positions along the moves, or None unless they are legal and win."""
    trail = [position]
    for each in moves:
        if (move := each.on(trail[-1])) is None:
            return None
        trail.append(trail[-1].play(move))
    return trail if trail[-1].is_won else None


def _with_another_ending(start, moves, allowed, chance):
    kept = len(moves) - allowed
    position = _follow(start, moves)[kept]
    ending = parse_line(" ".join(quick_plan(position, chance, is_short=True)))
    if not 0 < len(ending) <= allowed:
        return moves, allowed
    return moves[:kept] + list(map(CardMove.of, position.trail(ending), ending)), 0


def _with_one_change(start, moves, chance):
    """A move is replaced by another of the same card, or a move is added."""
    trail, is_added = _follow(start, moves), chance.random() < 0.4
    for tried in range(2 * _TRIES):
        is_added ^= tried == _TRIES
        at = chance.randrange(len(moves))
        others = dict.fromkeys(CardMove.of(trail[at], move) for move in trail[at].legal_moves())
        del others[moves[at]]
        if fitting := [each for each in others if is_added or each.card == moves[at].card]:
            rest = [chance.choice(fitting), *moves[at + (not is_added) :]]
            if _follow(trail[at], rest):
                return moves[:at] + rest
    return moves


def _reordered(start, moves, swaps, chance):
    trail = _follow(start, moves)
    for _ in range(swaps * len(moves)):
        at = chance.randrange(len(moves) - 1)
        first, second = moves[at + 1], moves[at]
        move = first.on(trail[at])
        then = move and second.on(between := trail[at].play(move))
        if then and arrangement(between.play(then)) == arrangement(trail[at + 2]):
            moves = [*moves[:at], first, second, *moves[at + 2 :]]
            trail[at + 1] = between
    return moves


def _written(position, moves, chance):
    actions = []
    for each in moves:
        tried = careless_move(position, chance) if chance.random() < 0.1 else None
        if tried and not position.play(Move.parse(tried)).is_won:
            actions += [tried, "undo"]
        move = each.on(position)
        if each.to in ("cell", "empty_column"):
            places = (CELLS, position.cells) if each.to == "cell" else (COLUMNS, position.columns)
            free = [name for name, held in zip(*places, strict=False) if not held]
            *passed, target = chance.sample(free, min(len(free), 1 + (chance.random() < 0.2)))
            if passed and each.count == 1 and position.play(move).home == position.home:
                idle = Move(move.source, passed[0])
                actions.append(str(idle))
                position, move = position.play(idle), Move(passed[0], target)
            else:
                move = Move(move.source, target, move.count)
        actions.append(str(move))
        position = position.play(move)
    return actions
