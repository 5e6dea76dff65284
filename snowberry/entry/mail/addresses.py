"""Whose an address is, and whether they have confirmed it by typing a code that was sent there.

An account has one address, `Player.email`, and a family may share it. allauth's `EmailAddress`
says whether it is confirmed.
"""

from allauth.account.models import EmailAddress
from django.db.models import Exists, OuterRef

from snowberry.players.models import Player

MOST_ACCOUNTS = 20
"""A mail or a page names at most this many accounts of one address."""

_IS_CONFIRMED = Exists(
    EmailAddress.objects.filter(user=OuterRef("pk"), email=OuterRef("email"), verified=True)
)


def is_confirmed(player: Player) -> bool:
    return Player.objects.filter(_IS_CONFIRMED, pk=player.pk).exists()


def confirmed_accounts(address: str) -> list[Player]:
    """Returns the accounts that a code sent to this address can open."""
    accounts = Player.objects.filter(_IS_CONFIRMED, email=address, is_guest=False)
    return list(accounts.order_by("pk")[:MOST_ACCOUNTS])


def accounts_to_reset(address: str) -> list[Player]:
    """Anyone can give this address to a new account, so the confirmed and the oldest come first."""
    alike = Player.objects.filter(email__iexact=address, is_active=True)
    first = alike.order_by(_IS_CONFIRMED.desc(), "pk")[:MOST_ACCOUNTS]
    # PostgreSQL ignores case by capitals, and so takes a domain with a dotless i for one with i.
    return [player for player in first if player.email.lower() == address]
