"""Gives each name its key, drops addresses too long for mail, and takes names out of sessions."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core import signing
from django.db import migrations
from django.db.models.functions import Length, Lower

from snowberry.players import names

log = logging.getLogger(__name__)

SESSION_SALT = "django.contrib.sessions.SessionStore"


def key_names(apps: Any, editor: Any) -> None:
    players = apps.get_model("players", "Player").objects.values_list("pk", "username", "name_key")
    # Most keys are the name in lower case, which one statement gives.
    players.update(name_key=Lower("username"))
    keys = ((names.key(name), lower, pk) for pk, name, lower in players.iterator())
    with editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE players_player SET name_key = %s WHERE id = %s",
            [(key, pk) for key, lower, pk in keys if key != lower],
        )


def drop_long_addresses(apps: Any, editor: Any) -> None:
    def too_long(app: str, model: str) -> Any:
        return apps.get_model(app, model).objects.alias(size=Length("email")).filter(size__gt=254)

    for player in too_long("players", "Player"):
        log.warning("Removed the address of %s: it is too long for mail.", player.username)
    too_long("players", "Player").update(email="")
    too_long("account", "EmailAddress").delete()


def unname_sessions(apps: Any, editor: Any) -> None:
    def unnamed() -> Iterator[tuple[str, str]]:
        rows = apps.get_model("sessions", "Session").objects.values_list("pk", "session_data")
        for key, signed in rows:
            try:
                data = signing.loads(signed, salt=SESSION_SALT)
            except signing.BadSignature:
                continue  # A restore can run before its host has put the secret key back.
            if data.pop("account_authentication_methods", None):
                yield signing.dumps(data, salt=SESSION_SALT, compress=True), key

    with editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE django_session SET session_data = %s WHERE session_key = %s", list(unnamed())
        )


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0001_initial"),
        ("players", "0002_name_keys_and_tries"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (key_names, drop_long_addresses, unname_sessions)
    ]
