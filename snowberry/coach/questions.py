"""Putting a question to the workers."""

from datetime import timedelta

from django.utils import timezone

from snowberry.coach.answering import answer
from snowberry.coach.models import Question, Topic
from snowberry.play.models import LockedGame

FAILURE_STANDS = timedelta(seconds=10)
"""Long enough for whoever is polling to hear of it. Asking after that starts afresh."""


def put(game: LockedGame, topic: Topic) -> Question:
    question, is_new = Question.objects.get_or_create(game=game, topic=topic, seq=game.seq)
    if is_new:
        # The player has moved on from these, so they would only keep a worker from others.
        game.questions.filter(topic=topic, seq__lt=game.seq).delete()
    elif question.failed_at and timezone.now() >= question.failed_at + FAILURE_STANDS:
        question.failed_at = question.answer = None
        question.save()
    else:
        return question
    answer.ask(question.pk, owner=game.player_id)
    return question
