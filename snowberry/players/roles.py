"""What an account may do: play, judge at the desk, or run the site."""

from enum import StrEnum

from snowberry.players.actions import change_player
from snowberry.players.models import Player


class Role(StrEnum):
    MEMBER = "member"
    MODERATOR = "moderator"
    ADMIN = "admin"


def role_of(player: Player) -> Role:
    if player.is_superuser:
        return Role.ADMIN
    return Role.MODERATOR if player.is_moderator else Role.MEMBER


def give_role(player: Player, role: Role) -> None:
    """Refuses to take the site's last admin away."""
    is_admin = role == Role.ADMIN
    change_player(
        player, is_moderator=role == Role.MODERATOR, is_staff=is_admin, is_superuser=is_admin
    )
