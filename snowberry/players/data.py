"""How an app takes part in what happens to all of a player's data."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player

Sections = dict[str, Iterable[Any]]


class PlayerData:
    """What one app keeps about players. A subclass overrides the methods that apply to it."""

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        """Returns the app's fields of the day at a glance. `now` is in the reader's zone."""
        return {}

    def download(self, player: Player) -> Sections:
        """Returns lists by name, whose items are shapes or anything else that JSON can hold.

        No transaction is open, and a list is read only when its turn comes, so a long one should
        come from `each_of`.
        """
        return {}

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        """Gives `player` what the guest has, just before the guest is deleted."""

    def recount(self, player: LockedPlayer) -> bool:
        """Rebuilds what follows from the player's games, and says whether it was wrong."""
        return False

    def withdraw(self, player: LockedPlayer) -> None:
        """Takes a player who is being deleted out of all that others can see."""

    def erase_some(self, player: LockedPlayer) -> bool:
        """Deletes a little of what the player has much of, and says whether more is left."""
        return False


REGISTERED: list[PlayerData] = []

D = TypeVar("D", bound=type[PlayerData])


def register(declared: D) -> D:
    REGISTERED.append(declared())
    return declared
