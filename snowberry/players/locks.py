"""A player's writes happen one at a time, so a rule such as "only one" holds on any database.

A transaction locks its player first, then a league, a challenge or a race, then a game.
One order means no deadlock.
"""

from collections.abc import Collection
from typing import NewType

from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import select
from snowberry.platform.wording import t
from snowberry.players.models import Player

LockedPlayer = NewType("LockedPlayer", Player)
"""A player whom this transaction has locked. A function that needs the lock asks for this."""
LockedId = NewType("LockedId", int)


class PlayerGone(Refusal):
    def __init__(self) -> None:
        super().__init__(403, "no_player", t("You were signed out just now. Reload the page."))


def lock_if_there(player_id: int) -> LockedPlayer | None:
    """Locks a player until the transaction ends, even one who has been banned."""
    return next(map(LockedPlayer, select(Player, "WHERE id = %s", [player_id], lock=True)), None)


def lock_player(player: Player) -> LockedPlayer:
    """Returns the player as they now are, or refuses one who was just deleted or banned."""
    locked = lock_if_there(player.pk)
    if locked is None or not locked.is_active:
        raise PlayerGone
    return locked


def lock_account(player: Player) -> LockedPlayer:
    """Returns the account as it now is, banned or not, or refuses one that was just deleted."""
    locked = lock_if_there(player.pk)
    if locked is None or locked.is_guest:
        raise PlayerGone
    return locked


def lock_players(player_ids: Collection[int]) -> set[LockedId]:
    """Locks them in the order of their ids, which cannot deadlock. Returns the active ones."""
    players = Player.objects.filter(pk__in=player_ids).order_by("pk")
    rows = players.select_for_update(no_key=True).values_list("pk", "is_active")
    return {LockedId(key) for key, is_active in rows if is_active}
