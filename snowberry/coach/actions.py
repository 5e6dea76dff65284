"""Asking the coach."""

from uuid import UUID

from django.db import transaction

from snowberry.coach import hints, reviews, shapes
from snowberry.coach.models import Question, Topic
from snowberry.coach.waiting import nudge, queue
from snowberry.platform.api.errors import Refusal
from snowberry.play import queries
from snowberry.play.actions import mark_assisted
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver import Verdict


def ask_hint(player: Player | None, game_id: UUID, consent: bool) -> shapes.Hint:
    game = _unfinished_game(player, game_id)
    _check_consent(game, consent)
    if question := game.questions.filter(topic=Topic.HINT, seq=game.seq).first():
        nudge(question)
        return hints.shown(question)
    solution = hints.search(game, hints.IN_THE_REQUEST)
    with transaction.atomic():
        locked = _unfinished_game(player, game_id, lock=True)
        if solution.verdict == Verdict.UNKNOWN:
            _ask(game, Topic.HINT)
            return shapes.Hint(seq=game.seq, status="pending")
        mark_assisted(locked)
        return hints.worded(hints.keep(game, solution))


@transaction.atomic
def ask_review(player: Player | None, game_id: UUID, consent: bool) -> shapes.Review:
    game = queries.own_game(player, game_id, lock=True)
    _check_consent(game, consent)
    return reviews.shown(game, _ask(game, Topic.REVIEW))


def _unfinished_game(player: Player | None, game_id: UUID, *, lock: bool = False) -> Game:
    game = queries.own_game(player, game_id, lock=lock)
    if game.is_won:
        raise Refusal(409, "game_won", "This game is already won.")
    return game


def _check_consent(game: Game, consent: bool) -> None:
    if game.is_secret and not (consent or game.assisted or game.is_won):
        detail = "Help takes this attempt out of the ranking. It still keeps your streak."
        raise Refusal(409, "would_assist", detail)


def _ask(game: Game, topic: Topic) -> Question:
    question, is_new = Question.objects.get_or_create(game=game, topic=topic, seq=game.seq)
    if is_new:
        # The player has moved on from these, so they would only keep a worker from others.
        game.questions.filter(topic=topic, seq__lt=game.seq, claimed_until=None).delete()
        queue(question.pk)
    else:
        nudge(question)
    return question
