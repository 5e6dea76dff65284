"""Reviews: what is stored, and how much of it may be shown."""

from typing import Literal

from snowberry.coach import shapes, stored
from snowberry.coach.models import Question, Topic
from snowberry.coach.wording import word
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from solver import Solution, Verdict
from solver.analysis.remarks import Code, Remark
from solver.analysis.review import review


def work_out(game: Game, seq: int) -> stored.Review:
    found = review(game.start, log_of(game)[:seq], game.deal.line)
    line = found.turning.winning_line.split()
    return stored.Review(
        seq=seq,
        verdict=found.turning.verdict,
        proved=found.turning.proved,
        last_winnable=found.turning.last_winnable,
        better_move=line[0] if line and found.turning.verdict == Verdict.LOST else None,
        winning_line=line,
        losing_seq=found.losing_seq,
        summary_remark=found.summary,
        advice_remark=found.advice,
        moments=[
            stored.Moment(
                seq=moment.seq, kind=moment.kind, remark=moment.remark, line=moment.line.split()
            )
            for moment in found.moments
        ],
        needed=list(map(_needed, found.needed)),
    )


def _needed(solution: Solution) -> int | Literal["lost", "unknown"]:
    if solution.verdict == Verdict.WINNABLE:
        return solution.length
    return "lost" if solution.verdict == Verdict.LOST else "unknown"


def not_known(seq: int) -> stored.Review:
    return stored.Review(seq=seq, verdict=Verdict.UNKNOWN, summary_remark=Remark(Code.NOT_REVIEWED))


def latest(game: Game) -> Question | None:
    return game.questions.filter(topic=Topic.REVIEW).order_by("-seq").first()


def shown(game: Game, question: Question) -> shapes.Review:
    if question.answer is None:
        return shapes.Review(seq=question.seq, status="pending")
    if game.is_secret and not (game.is_over or game.assisted):
        # An unknown verdict does not assist, so nothing else that was learned may show.
        return _worded(not_known(question.seq))
    found = stored.Review.model_validate(question.answer)
    if found.verdict == Verdict.WINNABLE and game.is_over and not game.is_won:
        found.summary, found.summary_remark = "", Remark(Code.ENDED_WINNABLE)
    answer = _worded(found)
    answer.par = game.deal.par
    if game.is_secret and game.is_over:
        answer.withheld = True
        answer.winning_line, answer.better_move, answer.advice = [], None, ""
        for moment in answer.moments:
            moment.line = []
    return answer


def _worded(found: stored.Review) -> shapes.Review:
    return shapes.Review(
        **found.model_dump(exclude={"summary_remark", "advice_remark", "moments"}),
        summary=found.summary or word(found.summary_remark),
        advice=found.advice or word(found.advice_remark),
        moments=[
            shapes.Moment(
                seq=each.seq, kind=each.kind, text=each.text or word(each.remark), line=each.line
            )
            for each in found.moments
        ],
    )
