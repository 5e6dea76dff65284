"""Answering a question, in a worker."""

import functools
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.coach import grading, hints, reviews, stored
from snowberry.coach.frames import HintFrame, ReviewFrame
from snowberry.coach.models import Question, Topic
from snowberry.fairplay import assistance
from snowberry.games.pushes import push_worded
from snowberry.platform.jobs import Lane, job
from snowberry.play import queries
from snowberry.play.models import LockedGame
from solver import Solution, Verdict
from solver.analysis.review import Review


def give_up(question_id: int) -> None:
    if question := _open(question_id).first():
        question.failed_at = timezone.now()
        if question.topic == Topic.REVIEW:
            _store_review(question, None)
        else:
            _store_hint(question, Solution(Verdict.UNKNOWN))


@job(Lane.PLAYER, lease=timedelta(seconds=20), give_up=give_up)
def answer(question_id: int) -> None:
    """Answers a usual question, and hands a hard one on, so that it keeps no usual one waiting."""
    question = _current(question_id)
    if question is None:
        return
    game = question.game
    if question.topic == Topic.HINT:
        solution = hints.search(game, hints.AT_FIRST)
        if solution.verdict != Verdict.UNKNOWN:
            _store_hint(question, solution)
            return
    elif reviews.is_usual(game, question.seq):
        _store_review(question, reviews.work_out(game, question.seq))
        return
    answer_at_length.ask(question_id, owner=game.player_id)


@job(Lane.PLAYER, lease=timedelta(seconds=40), is_long=True, give_up=give_up)
def answer_at_length(question_id: int) -> None:
    question = _current(question_id)
    if question is None:
        return
    if question.topic == Topic.REVIEW:
        _store_review(question, reviews.work_out(question.game, question.seq))
    else:
        _store_hint(question, hints.search(question.game, hints.IN_A_WORKER))


def _current(question_id: int) -> Question | None:
    """Returns the question if it still wants an answer. A hint that was overtaken is deleted."""
    question = _open(question_id).select_related("game__deal").first()
    if question and question.topic == Topic.HINT and question.game.seq != question.seq:
        question.delete()
        return None
    return question


def _open(question_id: int) -> QuerySet[Question]:
    return Question.objects.filter(pk=question_id, answer__isnull=True)


@transaction.atomic
def _store_review(question: Question, found: Review | None) -> None:
    review = reviews.to_store(found) if found else reviews.not_known(question.seq)
    game = queries.locked_game(question.game_id)
    if game is None or not _store(question, review):
        return
    # Read afresh, since the player may have asked for it too while it was worked out.
    if game.questions.filter(pk=question.pk, for_viewers=False).exists():
        _charge(game, review.verdict)
        shown = functools.partial(reviews.as_review, game, question)
        reviews.note_lines_given(game, shown())
        push_worded(game, lambda: ReviewFrame(type="review", **vars(shown())))
    if found:
        grading.keep(game, found.grade)


@transaction.atomic
def _store_hint(question: Question, solution: Solution) -> None:
    game = queries.locked_game(question.game_id)
    if game is None or game.seq != question.seq or game.is_over:
        _open(question.pk).delete()
    elif _store(question, hints.keep(game, solution)):
        _charge(game, solution.verdict)
        push_worded(game, lambda: HintFrame(type="hint", **vars(hints.as_hint(question))))


def _store(question: Question, found: stored.Hint | stored.Review) -> bool:
    """Returns False if the question was answered or withdrawn meanwhile."""
    question.answer = found.model_dump(mode="json")
    return bool(_open(question.pk).update(answer=question.answer, failed_at=question.failed_at))


def _charge(game: LockedGame, verdict: Verdict) -> None:
    if verdict != Verdict.UNKNOWN:
        assistance.assist(game)
