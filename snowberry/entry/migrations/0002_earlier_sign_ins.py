"""Lists the sign-ins of releases 1.0 and 2.0 among their accounts' devices."""

import json
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core import signing
from django.db import migrations
from django.utils import timezone

BATCH = 2000


def account_of(session_data: str) -> str | None:
    """A restore can run before its host has put the secret key back, so no signature is checked.

    The list of devices checks it each time that it is read.
    """
    payload = session_data.partition(":")[0]
    try:
        data = signing.b64_decode(payload.removeprefix(".").encode())
        session = json.loads(zlib.decompress(data) if payload.startswith(".") else data)
    except (ValueError, zlib.error):
        return None
    account: str | None = session.get("_auth_user_id")
    return account


def list_sign_ins(apps: Any, editor: Any) -> None:
    device_session = apps.get_model("entry", "DeviceSession")
    players = apps.get_model("players", "Player").objects.filter(is_guest=False)
    accounts = set(map(str, players.values_list("pk", flat=True)))
    sessions = apps.get_model("sessions", "Session").objects.filter(expire_date__gt=timezone.now())

    def rows() -> Iterator[Any]:
        for key, data in sessions.values_list("pk", "session_data").iterator(BATCH):
            if (account := account_of(data)) in accounts:
                yield device_session(player_id=account, session_id=key)

    unstored = rows()
    while batch := list(islice(unstored, BATCH)):
        device_session.objects.bulk_create(batch, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("entry", "0001_initial")]

    operations = [migrations.RunPython(list_sign_ins, migrations.RunPython.noop)]
