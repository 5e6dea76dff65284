"""Finding who a cookie stands for, and whether it still does.

Every stored session names this module's `Backend`, so moving or renaming it signs everyone out.
"""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.platform.sql import fetch, prepared
from snowberry.players.models import Player

_PASSWORD_IF_SIGNED_IN = """
    SELECT password FROM players_player AS player, django_session
    WHERE player.id = {player} AND is_active AND session_key = {key} AND expire_date > %s
"""
_PASSWORDS = {
    vendor: f"SELECT ({_PASSWORD_IF_SIGNED_IN.format(key=key, player=player)}) FROM {each}(%s)"
    for vendor, each, key, player in [
        ("postgresql", "json_array_elements", "value ->> 0", "(value ->> 1)::bigint"),
        ("sqlite", "json_each", "json_extract(value, '$[0]')", "json_extract(value, '$[1]')"),
    ]
}
"""A row for each pair of session key and player in a JSON array."""


@prepared
def _session_data(key: str, now: datetime) -> QuerySet[Session, str]:
    live = Session.objects.filter(session_key=key, expire_date__gt=now)
    return live.values_list("session_data", flat=True)


@prepared
def _active_players(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=player_id, is_active=True)


def active_player(player_id: int) -> Player | None:
    return next(iter(_active_players(player_id)), None)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        found = _session_data(key, timezone.now()) if key.isalnum() else []
        if not found:
            self._session_key = None  # So that a key of the visitor's choosing is never adopted.
        return self.decode(found[0]) if found else {}


class Backend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> Player | None:
        return active_player(user_id)


class SignIn(NamedTuple):
    player: Player
    session_key: str


def are_signed_in(sign_ins: Sequence[SignIn]) -> list[bool]:
    """Each is ended by a sign-out, a ban, a new password or a deletion."""
    pairs = json.dumps([(each.session_key, each.player.pk) for each in sign_ins])
    found = fetch(_PASSWORDS[connection.vendor], [timezone.now(), pairs])
    return [row == (each.player.password,) for each, row in zip(sign_ins, found, strict=True)]
