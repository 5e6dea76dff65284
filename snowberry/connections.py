"""How the database and Redis are reached, in the form that Django's settings take."""

import hmac
import json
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
    return {
        **given,
        "ENGINE": "snowberry.platform.postgresql",
        "OPTIONS": options | given.get("OPTIONS", {}),
    }


def free_locks_if_lost(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Has PostgreSQL give up on this process after four seconds of silence, and not two hours.

    A host that is cut off in a transaction keeps its locks until then, and other hosts' players
    wait for them. It is the kernel that answers, so a process that is only busy is not dropped.
    """
    _set_unless_the_host_has(
        connection,
        tcp_keepalives_idle="2s",
        tcp_keepalives_interval="1s",
        tcp_keepalives_count="2",
        tcp_user_timeout="4s",
    )


def limit_statements(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """For a web process, whose few threads must all come back, and whose transactions are short."""
    _set_unless_the_host_has(
        connection, statement_timeout="30s", idle_in_transaction_session_timeout="30s"
    )


def _set_unless_the_host_has(connection: BaseDatabaseWrapper, **values: str) -> None:
    """These are set once connected, because poolers refuse them as options of the connection."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.connection.execute(
                "SELECT set_config(name, value, false) FROM json_each_text(%s) "
                "JOIN pg_settings ON name = key WHERE source = 'default'",
                [json.dumps(values)],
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
