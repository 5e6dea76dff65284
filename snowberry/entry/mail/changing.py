"""Confirming, replacing and removing an account's address."""

from allauth.account.models import EmailAddress
from django.http import HttpRequest

from snowberry.entry import ways_in
from snowberry.entry.mail import addresses, asking
from snowberry.entry.models import Mail
from snowberry.players.actions import set_email
from snowberry.players.models import Player


def set_address(request: HttpRequest, player: Player, address: str, *, confirmed: bool) -> None:
    """Tells a confirmed address that it was replaced. Raises `LastWayIn` rather than lock out."""
    with ways_in.keeping_one(player) as locked:
        if locked.email != address and addresses.is_confirmed(locked):
            asking.queue(request, Mail.Kind.REPLACED, locked.email, locked)
        set_email(locked, address)
        if confirmed:
            EmailAddress.objects.create(user=locked, email=address, primary=True, verified=True)
