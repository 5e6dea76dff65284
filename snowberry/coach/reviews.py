"""Reviews: what is stored, and how much of it may be shown."""

from dataclasses import asdict, replace
from typing import Any, Literal

from game.log import replay
from snowberry.coach import grades, hints, shapes, stored, wording
from snowberry.coach.models import Question, Topic
from snowberry.fairplay.secrecy import ReviewShows, review_shows
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from solver import Budget, Solution, Verdict
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark
from solver.analysis.review import Outcome, find_outcome, review

IN_THE_REQUEST = Budget(nodes=20_000)
"""For each of the few searches that find the losing move."""
_USUAL = Budget(nodes=100_000)
_LONGEST_USUAL = 400
_NOT_SHOWN_AS_STORED = {"summary_remark", "dead_end", "moments", "accuracy", "weight", "moves_left"}


def outcome_at_once(game: Game) -> stored.Review | None:
    """Returns the verdict and the losing move, if they are quickly proved and not yet stored."""
    answered = game.questions.filter(topic=Topic.REVIEW, seq=game.seq, answer__isnull=False)
    if game.is_won or game.seq > _LONGEST_USUAL or answered.exists():
        return None
    outcome = find_outcome(game.start, list(replay(game.start, log_of(game))), IN_THE_REQUEST)
    return _stored(game.seq, outcome) if outcome.proved else None


def is_usual(game: Game, seq: int) -> bool:
    """Says whether the review will take a worker only about a second."""
    if seq > _LONGEST_USUAL:
        return False
    return find_outcome(game.start, list(replay(game.start, log_of(game)[:seq])), _USUAL).proved


def work_out(game: Game, seq: int) -> stored.Review:
    found = review(game.start, log_of(game)[:seq], game.deal.line, hints.given(game))
    line = list(map(str, found.winning_line))
    return _stored(
        seq,
        found.outcome,
        better_move=line[0] if line and found.outcome.verdict == Verdict.LOST else None,
        winning_line=line,
        dead_end=found.dead_end,
        moments=[each._asdict() | {"line": list(map(str, each.line))} for each in found.moments],
        needed=list(map(_needed, found.needed)),
        accuracy=found.accuracy,
        weight=found.weight,
        moves_left=found.moves_left,
        never_lost=found.never_lost,
    )


def _stored(seq: int, outcome: Outcome, **rest: Any) -> stored.Review:
    return stored.Review(
        seq=seq,
        verdict=outcome.verdict,
        proved=outcome.proved,
        last_winnable=outcome.last_winnable,
        losing_seq=outcome.losing_seq,
        summary_remark=outcome.summary,
        **rest,
    )


def _needed(solution: Solution) -> int | Literal["lost", "unknown"]:
    if solution.verdict == Verdict.WINNABLE:
        return solution.length
    return "lost" if solution.verdict == Verdict.LOST else "unknown"


def not_known(seq: int) -> stored.Review:
    return stored.Review(seq=seq, verdict=Verdict.UNKNOWN, summary_remark=Remark(Code.NOT_REVIEWED))


def latest(game: Game) -> Question | None:
    return game.questions.filter(topic=Topic.REVIEW).order_by("-seq").first()


def as_review(game: Game, question: Question) -> shapes.Review:
    if question.answer is None:
        return shapes.Review(seq=question.seq, status="pending")
    if review_shows(game) == ReviewShows.NOTHING:
        return worded(game, not_known(question.seq))
    answer = worded(game, stored.Review.model_validate(question.answer))
    answer.par = game.deal.par
    return answer


def worded(game: Game, found: stored.Review) -> shapes.Review:
    is_withheld = review_shows(game) == ReviewShows.NO_LINES
    remark = _summary(game, found)
    told = _without_the_better_way(remark) if is_withheld else remark
    answer = shapes.Review(
        **found.model_dump(exclude=_NOT_SHOWN_AS_STORED),
        **teaching(told, told.mistake.fault if told and told.mistake else None),
        summary=wording.word(told),
        why=why_lost(found.dead_end),
        moments=[_moment(each, is_withheld) for each in found.moments],
        accuracy=grades.accuracy_of(found, game.deal.par),
        withheld=is_withheld,
    )
    if is_withheld:
        answer.winning_line, answer.better_move, answer.advice = [], None, ""
    return answer


def _summary(game: Game, found: stored.Review) -> Remark | None:
    """Returns the summary that is true now. The game may have ended since, or par fallen."""
    remark = found.summary_remark
    has_ended_there = game.is_over and not game.is_won and found.seq == game.seq
    if found.verdict == Verdict.WINNABLE and has_ended_there:
        return Remark(Code.ENDED_WINNABLE)
    if remark and remark.code == Code.WON_IN_PAR and game.moves > (game.deal.par or 0):
        return Remark(Code.WON)
    return remark


def _moment(found: stored.Moment, is_withheld: bool) -> shapes.Moment:
    remark = _without_the_better_way(found.remark) if is_withheld else found.remark
    return shapes.Moment(
        **teaching(remark, found.fault),
        seq=found.seq,
        kind=found.kind,
        is_fault=found.fault is not None or found.kind in (MomentKind.WENT_BACK, MomentKind.DETOUR),
        text=wording.word(remark),
        line=[] if is_withheld else found.line,
    )


def why_lost(dead_end: DeadEnd | None, *, has_losing_move: bool = True) -> shapes.Why | None:
    if dead_end is None:
        return None
    text = wording.dead_end(dead_end, has_losing_move=has_losing_move)
    return shapes.Why(**asdict(dead_end), text=text)


def teaching(remark: Remark | None, fault: Fault | None) -> dict[str, Any]:
    mistake = remark.mistake if remark else None
    return {
        "mistake": fault,
        "hindered": mistake.card if mistake else None,
        "lesson": wording.rule_for(fault),
        "advice": wording.advice(remark),
        "steps": wording.steps(mistake),
    }


def _without_the_better_way(remark: Remark | None) -> Remark | None:
    if remark is None:
        return None
    mistake = remark.mistake
    if mistake:
        # To name the card that suffered is to give the better move away.
        fault = None if mistake.card else mistake.fault
        mistake = replace(mistake, fault=fault, card=None, better=None)
    return replace(remark, mistake=mistake, goal=None)
