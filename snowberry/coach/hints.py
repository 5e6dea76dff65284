"""Hints: the next move of one short winning line."""

from game import Move
from game.words import describe
from snowberry.coach import shapes
from snowberry.coach.models import Guide
from snowberry.play.models import Game
from solver import Budget, Solution, Verdict
from solver.lines import short_win

IN_THE_REQUEST = Budget(nodes=20_000)
IN_A_WORKER = Budget(seconds=10)
_SHORTENING = Budget(nodes=15_000)

_WORDS = {
    Verdict.LOST: "No win is left from here.",
    Verdict.UNKNOWN: "The solver cannot tell whether this position can still be won.",
}


def search(game: Game, budget: Budget) -> Solution:
    play = game.resume()
    guide = Guide.objects.filter(game=game).first()
    if guide and guide.next_move(play.line):
        return Solution(Verdict.WINNABLE, " ".join(guide.line.split()[len(play.line) :]))
    return short_win(play.position, budget, _SHORTENING)


def keep(game: Game, solution: Solution) -> shapes.Hint:
    """The hint for `game` as it stands. Later hints follow the same line."""
    if solution.verdict != Verdict.WINNABLE:
        return shapes.Hint(seq=game.seq, verdict=solution.verdict, text=_WORDS[solution.verdict])
    play = game.resume()
    whole = f"{game.line} {solution.notation}".strip()
    if not Guide.objects.filter(game=game, line=whole, joined__lte=len(play.line)).exists():
        Guide(game=game, line=whole, joined=len(play.line)).save()
    move = solution.notation.split()[0]
    text = f"Move {describe(play.position, Move.parse(move))}."
    return shapes.Hint(seq=game.seq, verdict=solution.verdict, move=move, text=text)
