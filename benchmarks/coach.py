"""Hints and reviews over 500 varied games, from request to push, on an idle embedded server."""

import random
import time
from collections import defaultdict
from typing import Any

from benchmarks.measuring import idle_site, show, spread
from game import Deal, Move, Position
from game.log import Play
from snowberry.demo.playing import careless_move, simulate
from solver import Budget, Verdict, solve
from tests.support.visitors import Visitor, hear

GAMES = 500
DEALS = 125


def careless(start: Position, chance: random.Random) -> list[str]:
    """Some good moves, and then anything."""
    play = Play(start, solve(start).notation.split()[: chance.randint(0, 15)])
    while len(play.line) < 60 and play.position.legal_moves():
        play.do(careless_move(play.position, chance))
    return play.line


def meandering(start: Position, chance: random.Random) -> list[str]:
    """A win of at least 150 moves."""
    play = Play(start)
    while len(play.line) + (rest := solve(play.position)).length < 150:
        move = careless_move(play.position, chance)
        after = play.position.play(Move.parse(move))
        if after.cards_home < 30 and solve(after, Budget(nodes=3000)).length:
            play.do(move)
        elif chance.random() < 0.05:
            play.do(rest.notation.split()[0] if rest.length > 15 else "restart")
    return play.line + rest.notation.split()


def ordinary(start: Position, chance: random.Random) -> list[str]:
    return simulate(start, chance, skill=chance.random())


def ask(player: Visitor, game: dict[str, Any], topic: str) -> tuple[float, dict[str, Any]]:
    with player.socket(f"games/{game['id']}/") as socket:
        hear(socket)
        began = time.perf_counter()
        answer = player.ok("POST", f"games/{game['id']}/{topic}/")
        if answer["status"] == "pending":
            answer = hear(socket, topic)
        return time.perf_counter() - began, answer


def main() -> None:
    times, unknown = defaultdict(list), 0
    with idle_site("embedded") as site:
        player = site.visitor()
        dealt = [player.deal(str(1 + index % DEALS)) for index in range(GAMES)]
        site.wait_until_idle()
        for index, game in enumerate(dealt):
            chance = random.Random(index)
            style = (careless, ordinary, careless, ordinary, meandering)[
                (index + index // DEALS) % 5
            ]
            actions = style(Deal.parse(game["deal"]).layout(), chance)[:500]
            pause = chance.randrange(len(actions))
            game = player.act(game, *actions[:pause])
            seconds, hint = ask(player, game, "hint")
            times["hint"].append(seconds)
            game = player.act(game, *actions[pause:])
            seconds, review = ask(player, game, "review")
            times["won" if game["status"] == "won" else "unfinished"].append(seconds)
            unknown += (hint["verdict"] == Verdict.UNKNOWN) + (not review["proved"])
    show(f"A hint ({len(times['hint'])})", spread(times["hint"]), "p95 50 ms")
    show(
        f"Verdict and losing move ({len(times['unfinished'])})",
        spread(times["unfinished"]),
        "p95 500 ms",
    )
    show(f"A win's full review ({len(times['won'])})", spread(times["won"]), "p95 3,000 ms")
    show(f"Unknown or unproved, of {2 * GAMES:,} answers", unknown, "0.1%")
