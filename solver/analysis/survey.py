"""The shortest win found from every position that a game passed through."""

import time
from collections.abc import Sequence

from game import Position
from game.log import Turn, is_move
from solver.search import Budget, Solution, Verdict, shorten, solve

Survey = dict[Position, Solution]

_UNKNOWN = Solution(Verdict.UNKNOWN)
_DECIDING = Budget(nodes=300_000)
_SHORTENING = Budget(nodes=8_000)


def survey(start: Position, turns: Sequence[Turn], known: Survey, seconds: float) -> Survey:
    """Adds to what is `known`. Positions that there was no time for are `unknown`."""
    deadline = time.monotonic() + seconds
    found = dict(known)

    def look_at(position: Position, inherited: Solution | None) -> None:
        if position in found:
            return
        if time.monotonic() > deadline:
            found[position] = inherited or _UNKNOWN
        else:
            found[position] = shorten(
                position, inherited or solve(position, _DECIDING), _SHORTENING
            )

    look_at(start, None)
    for turn in turns:
        look_at(turn.after, _inherited(found[turn.before], turn.action))
    # The player's own continuation is a line too, and sometimes the best one known.
    for turn in reversed(turns):
        before, after = found[turn.before], found[turn.after]
        can_follow = is_move(turn.action) and after.verdict == Verdict.WINNABLE
        if can_follow and (before.verdict != Verdict.WINNABLE or after.length + 1 < before.length):
            found[turn.before] = Solution(after.verdict, f"{turn.action} {after.notation}".strip())
    return found


def _inherited(before: Solution, action: str) -> Solution | None:
    """What follows without a search: lost stays lost, and a line's rest still wins."""
    if is_move(action) and before.verdict == Verdict.LOST:
        return before
    first, _, rest = before.notation.partition(" ")
    if action == first:
        return Solution(Verdict.WINNABLE, rest)
    return None
