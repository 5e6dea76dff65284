"""Putting a question to the workers."""

from datetime import timedelta

from django.utils import timezone

from snowberry.coach.models import Question, Topic
from snowberry.deals.models import TYPED, Deal
from snowberry.platform.api import rates
from snowberry.platform.jobs import TYPED_POSITIONS, JobType
from snowberry.play.models import Game

ANSWER = JobType("snowberry.coach.tasks.answer", lease=timedelta(seconds=20))
FAILURE_STANDS = timedelta(seconds=10)
"""Long enough for whoever is polling to hear of it. Asking after that starts afresh."""
MOST_TYPED_WAITING = 2
"""Of one player's, since everyone's questions about typed positions wait in one line."""


def put(game: Game, topic: Topic) -> Question:
    """Call with the game locked."""
    question, is_new = Question.objects.get_or_create(game=game, topic=topic, seq=game.seq)
    if is_new:
        # The player has moved on from these, so they would only keep a worker from others.
        game.questions.filter(topic=topic, seq__lt=game.seq).delete()
        if game.deal.is_typed and _typed_waiting(game) > MOST_TYPED_WAITING:
            raise rates.too_many("hard positions", 10)
    elif question.failed_at and timezone.now() >= question.failed_at + FAILURE_STANDS:
        question.failed_at = question.answer = None
        question.save()
    ask_for_a_worker(game, question)
    return question


def ask_for_a_worker(game: Game, question: Question) -> None:
    if question.answer is None:
        ANSWER.ask(question.pk, owner=TYPED_POSITIONS if game.deal.is_typed else game.player_id)


def _typed_waiting(game: Game) -> int:
    typed = Game.objects.filter(player=game.player_id, deal__in=Deal.objects.filter(TYPED))
    return Question.objects.filter(game__in=typed, answer__isnull=True).count()
