from typing import Any

from django.dispatch import receiver

from snowberry.platform.api.paging import each_of
from snowberry.players.models import Player
from snowberry.players.signals import (
    download_asked,
    guest_adopted,
    player_changed,
    player_erasing,
    player_leaving,
)
from snowberry.rankings import actions, ratings

PIECE_CHANGES = 500


@receiver(player_changed)
def relist(player: Player, **_: Any) -> None:
    actions.relist(player)


@receiver(player_leaving)
def forget_scores(player: Player, **_: Any) -> None:
    actions.forget(player)


@receiver(guest_adopted)
def hand_over_ratings(guest: Player, player: Player, **_: Any) -> None:
    ratings.hand_over(guest, player)


@receiver(player_erasing)
def erase_rating_changes(player: Player, **_: Any) -> bool:
    piece = player.rating_changes.values("pk")[:PIECE_CHANGES]
    return player.rating_changes.filter(pk__in=piece).delete()[0] == PIECE_CHANGES


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Any]:
    shown = ("kind", "event", "at", "before", "after", "provisional", "share")
    return {
        "ratings": player.ratings.order_by("kind").values("kind", "mu", "sigma", "results", "best"),
        "rating_changes": (
            {field: getattr(change, field) for field in shown}
            for change in each_of(player.rating_changes.all(), "id")
        ),
    }
