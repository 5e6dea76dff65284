"""Keeping track of an account's sessions, and ending those of one device."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from snowberry.entry.models import DeviceSession, OneTimeCode
from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.api.errors import not_found
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import phrase, t
from snowberry.players import user_agents
from snowberry.players.actions import recheck_sockets
from snowberry.players.locks import lock_if_there, lock_player
from snowberry.players.models import Player


def _word_new_device(_: str, names: dict[str, Any]) -> Wording:
    if names["browser"] and names["system"]:
        text = t("A new device signed in to your account: {browser} on {system}.", **names)
    else:
        text = t("A new device signed in to your account.")
    return Wording(text, "/profile")


NEW_DEVICE = NoticeType("new_device", _word_new_device)


def arriving_device(request: HttpRequest, player: Player) -> UUID:
    """Returns the id that this browser gets by signing in.

    It follows from the CSRF cookie, which the answer replaces. So a browser that missed the
    answer, and sends its form again, is the same device.
    """
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME) or get_random_string(32)
    return UUID(bytes=salted_hmac("device", f"{player.pk} {browser}").digest()[:16], version=4)


@transaction.atomic
def record(request: HttpRequest, player: Player) -> None:
    """Lists a session that has just been signed in. A device that was signed in keeps its id."""
    request.session[user_agents.NAMES_KEY] = user_agents.names_of(request)
    if request.session.session_key is None:  # It was another account's, and has been emptied.
        request.session.save()
    if lock_if_there(player.pk):
        DeviceSession.objects.get_or_create(
            session_id=request.session.session_key,
            defaults={
                "player": player,
                "device": arriving_device(request, player),
                "signed_in_at": timezone.now(),
            },
        )


def tell_of(request: HttpRequest, player: Player) -> None:
    browser, system = user_agents.names_of(request)
    NEW_DEVICE.tell([player.pk], arriving_device(request, player), browser=browser, system=system)


def follow(old_key: str, new_key: str) -> None:
    DeviceSession.objects.filter(session=old_key).update(session=new_key)


@transaction.atomic
def sign_out(player: Player, device: UUID) -> None:
    """The device's sockets close, and its reminders and its pairings end with its sessions."""
    locked = lock_player(player)
    rows = DeviceSession.objects.filter(player=locked, device=device)
    ended, _ = Session.objects.filter(pk__in=rows.values("session")).delete()
    if not ended:
        raise not_found(phrase("device"))
    # Otherwise it could send the code that let it in again.
    OneTimeCode.objects.filter(player=locked, used_by=device).delete()
    rows.delete()
    recheck_sockets(locked)


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_ended_sessions() -> None:
    DeviceSession.objects.exclude(Exists(Session.objects.filter(pk=OuterRef("session")))).delete()
