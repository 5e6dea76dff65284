"""Finding, locking, opening and closing a case."""

from uuid import UUID

from django.utils import timezone

from snowberry.moderation.models import Case
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.wording import phrase, t
from snowberry.play import queries
from snowberry.players.locks import lock_if_there


def locked(case: Case) -> Case:
    """Locks the case's player and its win, and returns the case as it now is."""
    if case.game_id:
        queries.locked_game(case.game_id)
    else:
        lock_if_there(case.player_id)
    if found := Case.objects.select_related("player", "game").filter(pk=case.pk).first():
        return found
    raise not_found(phrase("case"))


def locked_for_win(game_id: UUID, **whose: object) -> Case:
    """Returns a win's case, which is opened if it had none."""
    win = queries.locked_game(game_id) if queries.games().filter(pk=game_id, **whose) else None
    if win is None:
        raise not_found(phrase("game"))
    if not (win.is_won and win.standing):
        detail = t("That game is not a win in a daily, a race or a climb.")
        raise Refusal(400, "invalid", detail, field="game")
    return Case.objects.get_or_create(game=win, defaults={"player": win.player})[0]


def set_open(case: Case, is_open: bool) -> None:
    if case.is_open != is_open:
        case.is_open, case.since = is_open, timezone.now()
        case.save(update_fields=["is_open", "since"])
