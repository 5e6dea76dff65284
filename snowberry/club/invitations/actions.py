"""Making, withdrawing and accepting invitations. Each is safe to send again."""

import contextlib
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from snowberry.club.models.invitations import Invitation
from snowberry.leagues.actions import join
from snowberry.membership.models import League
from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job
from snowberry.players.actions import change_player
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

KEPT_AFTER_END = timedelta(days=30)


def make(
    key: UUID, *, note: str, is_for_many: bool, ends_at: datetime, league: League | None
) -> Invitation:
    terms = {"note": note, "is_for_many": is_for_many, "ends_at": ends_at, "league": league}
    return Invitation.objects.get_or_create(pk=key, defaults=terms)[0]


def withdraw(key: UUID) -> None:
    Invitation.objects.usable().filter(pk=key).update(ends_at=timezone.now())


@transaction.atomic
def accept(invitation: Invitation, player: Player) -> bool:
    """Gives the player what the invitation promises, and says whether it was still good."""
    lock_player(player)
    if invitation.used_by.contains(player):
        return True
    if not invitation.is_usable:
        return False
    # The league is locked before the invitation, as it is when the league is deleted.
    if invitation.league:
        with contextlib.suppress(Refusal):  # A full league must not keep a newcomer out.
            join(player, invitation.league.invite)
    if not Invitation.objects.usable().filter(token=invitation.token).update(uses=F("uses") + 1):
        transaction.set_rollback(True)
        return False
    invitation.used_by.add(player)
    if invitation.makes_admin:
        change_player(player, is_staff=True, is_superuser=True)
    return True


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_old_invitations() -> None:
    Invitation.objects.filter(ends_at__lt=timezone.now() - KEPT_AFTER_END).delete()
