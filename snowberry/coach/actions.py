"""Asking the coach."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.coach import hints, questions, reviews, shapes
from snowberry.coach.models import Topic
from snowberry.fairplay import assistance
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import queries, signals
from snowberry.play.models import Game, LockedGame, Status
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
            hint = hints.as_hint(questions.put(LockedGame(game), Topic.HINT))
        else:
            hint = hints.worded(hints.keep(game, solution))
        _note_what_was_told(locked, hint)
        return hint


def ask_review(player: Player | None, game_id: UUID, consent: shapes.Consent) -> shapes.Review:
    game = queries.own_game(player, game_id)
    _check_review(game, consent)
    # Before the lock, as for a hint.
    outcome = reviews.outcome_at_once(game)
    with transaction.atomic():
        locked = queries.locked_own_game(player, game_id)
        _check_review(locked, consent)
        review = reviews.as_review(locked, questions.put(locked, Topic.REVIEW))
        if locked.questions.filter(topic=Topic.REVIEW, for_viewers=True).update(for_viewers=False):
            reviews.note_lines_given(locked, review)
        if review.status == "pending" and outcome and outcome.seq == locked.seq:
            review = reviews.worded(locked, outcome).model_copy(update={"status": "pending"})
        _note_what_was_told(locked, review)
        return review


def read_review(viewer: Player | None, game: Game) -> shapes.Review:
    """Gives the review last asked for, of a game that the viewer may see."""
    question = reviews.latest(game)
    if question is None:
        raise Refusal(404, "no_review", t("No review of this game has been asked for."))
    review = reviews.as_review(game, question)
    has_asked_for_it = viewer == game.player and not question.for_viewers
    if review.verdict not in (None, Verdict.UNKNOWN) and not has_asked_for_it:
        assistance.assist_viewer(viewer, game.deal)
    return review


def _check_review(game: Game, consent: shapes.Consent) -> None:
    assistance.check_review(game)
    _check_consent(game, consent)


def _check_hint(game: Game, consent: shapes.Consent) -> None:
    assistance.check_hint(game)
    _check_consent(game, consent)


def _check_consent(game: Game, consent: shapes.Consent) -> None:
    if not consent.accept_assisted:
        assistance.ask_consent(game, for_other_games=consent.warn)


def _note_what_was_told(game: LockedGame, answer: shapes.Hint | shapes.Review) -> None:
    """A stored answer counts too: another game of the deal may have begun since it was found."""
    if answer.verdict not in (None, Verdict.UNKNOWN):
        assistance.assist(game)
    if answer.verdict == Verdict.LOST and game.status == Status.PLAYING:
        signals.game_at_dead_end.send(Game, game=game, now=timezone.now())
