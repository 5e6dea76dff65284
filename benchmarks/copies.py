"""The check for copies: whom it holds, and what it costs.

CATALOGUE names a file of JSON lines, each with a `deal` and a `line` that a person found. All other
wins and copies are simulated.
"""

import json
import os
import random
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measuring import idle_site, show
from game import Deal, Position, parse_line
from game.log import standing_moves
from snowberry.demo.own_wins import own_win
from snowberry.moderation.copies.index import Index, Mark
from snowberry.moderation.copies.likeness import Likeness, nearest_independent, nearest_source
from snowberry.moderation.copies.openings import solved_after_opening
from snowberry.moderation.copies.printed import AT_FIRST, printed_lines
from snowberry.moderation.copies.steps import Steps, steps_of
from snowberry.moderation.copies.trials import trial_wins
from solver import solve
from solver.analysis.difficulty import Level, estimate_difficulty
from tests.support.copying import disguised

FIELD = 10_000
COPIES = 200
SMALL_FIELD, SMALL_DEALS = 20, 40
WINS_ON_THE_DAY = 100_000
LONGEST_IN_A_LOAD = 75
DISGUISES = {
    "up to a fifth changed or added": lambda chance: (chance.uniform(0, 0.22), 0),
    "a whole fifth": lambda _: (0.2, 0),
    "up to a fifth, and neighbours swapped": lambda chance: (chance.uniform(0, 0.22), 2),
    "only reordered, thoroughly": lambda _: (0, 20),
}


class Field:
    """One deal's lines, entered as the site enters them."""

    def __init__(self, layout: Position) -> None:
        self.layout, self.index = layout, Index()
        self.steps: list[Steps] = []
        self.wins: list[list[str]] = []
        self.printed = [line.split() for line in sorted(printed_lines(layout, AT_FIRST)[0])]
        for line in self.printed:
            self._add(self._steps_of(line), Mark.SOURCE, Mark.TIMELESS)
        for trial in sorted(trial_wins(layout)):
            self._add(self._steps_of(trial.split()), Mark.INDEPENDENT)

    def check(self, line: Sequence[str]) -> Likeness:
        in_field = (self._steps_of(line), self.index, lambda at: {n: self.steps[n] for n in at})
        moves, independent = parse_line(" ".join(line)), nearest_independent(*in_field)
        found = (nearest_source(*in_field), solved_after_opening(self.layout, moves, independent))
        return min(each[0] for each in found if each)

    def fill(self, count: int, chance: random.Random) -> list[Likeness]:
        """Checks and enters the wins of honest players of every skill."""
        found = []
        for _ in range(count):
            self.wins.append(own_win(self.layout, chance.getrandbits(32), chance.random()))
            found.append(self.check(self.wins[-1]))
            steps = self._steps_of(self.wins[-1])
            self._add(steps, Mark.SOURCE, *([] if found[-1].is_suspect else [Mark.INDEPENDENT]))
        return found

    def copy(self, disguise: str, chance: random.Random) -> Likeness:
        """Half of the copies are of a printed line, and half of an earlier win."""
        line = chance.choice(chance.choice([self.printed, self.wins]))
        share, swaps = DISGUISES[disguise](chance)
        return self.check(
            standing_moves(disguised(self.layout, line, chance, min(share, 0.2), swaps))
        )

    def solve_after_opening(self, share: float, chance: random.Random) -> Likeness:
        """Makes up to ten moves of its own, and copies what the solver prints from there."""
        opening = own_win(self.layout, chance.getrandbits(32))[: chance.randint(1, 10)]
        position = self.layout.settled().after(parse_line(" ".join(opening)))
        ending = disguised(position, solve(position).notation.split(), chance, share, swaps=0)
        return self.check(opening + standing_moves(ending))

    def _steps_of(self, line: Sequence[str]) -> Steps:
        return steps_of(self.layout, parse_line(" ".join(line)))

    def _add(self, steps: Steps, *marks: Mark) -> None:
        self.index.add(steps, marks)
        self.steps.append(steps)


def honest_wins(number: str, count: int) -> list[list[str]]:
    """Returns wins for a load to play. It waits for each to rank, so none is like another."""
    field, chance, wins = Field(Deal.parse(number).layout()), random.Random(1), []
    while len(wins) < count:
        if not field.fill(1, chance)[0].is_suspect and len(field.wins[-1]) <= LONGEST_IN_A_LOAD:
            wins.append(field.wins[-1])
    return wins


def show_outcome(what: str, found: Sequence[Likeness], target: str = "") -> None:
    held = sum(each.is_a_copy for each in found)
    queued = sum(each.is_suspect for each in found) - held
    show(what, f"{held:,} of {len(found):,} held, {queued} more queued", target)


def check_people(path: Path) -> None:
    rows = map(json.loads, path.read_text().splitlines())
    found = [Field(Deal.parse(row["deal"]).layout()).check(row["line"].split()) for row in rows]
    show_outcome("People's wins", found, "none held")
    show("The nearest of them, as a multiple of the bar", f"{min(found).distance:.2f}")


def check_small_fields(chance: random.Random) -> None:
    fields = [Field(Deal(1000 + number).layout()) for number in range(SMALL_DEALS)]
    print(f" {SMALL_DEALS} deals of any level, with {SMALL_FIELD} honest wins each")
    show_outcome("Honest wins", [one for each in fields for one in each.fill(SMALL_FIELD, chance)])
    show_copies(fields, chance)


def check_large_field(chance: random.Random) -> None:
    deals = map(Deal, range(1000, 2000))
    deal = next(each for each in deals if estimate_difficulty(each.layout()).level == Level.EASY)
    field = Field(deal.layout())
    print(f" Deal {deal}, which is easy, with a par of {min(map(len, field.printed))}")
    show_outcome("Honest wins", field.fill(FIELD, chance), "under 1 in 1,000 held")
    show_copies([field], chance)


def show_copies(fields: Sequence[Field], chance: random.Random) -> None:
    for index, disguise in enumerate(DISGUISES):
        found = [fields[n % len(fields)].copy(disguise, chance) for n in range(COPIES)]
        show_outcome(f"Copies: {disguise}", found, "" if index else "95%")
    for share in (0, 0.2):
        found = [fields[n % len(fields)].solve_after_opening(share, chance) for n in range(COPIES)]
        show_outcome(f"Copies: solved after an opening, {share:.0%} changed", found)


def main() -> None:
    if path := os.environ.get("CATALOGUE"):
        check_people(Path(path))
    else:
        show("People's wins", "not run: set CATALOGUE")
    check_small_fields(random.Random(1))
    check_large_field(random.Random(1))
    for mode in ("embedded", "service"):
        with idle_site(mode) as site:
            cost = site.run(f"from benchmarks.copies_cost import *; print_cost({WINS_ON_THE_DAY})")
            print(f" {mode}\n ", cost)


if __name__ == "__main__":
    main()
