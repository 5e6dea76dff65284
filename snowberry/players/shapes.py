from django.http import HttpRequest

from snowberry.platform.api.shapes import Shape
from snowberry.players.access import guest_to_ask_about
from snowberry.players.models import Player


class Me(Shape):
    id: int | None
    """Null until the first game makes a guest."""
    name: str | None
    is_guest: bool
    is_admin: bool
    hidden: bool
    allow_watching: bool
    guest_games: bool
    """A guest played on this device, and the account has not said whether that was them."""


class MeChanges(Shape):
    hidden: bool | None = None
    allow_watching: bool | None = None


class GuestGames(Shape):
    keep: bool


def me(request: HttpRequest, player: Player | None) -> Me:
    account = player if player and not player.is_guest else None
    return Me(
        id=player.pk if player else None,
        name=account.name if account else None,
        is_guest=account is None,
        is_admin=bool(account and account.is_staff),
        hidden=bool(account and account.hidden),
        allow_watching=bool(account and account.allow_watching),
        guest_games=bool(account and guest_to_ask_about(request)),
    )
