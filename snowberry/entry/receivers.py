from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from snowberry.entry import proof
from snowberry.entry.devices import actions as devices
from snowberry.entry.models import OneTimeCode
from snowberry.players.models import Player
from snowberry.players.signals import new_browser_signed_in, player_changed, session_key_changed


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, user: Player, **_: Any) -> None:
    proof.record(request)
    devices.record(request, user)


@receiver(new_browser_signed_in)
def tell_of_device(request: HttpRequest, player: Player, **_: Any) -> None:
    devices.tell_of(request, player)


@receiver(session_key_changed)
def keep_device_listed(old_key: str, new_key: str, **_: Any) -> None:
    devices.follow(old_key, new_key)


@receiver(player_changed)
def end_earlier_codes(player: Player, **_: Any) -> None:
    """A card that lay about must not outlive a suspension, nor come to carry rights."""
    if not player.is_active or player.is_staff or player.may_moderate:
        OneTimeCode.objects.filter(player=player).delete()
