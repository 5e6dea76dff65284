from typing import Any

from django.dispatch import receiver

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.wording import t
from snowberry.players.models import Player
from snowberry.players.signals import player_renamed


def _word_new_name(_: str, about: dict[str, Any]) -> Wording:
    text = t(
        "The host changed your name to {name}. You can still sign in with the old one.",
        name=about["name"],
    )
    return Wording(text, "/profile")


_RENAMED = NoticeType("renamed", _word_new_name)


@receiver(player_renamed)
def tell_of_new_name(player: Player, **_: Any) -> None:
    _RENAMED.withdraw(player.pk)
    _RENAMED.tell([player.pk], player.pk, name=player.name)
