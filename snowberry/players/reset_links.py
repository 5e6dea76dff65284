"""The link with which a player chooses a new password. It is mailed, or the host passes it on."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

from snowberry.players.models import Player


class Banned(Exception):
    def __init__(self, player: Player) -> None:
        super().__init__(f"{player.name} is banned. Lift the ban first.")


def new_path(player: Player) -> str:
    """Returns a link's path, which works for three days or until the player's next sign-in."""
    if not player.is_active:
        raise Banned(player)
    key = [user_pk_to_url_str(player), default_token_generator.make_token(player)]
    return reverse("account_reset_password_from_key", args=key)
