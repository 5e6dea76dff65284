"""Hints and reviews over varied games, from request to answer, on an idle embedded server."""

import random
import time
from collections import Counter, defaultdict
from typing import Any

from benchmarks.measuring import idle_site, show, spread
from game import Deal, Move, Position
from game.log import Play
from snowberry.demo.playing import careless_move, simulate
from solver import Budget, Verdict, solve
from tests.support.visitors import Visitor, hear

GAMES = 250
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
    return [step.do for step in simulate(start, chance, skill=chance.random())]


def ask(player: Visitor, game: dict[str, Any], topic: str) -> tuple[float, float, dict[str, Any]]:
    """The seconds until the verdict and until the whole answer, and that answer."""
    with player.socket(f"games/{game['id']}/") as socket:
        hear(socket)
        began = time.perf_counter()
        first = answer = player.ok("POST", f"games/{game['id']}/{topic}/")
        until_first = time.perf_counter() - began
        if answer["status"] == "pending":
            answer = hear(socket, topic)
        until_whole = time.perf_counter() - began
        return until_first if first["verdict"] else until_whole, until_whole, answer


def main() -> None:
    times, counts = defaultdict(list), Counter()
    with idle_site("embedded") as site:
        player = site.visitor()
        dealt = [player.deal(str(1 + index % DEALS)) for index in range(GAMES)]
        site.wait_until_idle()
        site.sql("UPDATE deals_deal SET is_par_final = true, proof_asked_at = NULL")
        for index, game in enumerate(dealt):
            chance = random.Random(index)
            style = (careless, ordinary, careless, ordinary, meandering)[
                (index + index // DEALS) % 5
            ]
            actions = style(Deal.parse(game["deal"]).layout(), chance)[:500]
            pause = chance.randrange(len(actions))
            game = player.act(game, *actions[:pause])
            seconds, _, hint = ask(player, game, "hint")
            times["hint"].append(seconds)
            game = player.act(game, *actions[pause:])
            verdict, whole, review = ask(player, game, "review")
            counts["unknown"] += (hint["verdict"] == Verdict.UNKNOWN) + (not review["proved"])
            if game["status"] == "won":
                times["won"].append(whole)
            elif review["losing_seq"]:
                times["losing move"].append(verdict)
                times["explanation"].append(whole)
                counts["reason"] += bool(review["why"] and review["mistake"])
    report(times, counts)


def report(times: dict[str, list[float]], counts: Counter[str]) -> None:
    lost = len(times["losing move"])
    show(f"A hint ({len(times['hint'])})", spread(times["hint"]), "p95 50 ms")
    show(f"The losing move ({lost})", spread(times["losing move"]), "p95 100 ms")
    show("With its explanation", spread(times["explanation"]))
    show("Lost games with a dead end and a named mistake", f"{counts['reason']} of {lost}", "90%")
    show(f"A win's full review ({len(times['won'])})", spread(times["won"]), "p95 3,000 ms")
    show(f"Unknown or unproved, of {2 * GAMES:,} answers", counts["unknown"], "0.1%")
