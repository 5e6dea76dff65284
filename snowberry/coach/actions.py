"""Asking the coach, and answering in a worker."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from snowberry import jobs
from snowberry.api.errors import Refusal
from snowberry.coach import hints, reviews, shapes
from snowberry.coach.models import Question, Topic
from snowberry.play import queries
from snowberry.play.actions import mark_assisted
from snowberry.play.models import Game
from snowberry.play.pushes import push_answer
from snowberry.players.models import Player
from solver import Solution, Verdict

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=20)
"""Longer than nearly any job. One that outlasts it runs twice, and the first answer stands."""
MOST_TRIES = 3
PATIENCE = timedelta(seconds=3)
"""How long a question may wait before its message is taken for lost."""


def ask_hint(player: Player | None, game_id: UUID, consent: bool) -> shapes.Hint:
    game = queries.own_game(player, game_id)
    if game.is_won:
        raise Refusal(409, "game_won", "This game is already won.")
    _check_consent(game, consent)
    if question := game.questions.filter(topic=Topic.HINT, seq=game.seq).first():
        nudge(question)
        return shapes.Hint.model_validate(question.answer or {"seq": game.seq, "status": "pending"})
    solution = hints.search(game, hints.IN_THE_REQUEST)
    with transaction.atomic():
        locked = queries.own_game(player, game_id, lock=True)
        if locked.is_won:
            raise Refusal(409, "game_won", "This game is already won.")
        if solution.verdict == Verdict.UNKNOWN:
            _ask(game, Topic.HINT)
            return shapes.Hint(seq=game.seq, status="pending")
        mark_assisted(locked)
        return hints.keep(game, solution)


@transaction.atomic
def ask_review(player: Player | None, game_id: UUID, consent: bool) -> shapes.Review:
    game = queries.own_game(player, game_id, lock=True)
    _check_consent(game, consent)
    return reviews.shown(game, _ask(game, Topic.REVIEW))


def nudge(question: Question) -> None:
    """Queues a question again if it seems forgotten, so that a page need not wait for beat."""
    if _overdue().filter(pk=question.pk).exists():
        _queue(question.pk)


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
    if waiting := _pending().filter(game__player=game.player_id).order_by("asked_at").first():
        _queue(waiting.pk)


def requeue() -> None:
    for question_id in _overdue().order_by("asked_at").values_list("pk", flat=True)[:100]:
        _queue(question_id)


def release_all() -> None:
    _pending().update(claimed_until=None, claimed_for=None)


def _check_consent(game: Game, consent: bool) -> None:
    if game.is_secret and not (consent or game.assisted or game.is_won):
        detail = "Help takes this attempt out of the ranking. It still keeps your streak."
        raise Refusal(409, "would_assist", detail)


def _ask(game: Game, topic: Topic) -> Question:
    question, is_new = Question.objects.get_or_create(game=game, topic=topic, seq=game.seq)
    if is_new:
        # The player has moved on from these, so they would only keep a worker from others.
        game.questions.filter(topic=topic, seq__lt=game.seq, claimed_until=None).delete()
        _queue(question.pk)
    else:
        nudge(question)
    return question


def _pending() -> QuerySet[Question]:
    return Question.objects.filter(answer__isnull=True)


def _overdue() -> QuerySet[Question]:
    return _pending().filter(jobs.unclaimed(), asked_at__lt=timezone.now() - PATIENCE)


def _queue(question_id: int) -> None:
    jobs.queue("snowberry.coach.tasks.answer", question_id)


def _claim(question_id: int) -> Question | None:
    row = _pending().filter(pk=question_id)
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
            push_answer(game, Topic.HINT, hint)


def _store(question: Question, found: shapes.Hint | shapes.Review) -> Game | None:
    """Gives the game as it now is, unless the question was answered or withdrawn meanwhile."""
    game = _locked_game(question)
    question.answer = found.model_dump(mode="json")
    if game is None or not _pending().filter(pk=question.pk).update(answer=question.answer):
        return None
    if found.verdict != Verdict.UNKNOWN:
        mark_assisted(game)
    return game


def _locked_game(question: Question) -> Game | None:
    return queries.games().select_for_update(of=["self"]).filter(pk=question.game_id).first()
