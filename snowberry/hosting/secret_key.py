"""The secret key's part in a backup. Without it, no sign-in or guest's cookie is recognised."""

import secrets

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing

from snowberry.hosting.private_files import replacing
from snowberry.players.sessions import SessionStore

SESSIONS_TRIED = 20


def fits_the_database() -> bool:
    """Says whether this process has the key that signed the latest sessions, if there are any."""
    latest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True)
    sessions = list(latest[:SESSIONS_TRIED])
    return not sessions or any(map(_is_signed, sessions))


def _is_signed(session_data: str) -> bool:
    try:
        signing.loads(session_data, salt=SessionStore.key_salt)
    except signing.BadSignature:
        return False
    return True


def to_back_up() -> str | None:
    """Returns None if this process lacks the site's key, so that no restore adopts a wrong one."""
    key: str = settings.SNOWBERRY.secret_key
    return key if key and fits_the_database() else None


def why_not_adopt(key: str) -> str | None:
    config = settings.SNOWBERRY
    if key == config.secret_key:
        return None
    if config.key_file is None:
        return (
            "SNOWBERRY_SECRET_KEY is not the backup's key, so guests would lose their games. "
            "Unset SNOWBERRY_SECRET_KEY, and the restore will put the key in the data folder."
        )
    if not config.embedded and config.sqlite_file.exists() and config.sqlite_file.stat().st_size:
        return (
            f"{config.data_dir} holds another site, which needs its own secret key. "
            "Set SNOWBERRY_DATA_DIR to a new folder."
        )
    return None


def adopt(key: str) -> None:
    """Makes it the site's key. The one before is kept, since another database may depend on it."""
    path = settings.SNOWBERRY.key_file
    if path and key != settings.SNOWBERRY.secret_key:
        with replacing(path.with_suffix(f".old-{secrets.token_hex(4)}")) as file:
            file.write(path.read_bytes())
        with replacing(path) as file:
            file.write(key.encode())
        settings.SECRET_KEY = key  # The migrations that follow may read sessions.
