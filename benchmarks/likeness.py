"""The guard on ranked deals: whether it refuses an ordinary position, and how long it holds."""

import random
from collections.abc import Iterator

from benchmarks.measuring import show
from game import Deal, Move, Position
from snowberry.demo.playing import careless_move
from snowberry.fairplay.likeness import comes_from
from solver import Budget, Verdict, shorten, solve

POSITIONS = 100_000
RESERVED = 4
GAMES = 300


def winning_trail(number: int, shortening: int = 0) -> list[Position]:
    layout = Deal(number).layout()
    found = shorten(layout, solve(layout), Budget(nodes=shortening))
    return layout.settled().trail(found.line)[:-1] if found.verdict == Verdict.WINNABLE else []


def ordinary_positions(chance: random.Random) -> Iterator[Position]:
    """From each deal: as dealt, two points of a win, and a careless move on from each of those."""
    for number in range(1, POSITIONS):
        if trail := winning_trail(number):
            yield trail[0]
            for position in chance.choices(trail, k=2):
                yield position
                yield position.play(Move.parse(careless_move(position, chance)))


def main() -> None:
    chance, refused = random.Random(1), 0
    for index, position in zip(range(POSITIONS), ordinary_positions(chance), strict=False):
        if index % 100 == 0:
            numbers = chance.sample(range(POSITIONS, 10**9), RESERVED)
            reserved = [Deal(number).layout() for number in numbers]
        refused += any(comes_from(position, layout) for layout in reserved)
    show(f"Refused by mistake, of {index + 1:,}", refused, "0")
    trails = {number: winning_trail(number, 20_000) for number in range(1, GAMES + 1)}
    for moves in (5, 10, 15, 20, 25, 30):
        caught = [
            comes_from(trail[moves], Deal(number).layout())
            for number, trail in trails.items()
            if len(trail) > moves
        ]
        show(f"Recognised {moves} moves into a short win", f"{sum(caught) / len(caught):.0%}")
