"""How the database and Redis are reached, in the form that Django's settings take."""

from typing import Any

import environ

from snowberry.config import Config


def database(config: Config) -> dict[str, Any]:
    reached = _sqlite(config) if config.embedded else _postgresql(config)
    # Threads are few and long-lived (see `hosting.bridge`), so each keeps its connection.
    return {**reached, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def _sqlite(config: Config) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": config.data_dir / "snowberry.sqlite3",
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A deferred transaction fails, rather than waits, when it turns out to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgresql(config: Config) -> dict[str, Any]:
    given: dict[str, Any] = environ.Env.db_url_config(config.database_url)
    options = {"connect_timeout": 5, "prepare_threshold": 5, **given.get("OPTIONS", {})}
    return {**given, "OPTIONS": options}


def channel_layer(config: Config) -> dict[str, Any]:
    host = {"address": config.redis_url, "socket_connect_timeout": 1, "socket_timeout": 5}
    return {
        # The core layer drops idle sockets, and takes a connection for each.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [host]},
    }
