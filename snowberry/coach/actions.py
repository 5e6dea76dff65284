"""Asking the coach."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.coach import hints, questions, reviews, shapes
from snowberry.coach.models import Topic
from snowberry.platform.api.errors import Refusal
from snowberry.play import ending, queries
from snowberry.play.actions import helped_with, mark_assisted
from snowberry.play.models import Game
from snowberry.play.terms import Help
from snowberry.players.models import Player
from solver import Verdict


def ask_hint(player: Player | None, game_id: UUID, consent: shapes.Consent) -> shapes.Hint:
    game = queries.own_game(player, game_id)
    _check_hint(game, consent)
    was_asked = game.questions.filter(topic=Topic.HINT, seq=game.seq).exists()
    # Before the lock, so that the player's moves do not wait for the search.
    solution = None if was_asked else hints.search(game, hints.IN_THE_REQUEST)
    with transaction.atomic():
        locked = queries.locked_own_game(player, game_id)
        _check_hint(locked, consent)
        if solution is None or solution.verdict == Verdict.UNKNOWN:
            hint = hints.shown(questions.put(game, Topic.HINT))
        else:
            hint = hints.worded(hints.keep(game, solution))
        _mark_if_told(locked, hint)
        return hint


def ask_review(player: Player | None, game_id: UUID, consent: shapes.Consent) -> shapes.Review:
    game = queries.own_game(player, game_id)
    _check_review(game, consent)
    # Before the lock, as for a hint.
    outcome = reviews.outcome_at_once(game)
    with transaction.atomic():
        locked = queries.locked_own_game(player, game_id)
        _check_review(locked, consent)
        review = reviews.shown(locked, questions.put(locked, Topic.REVIEW))
        if review.status == "pending" and outcome and outcome.seq == locked.seq:
            review = reviews.worded(locked, outcome).model_copy(update={"status": "pending"})
        _mark_if_told(locked, review)
        return review


def _check_review(game: Game, consent: shapes.Consent) -> None:
    if game.help == Help.NONE and (game.is_secret or not game.is_over):
        raise _not_allowed()
    _check_consent(game, consent)


def _check_hint(game: Game, consent: shapes.Consent) -> None:
    ending.refuse_if_won(game)
    ending.refuse_if_final(game, timezone.now())
    if game.help == Help.NONE:
        raise _not_allowed()
    _check_consent(game, consent)


def _not_allowed() -> Refusal:
    return Refusal(409, "help_not_allowed", "This game is played without hints or the coach.")


def _check_consent(game: Game, consent: shapes.Consent) -> None:
    if consent.accept_assisted:
        return
    if game.help == Help.UNRANKS and game.is_secret and not (game.assisted or game.is_over):
        detail = "Help takes this attempt out of the ranking. It still keeps your daily streak."
        raise Refusal(409, "would_assist", detail)
    if consent.warn and helped_with(game).filter(in_statistics=True).exists():
        detail = "Help marks your unfinished games of this deal as assisted."
        raise Refusal(409, "would_assist", detail)


def _mark_if_told(game: Game, answer: shapes.Hint | shapes.Review) -> None:
    """A stored answer too, since another game of the deal may have begun since it was found."""
    if answer.verdict not in (None, Verdict.UNKNOWN):
        mark_assisted(game)
