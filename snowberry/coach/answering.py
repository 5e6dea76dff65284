"""Answering a question, in a worker."""

import logging
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import F

from snowberry.coach import hints, reviews, stored
from snowberry.coach.models import Question, Topic
from snowberry.coach.waiting import pending, queue
from snowberry.platform import jobs
from snowberry.play import queries
from snowberry.play.actions import mark_assisted
from snowberry.play.models import Game
from snowberry.play.pushes import push_answer
from solver import Solution, Verdict

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=20)
"""Longer than nearly any job. One that outlasts it runs twice, and the first answer stands."""
MOST_TRIES = 3


def answer(question_id: int) -> None:
    question = _claim(question_id)
    if question is None:
        return
    game = question.game
    try:
        if question.topic == Topic.REVIEW:
            _answer_review(question)
        else:
            _answer_hint(question)
    finally:
        Question.objects.filter(pk=question_id).update(claimed_until=None, claimed_for=None)
    if waiting := pending().filter(game__player=game.player_id).order_by("asked_at").first():
        queue(waiting.pk)


def _claim(question_id: int) -> Question | None:
    row = pending().filter(pk=question_id)
    question = row.select_related("game").first()
    if question is None:
        return None
    player_id = question.game.player_id
    Question.objects.filter(jobs.unclaimed(), claimed_for=player_id).update(claimed_for=None)
    try:
        with transaction.atomic():
            is_ours = jobs.claim(row, LEASE, claimed_for=player_id, tries=F("tries") + 1)
    except IntegrityError:  # The worker that has this player's other question will queue this one.
        return None
    return question if is_ours else None


def _answer_review(question: Question) -> None:
    if question.tries < MOST_TRIES:
        review = reviews.work_out(question.game, question.seq)
    else:
        log.error("Gave up on the review of %s.", question.game)
        review = reviews.not_known(question.seq)
    with transaction.atomic():
        if game := _store(question, review):
            push_answer(game, Topic.REVIEW, reviews.shown(game, question))


def _answer_hint(question: Question) -> None:
    asked_of = question.game
    can_search = asked_of.seq == question.seq and question.tries < MOST_TRIES
    solution = (
        hints.search(asked_of, hints.IN_A_WORKER) if can_search else Solution(Verdict.UNKNOWN)
    )
    with transaction.atomic():
        game = _locked_game(question)
        if game is None or game.seq != question.seq:
            Question.objects.filter(pk=question.pk).delete()
            return
        hint = hints.keep(game, solution)
        if _store(question, hint):
            push_answer(game, Topic.HINT, hints.shown(question))


def _store(question: Question, found: stored.Hint | stored.Review) -> Game | None:
    """Gives the game as it now is, unless the question was answered or withdrawn meanwhile."""
    game = _locked_game(question)
    question.answer = found.model_dump(mode="json")
    if game is None or not pending().filter(pk=question.pk).update(answer=question.answer):
        return None
    if found.verdict != Verdict.UNKNOWN:
        mark_assisted(game)
    return game


def _locked_game(question: Question) -> Game | None:
    return queries.games().select_for_update(of=["self"]).filter(pk=question.game_id).first()
