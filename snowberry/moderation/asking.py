"""What players bring to the desk: a report, and a request for a look at their own win."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.moderation import cases, notices
from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Case, Report
from snowberry.moderation.signs.finding import signs_of
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.wording import phrase, t
from snowberry.play.models import Standing
from snowberry.players.locks import PlayerGone, lock_players
from snowberry.players.models import Player


@transaction.atomic
def report(reporter: Player, player: Player, reason: str, game_id: UUID | None) -> None:
    """Queues the win, or without one the player. A reporter counts once in a case."""
    if player == reporter:
        raise Refusal(400, "invalid", t("You cannot report yourself."), field="player")
    present = lock_players([reporter.pk, player.pk])
    if reporter.pk not in present:
        raise PlayerGone
    if player.pk not in present:
        raise not_found(phrase("player"))
    if game_id:
        case = cases.locked_for_win(game_id, player=player)
    else:
        case = Case.objects.get_or_create(player=player, game=None, is_open=True)[0]
    Report.objects.get_or_create({"reason": reason}, case=case, reporter=reporter)
    last = case.last_decision
    if last and not last.is_automatic and not case.is_open:
        notices.answer_reports(case, last)
    else:
        _bring_up(case)
        if case.game:
            file_evidence(case.game.pk, signs_of(case.game))


def can_ask_for_look(case: Case) -> bool:
    """Says whether the win is without its rank, though no person has looked at it."""
    last = case.last_decision
    is_unseen = last is None or last.is_automatic
    is_kept_out = case.game is not None and case.game.standing in (Standing.HELD, Standing.UNRANKED)
    return is_kept_out and is_unseen and not case.awaits_look


@transaction.atomic
def ask_for_look(case: Case | None) -> None:
    case = cases.locked(case) if case else None
    if case and can_ask_for_look(case):
        case.look_asked_at = timezone.now()
        case.save(update_fields=["look_asked_at"])
        _bring_up(case)
    elif not (case and case.awaits_look):
        raise Refusal(409, "not_held", t("This win is not waiting for a look."))


def _bring_up(case: Case) -> None:
    if not case.is_open:
        cases.set_open(case, True)
        notices.withdraw_answers(case)
    notices.tell_moderators.ask()
