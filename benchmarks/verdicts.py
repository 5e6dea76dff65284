"""Exactness: against the published lists, and against Freecell Solver's exhaustive search."""

import random
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.measuring import show
from benchmarks.solver import solved
from game import Card, Deal, Move, Position, format_board
from snowberry.demo.playing import careless_move
from solver import Verdict, solve

PUBLISHED = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]
# `-l lg` alone prunes unsoundly, and can call a winnable board lost.
EXHAUSTIVE = "fc-solve -l lg -ni --method soft-dfs -to 01ABCDE -sp r:tf -sel -"
POSITIONS = 3000


def not_winnable(*arguments: str) -> tuple[list[int], int]:
    rest = [line for line in solved(*arguments) if line["verdict"] != Verdict.WINNABLE]
    lost = [Deal.parse(line["deal"]).number for line in rest if line["verdict"] == Verdict.LOST]
    return lost, len(rest) - len(lost)


def mid_game(seed: int) -> Position:
    chance = random.Random(seed)
    position = Deal(seed).layout().settled()
    for _ in range(chance.randint(2, 25)):
        if position.legal_moves():
            position = position.play(Move.parse(careless_move(position, chance)))
    return position


def minus_two() -> Position:
    """The deal that Microsoft's FreeCell hides under the number -2."""
    piles = [(ranks, suit) for ranks in ("AKQJT98", "765432") for suit in "SHDC"]
    return Position(tuple(tuple(Card.parse(r + suit) for r in ranks) for ranks, suit in piles))


def both_verdicts(position: Position) -> tuple[Verdict, Verdict]:
    board = format_board(position)
    said = subprocess.run(EXHAUSTIVE.split(), input=board, capture_output=True, text=True).stdout
    phrases = {"is solveable": Verdict.WINNABLE, "could not solve": Verdict.LOST}
    theirs = next((verdict for words, verdict in phrases.items() if words in said), Verdict.UNKNOWN)
    return solve(position).verdict, theirs


def main() -> None:
    lost, unknown = not_winnable("ms-1..1000000")
    show("ms-1..1000000", f"{len(lost)} lost, {unknown} unknown", "8, 0")
    show("The lost ones are the published ones", lost == PUBLISHED, "True")
    lost, unknown = not_winnable("ms-1..32000", "--cells", "3", "--memory", "4096")
    show("ms-1..32000 with three cells and 4 GB", f"{len(lost)} lost, {unknown} unknown", "199, 0")
    for name, position in (
        ("ms-94717719", Deal.parse("ms-94717719").layout()),
        ("-2", minus_two()),
    ):
        found = solve(position)
        show(f"Deal {name} in 256 MB", f"{found.verdict}, {found.nodes:,} positions", "decided")
    with ThreadPoolExecutor(2) as threads:
        pairs = Counter(threads.map(both_verdicts, map(mid_game, range(1, POSITIONS + 1))))
    for (ours, theirs), count in pairs.most_common():
        show(f"Mid-game positions: ours {ours}, the peer's {theirs}", count)
