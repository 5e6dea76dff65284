"""Nothing in the cache has to be shared, so each process keeps its own while Redis is down."""

import functools
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

RETRY_SECONDS = 5


class _Stores:
    def __init__(self, url: str, prefix: str, most_entries: int) -> None:
        timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
        self._redis = RedisCache(url, {"KEY_PREFIX": prefix, "OPTIONS": timeouts})
        self._memory = LocMemCache(prefix + url, {"OPTIONS": {"MAX_ENTRIES": most_entries}})
        self._retry_at = 0.0

    def call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self._retry_at:
            try:
                return getattr(self._redis, method)(*args, **kwargs)
            except RedisError:
                self._retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(self._memory, method)(*args, **kwargs)


# Django makes a backend for every request; its connections should outlive that.
_stores_for = functools.cache(_Stores)


def _passed_on(method: str) -> Callable[..., Any]:
    def call(self: "ForgivingCache", *args: Any, **kwargs: Any) -> Any:
        return self.stores.call(method, *args, **kwargs)

    return call


class ForgivingCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.stores = _stores_for(url, self.key_prefix, params["OPTIONS"]["MAX_ENTRIES"])

    add = _passed_on("add")
    get = _passed_on("get")
    set = _passed_on("set")
    incr = _passed_on("incr")
    touch = _passed_on("touch")
    delete = _passed_on("delete")
    clear = _passed_on("clear")
