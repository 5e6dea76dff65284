from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver

from snowberry.play.models import Game
from snowberry.play.signals import win_overruled
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted
from snowberry.profiles import counting, queries, shapes
from snowberry.profiles.models import StoredCareer


@receiver(guest_adopted)
def forget_career(player: Player, **_: Any) -> None:
    """The guest's games may be older than the stored sum's last."""
    StoredCareer.objects.filter(player=player).delete()


@receiver(win_overruled)
def forget_rivals_careers(game: Game, **_: Any) -> None:
    counting.forget_careers_with(game)


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Any]:
    def profile() -> Iterator[shapes.Profile]:
        yield queries.profile_of(player, viewer=player)

    return {"profile": profile()}
