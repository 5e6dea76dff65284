"""Reviews: what is stored, and how much of it may be shown."""

from typing import Literal

from snowberry.coach import shapes
from snowberry.coach.models import Question, Topic
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from solver import Solution, Verdict
from solver.analysis.review import review

GAVE_UP = "The coach could not tell whether this game can be won."


def work_out(game: Game, seq: int) -> shapes.Review:
    found = review(game.start, log_of(game)[:seq], game.deal.line)
    line = found.turning.winning_line.split()
    return shapes.Review(
        seq=seq,
        verdict=found.turning.verdict,
        proved=found.turning.proved,
        last_winnable=found.turning.last_winnable,
        better_move=line[0] if line and found.turning.verdict == Verdict.LOST else None,
        winning_line=line,
        losing_seq=found.losing_seq,
        summary=found.summary,
        advice=found.advice,
        moments=[
            shapes.Moment(
                seq=moment.seq, kind=moment.kind, text=moment.text, line=moment.line.split()
            )
            for moment in found.moments
        ],
        needed=list(map(_needed, found.needed)),
    )


def _needed(solution: Solution) -> int | Literal["lost", "unknown"]:
    if solution.verdict == Verdict.WINNABLE:
        return solution.length
    return "lost" if solution.verdict == Verdict.LOST else "unknown"


def not_known(seq: int) -> shapes.Review:
    return shapes.Review(seq=seq, verdict=Verdict.UNKNOWN, summary=GAVE_UP)


def latest(game: Game) -> Question | None:
    return game.questions.filter(topic=Topic.REVIEW).order_by("-seq").first()


def shown(game: Game, question: Question) -> shapes.Review:
    if question.answer is None:
        return shapes.Review(seq=question.seq, status="pending")
    stored = shapes.Review.model_validate(question.answer)
    if game.is_secret and not (game.is_won or game.assisted):
        # An unknown verdict does not assist, so nothing else that was learned may show.
        return not_known(question.seq)
    stored.par = game.deal.par
    if game.is_secret and game.is_won:
        stored.withheld = True
        stored.winning_line, stored.better_move, stored.advice = [], None, ""
        for moment in stored.moments:
            moment.line = []
    return stored
