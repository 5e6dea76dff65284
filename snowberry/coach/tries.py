"""The answers for "Try it yourself", which is played outside the game and so costs it nothing."""

from game import Move, parse_line
from snowberry.coach import shapes
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play.models import Game
from solver.analysis.choices import verdicts_of_moves


def judged(game: Game, review: shapes.Review) -> shapes.Tries:
    """Takes the review as it may be shown, so that nothing is told that it does not tell."""
    if review.seq != game.seq or review.last_winnable is None or not review.winning_line:
        detail = t("This game, as it stands, has no review that shows a way to win.")
        raise Refusal(404, "no_review", detail)
    position = game.start.settled().after(parse_line(game.line)[: review.last_winnable])
    verdicts = verdicts_of_moves(position, keeps_the_win=Move.parse(review.winning_line[0]))
    return shapes.Tries(seq=game.seq, moves={str(move): each for move, each in verdicts.items()})
