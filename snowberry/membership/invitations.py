"""An invitation's token is its league's `invite`, followed by the signature of whoever sent it.

So nobody can send one in another's name, and replacing `invite` ends every member's links.
"""

from typing import NamedTuple

from django.utils.crypto import constant_time_compare, salted_hmac

from snowberry.membership.models import INVITE_LENGTH, League, Membership
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player

SIGNATURE_LENGTH = 8


class Invitation(NamedTuple):
    league: League
    members: list[Player]
    sender: Player | None
    """An unsigned token has none, and nor has one whose sender has left or is banned."""


def token_from(league: League, sender_id: int) -> str:
    signature = salted_hmac("invitation", f"{league.invite} {sender_id}", algorithm="sha256")
    return league.invite + signature.hexdigest()[:SIGNATURE_LENGTH]


def invitation_with(token: str) -> Invitation:
    rows = Membership.objects.filter(league__invite=token[:INVITE_LENGTH])
    memberships = list(rows.select_related("league", "player"))
    if not memberships:
        raise _no_invitation()
    league, members = memberships[0].league, [each.player for each in memberships]
    senders = (
        member
        for member in members
        if member.is_active and constant_time_compare(token, token_from(league, member.pk))
    )
    return Invitation(league, members, next(senders, None))


def lock_invited_league(token: str) -> League:
    leagues = League.objects.select_for_update(no_key=True)
    if league := leagues.filter(invite=token[:INVITE_LENGTH]).first():
        return league
    raise _no_invitation()


def _no_invitation() -> Refusal:
    return Refusal(404, "not_found", t("This invitation has been replaced, or never was one."))
