"""How the database and Redis are reached, in the form that Django's settings take."""

import hmac
import ssl
from typing import Any
from urllib.parse import urlsplit

import environ
from django.db.backends.base.base import BaseDatabaseWrapper

from snowberry.config import Config


def database(config: Config) -> dict[str, Any]:
    reached = _sqlite(config) if config.embedded else _postgresql(config)
    # Threads are few and long-lived (see `hosting.bridge`), so each keeps its connection.
    return {**reached, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def _sqlite(config: Config) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": config.sqlite_file,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A deferred transaction fails, rather than waits, when it turns out to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgresql(config: Config) -> dict[str, Any]:
    given: dict[str, Any] = environ.Env.db_url_config(config.database_url)
    options = {
        "connect_timeout": 5,
        "prepare_threshold": 5,
        # A kept connection whose other end has vanished fails in 15 s, and not in 15 minutes.
        "keepalives_idle": 5,
        "keepalives_interval": 5,
        "keepalives_count": 2,
        "tcp_user_timeout": 15_000,
    }
    return {**given, "OPTIONS": options | given.get("OPTIONS", {})}


def limit_statements(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """For a web process, whose few threads must all come back. A host's own limit is kept.

    It is set once connected, because poolers refuse it as an option of the connection.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('statement_timeout', '30s', false) "
                "WHERE current_setting('statement_timeout') = '0'"
            )


def site_id(config: Config) -> str:
    """Returns a name that all of a site's processes share, and that another site's do not.

    Redis's database numbers do not keep sites apart, since its pub/sub ignores them. Host names are
    left out, because two processes may reach one server by different ones.
    """
    database_name = urlsplit(config.database_url).path
    redis_number = urlsplit(config.redis_url).path.strip("/") or "0"
    stores = f"site {database_name} {redis_number}"
    return hmac.new(config.secret_key.encode(), stores.encode(), "sha256").hexdigest()[:16]


def broker_tls(config: Config) -> dict[str, Any] | None:
    """Celery alone checks no certificate unless told to. Options in the address replace these."""
    is_tls = urlsplit(config.redis_url).scheme == "rediss"
    return {"ssl_cert_reqs": ssl.CERT_REQUIRED} if is_tls else None


def channel_layer(config: Config) -> dict[str, Any]:
    host = {"address": config.redis_url, "socket_connect_timeout": 1, "socket_timeout": 5}
    return {
        # The core layer drops idle sockets, and takes a connection for each.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [host], "prefix": site_id(config)},
    }
