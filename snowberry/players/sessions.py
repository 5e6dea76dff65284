"""Finding who a cookie stands for, and whether it still does.

The engine is Django's own, in the database, with three changes that no setting can make. It reads
by plain SQL, since every arrival does so three times. It falls back on the displaced key, which
`cookies` explains. And a guest's id outlives a sign-in and a sign-out, where Django would drop it.

Every stored session names this module's `Backend`, so moving or renaming it signs everyone out.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import auth
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from snowberry.platform.sql import fetch, select
from snowberry.players.models import Player
from snowberry.players.signals import session_key_changed

GUEST_KEY = "guest"
RETURNED_KEY = "returned"
"""A session has this if its guest got the browser back from an account or a lost session."""
SIGNED_UP_KEY = "signed_up"
"""A session has this if its sign-in began by signing up."""
_ALLAUTH_LOG_KEY = "account_authentication_methods"

_LIVE_SESSION = (
    "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
)
_NAME_IF_SIGNED_IN = """
    SELECT username FROM players_player AS player
    WHERE player.id = CAST({0} AS bigint) AND is_active AND password = {1}
    AND (is_guest OR (SELECT expire_date FROM django_session WHERE session_key = {2}) > %s)
"""
_NAMES = {
    vendor: f"SELECT ({_NAME_IF_SIGNED_IN.format(*map(item.format, range(3)))}) FROM {each}(%s)"
    for vendor, each, item in [
        ("postgresql", "json_array_elements", "value ->> {}"),
        ("sqlite", "json_each", "json_extract(value, '$[{}]')"),
    ]
}
"""These give a row for each player, password hash and session key in a JSON array."""


def active_player(player_id: int) -> Player | None:
    return next(iter(select(Player, "WHERE id = %s AND is_active", [player_id])), None)


class SessionStore(db.SessionStore):
    key_salt = "django.contrib.sessions.SessionStore"  # Django's would differ in a subclass.

    def __init__(self, session_key: str | None = None, displaced_key: str | None = None) -> None:
        super().__init__(session_key or displaced_key)
        self._displaced_key = displaced_key
        self.unknown_keys: set[str] = set()

    def load(self) -> dict[str, Any]:
        for key in filter(None, dict.fromkeys([self.session_key, self._displaced_key])):
            if key.isalnum() and (found := fetch(_LIVE_SESSION, [key, timezone.now()])):
                self._session_key = key
                self.modified |= key == self._displaced_key
                return self.decode(found[0][0])
            self.unknown_keys.add(key)
        self._session_key = None  # A key of the visitor's choosing is never adopted.
        return {}

    def encode(self, session_dict: dict[str, Any]) -> str:
        # allauth logs the name at each sign-in, where it would outlive the account.
        return super().encode({k: v for k, v in session_dict.items() if k != _ALLAUTH_LOG_KEY})

    def cycle_key(self) -> None:
        """A guest's old key goes on standing for the guest, in case the new one never arrives."""
        if GUEST_KEY in self and auth.SESSION_KEY not in self:
            self.create()
        else:
            old_key, is_signed_in = self.session_key, auth.SESSION_KEY in self
            super().cycle_key()
            if is_signed_in:
                session_key_changed.send(SessionStore, old_key=old_key, new_key=self.session_key)

    def flush(self) -> None:
        """However an account's sign-in ends, a guest whom it did not adopt is back."""
        guest_id = self.get(GUEST_KEY)
        super().flush()
        if guest_id:
            self.return_to_guest(guest_id)

    def return_to_guest(self, guest_id: int) -> None:
        self.update({GUEST_KEY: guest_id, RETURNED_KEY: True})

    def forget_guest(self) -> None:
        for key in (GUEST_KEY, RETURNED_KEY):
            self.pop(key, None)


class Backend(AllowAllUsersModelBackend):
    """A banned player's password is accepted, so that allauth can tell them of the ban."""

    def get_user(self, user_id: int) -> Player | None:
        return active_player(user_id)


class SignIn(NamedTuple):
    player: Player
    session_key: str


def are_signed_in(sign_ins: Sequence[SignIn]) -> list[bool]:
    """Says whether each sign-in still holds.

    A sign-out, a ban, a new password or a deletion ends one.
    The same query brings each player's name up to date.
    """
    asked = [(each.player.pk, each.player.password, each.session_key) for each in sign_ins]
    rows = fetch(_NAMES[connection.vendor], [timezone.now(), json.dumps(asked)])
    for (player, _), (name,) in zip(sign_ins, rows, strict=True):
        player.username = name or player.username
    return [name is not None for (name,) in rows]
