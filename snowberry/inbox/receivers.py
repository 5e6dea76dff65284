from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from snowberry.inbox import actions, queries, shapes
from snowberry.platform.api.paging import each_of
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted, player_erasing


@receiver(guest_adopted)
def hand_over_notices(guest: Player, player: Player, **_: Any) -> None:
    actions.hand_over(guest, player)


# Not on `player_leaving`: until the name has gone, others can still tell or be told of this player.
@receiver(player_erasing)
def erase_notices(player: Player, **_: Any) -> None:
    actions.forget(player)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Iterable[shapes.Notice]]:
    return {"inbox": map(queries.shown, each_of(queries.notices_of(player), "id"))}
