"""Computer rivals. A whole game is planned as its deal is drawn, and then follows the clock."""

import random
from itertools import accumulate, pairwise

from game import Line, Position, parse_line
from snowberry.deals.models import Deal
from snowberry.races.models import Entry, LockedRace, Pace, Race
from snowberry.races.queries import field_of
from solver import Budget, Verdict
from solver.lines import short_win

SECONDS_A_DEAL: dict[str, int] = {"gentle": 420, "steady": 240, "brisk": 120}
SPREAD = 0.25
"""A game takes up to this share more or less than its pace says."""
RIVALS = 3

_SEARCH = Budget(nodes=500)
"""It is small, since the race is locked meanwhile."""
_LONGEST_DETOUR = 15
_FIRST_LOOK = 4
"""The first move takes the thought of this many others."""


def enter(race: Race, pace: Pace) -> None:
    Entry.objects.bulk_create(
        Entry(race=race, nickname=str(number + 1), pace=pace) for number in range(RIVALS)
    )


def plan(race: LockedRace, deal: Deal) -> None:
    """Adds the next deal to the script of each computer."""
    for computer in field_of(race).exclude(pace=""):
        chance = random.Random(f"{deal.pk} {computer.nickname}")
        start = deal.layout.settled()
        line = _own_way(start, parse_line(deal.line), chance)
        homes = [position.cards_home for position in start.trail(line)]
        dealt_ms = computer.script[-1][-1][0] if computer.script else 0
        times = _times(homes, SECONDS_A_DEAL[computer.pace], chance)
        moves = zip(times, line, homes[1:], strict=True)
        computer.script.append([[dealt_ms + ms, str(move), home] for ms, move, home in moves])
        computer.save(update_fields=["script"])


def _own_way(start: Position, proved: Line, chance: random.Random) -> Line:
    """It leaves the proved line early with a move of its own, if it can still win after that."""
    opening = proved[: chance.randrange(len(proved) // 4 + 1)]
    opening += (chance.choice(start.after(opening).legal_moves()),)
    rest = short_win(start.after(opening), _SEARCH, _SEARCH)
    own = opening + rest.line
    is_sound = rest.verdict == Verdict.WINNABLE and len(own) <= len(proved) + _LONGEST_DETOUR
    return own if is_sound else proved


def _times(homes: list[int], seconds: int, chance: random.Random) -> list[int]:
    """Returns the ms of each move. The first look is long, and thought shortens towards the end."""
    thought = [chance.lognormvariate(0, 0.7) / (1 + home / 13) for home, _ in pairwise(homes)]
    thought[0] += _FIRST_LOOK
    scale = 1000 * seconds * chance.uniform(1 - SPREAD, 1 + SPREAD) / sum(thought)
    return [round(scale * so_far) for so_far in accumulate(thought)]
