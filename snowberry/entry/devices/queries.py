from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.utils import timezone

from snowberry.entry.devices import shapes
from snowberry.entry.models import DeviceSession
from snowberry.players import user_agents
from snowberry.players.models import Player


def devices_of(player: Player, current_key: str | None = None) -> list[shapes.Device]:
    """Returns the devices whose sign-in still holds: the current one, and then the latest."""
    rows = DeviceSession.objects.filter(player=player, session__expire_date__gt=timezone.now())
    password_mark = player.get_session_auth_hash()
    devices = [
        _as_device(row, session, is_current=row.session_id == current_key)
        for row in rows.select_related("session")
        if (session := row.session.get_decoded()).get(auth.HASH_SESSION_KEY) == password_mark
    ]
    # A sign-in that was sent twice made two sessions, and the one in use stands for both.
    distinct = {device.id: device for device in sorted(devices, key=_recency)}
    return sorted(distinct.values(), key=_recency, reverse=True)


def _recency(device: shapes.Device) -> tuple[bool, datetime]:
    return device.current, device.seen_at


def _as_device(row: DeviceSession, session: dict[str, Any], is_current: bool) -> shapes.Device:
    browser, system = session.get(user_agents.NAMES_KEY, (None, None))
    return shapes.Device(
        id=row.device,
        current=is_current,
        browser=browser,
        system=system,
        signed_in_at=row.signed_in_at,
        seen_at=row.session.expire_date - timedelta(seconds=settings.SESSION_COOKIE_AGE),
    )
