"""A player's writes happen one at a time, so a rule such as "only one" holds on any database.

A transaction locks its player first, then a league, then a game. One order means no deadlock.
"""

from django.db.models import QuerySet

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import prepared
from snowberry.players.models import Player


class PlayerGone(Refusal):
    def __init__(self) -> None:
        super().__init__(403, "no_player", "You were signed out just now. Reload the page.")


@prepared
def _lock_active(player_id: int) -> QuerySet[Player, int]:
    row = Player.objects.filter(pk=player_id, is_active=True)
    return row.select_for_update(no_key=True).values_list("pk", flat=True)


def lock_player(player: Player) -> None:
    """Until the transaction ends. Refuses one who was deleted or banned since they asked."""
    if not _lock_active(player.pk):
        raise PlayerGone
