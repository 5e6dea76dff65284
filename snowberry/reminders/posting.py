"""Handing encrypted messages to the browsers' push services."""

import asyncio
import enum
import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from email.utils import parseaddr
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
import orjson
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from pywebpush import WebPusher

from snowberry.reminders import keys
from snowberry.reminders.kinds import Message
from snowberry.reminders.models import Subscription

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 3.0
REST = timedelta(minutes=1)
"""A service that takes none of a batch is left alone this long, so a silent one holds no worker."""


class Outcome(enum.Enum):
    TAKEN = enum.auto()
    GONE = enum.auto()
    """The subscription is dead."""
    PUT_OFF = enum.auto()
    """The service certainly does not have the message, and may take it later."""
    LOST = enum.auto()
    """The service refused it for good, or may have it. Another try could show it twice."""


class Post(NamedTuple):
    to: Subscription
    kind: str
    message: Message

    @property
    def service(self) -> str:
        address = urlsplit(self.to.endpoint)
        return f"{address.scheme}://{address.netloc}"


class Answer(NamedTuple):
    outcome: Outcome
    wait: timedelta = REST


class Poster:
    """Posts batch after batch over the same connections. The database is free between them."""

    def __enter__(self) -> "Poster":
        self._runner = asyncio.Runner()
        self._session = self._runner.run(_open_session())
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self._runner.run(self._session.close())

    def post(self, posts: Sequence[Post]) -> list[Answer]:
        services, now = {each.service for each in posts}, timezone.now()
        ready = (each for each in services if cache.get(_rest_of(each), now) <= now)
        signatures = {each: _signature(each) for each in ready}
        answers = self._runner.run(self._post_all(posts, signatures, now))
        outcomes = defaultdict(set)
        for each, answer in zip(posts, answers, strict=True):
            outcomes[each.service].add(answer.outcome)
        for service in signatures:
            if outcomes[service] <= {Outcome.PUT_OFF, Outcome.LOST}:
                log.warning("The push service at %s took no reminders.", service)
                cache.set(_rest_of(service), now + REST, REST.seconds)
        return answers

    async def _post_all(
        self, posts: Sequence[Post], signatures: dict[str, dict[str, str]], now: datetime
    ) -> list[Answer]:
        return await asyncio.gather(
            *(self._post(each, signatures.get(each.service), now) for each in posts)
        )

    async def _post(self, post: Post, signature: dict[str, str] | None, now: datetime) -> Answer:
        if signature is None:
            return Answer(Outcome.PUT_OFF)
        to, kind, (title, text, page, true_until) = post
        pusher = WebPusher(
            {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
        )
        plain = orjson.dumps({"kind": kind, "title": title, "text": text, "page": page})
        headers = {
            "Content-Encoding": "aes128gcm",
            "TTL": str(max(0, int((true_until - now).total_seconds()))),
            **signature,
        }
        try:
            # The library's own `send` would follow a redirect to any address.
            async with self._session.post(
                to.endpoint,
                data=pusher.encode(plain)["body"],
                headers=headers,
                allow_redirects=False,
            ) as response:
                return _read(response)
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            return Answer(Outcome.PUT_OFF)
        except (aiohttp.ClientError, TimeoutError):
            return Answer(Outcome.LOST)


async def _open_session() -> aiohttp.ClientSession:
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS, connect=TIMEOUT_SECONDS * 2 / 3)
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(timeout=timeout, connector=connector)


def _signature(service: str) -> dict[str, str]:
    key, config = keys.site_key(), settings.SNOWBERRY
    key.conf["no-strict"] = True  # Its own check refuses an address with a port.
    contact = config.url if config.secure else f"mailto:{parseaddr(config.email_from)[1]}"
    expiry = timezone.now() + timedelta(hours=1)
    return dict(key.sign({"aud": service, "sub": contact, "exp": int(expiry.timestamp())}))


def _rest_of(service: str) -> str:
    return f"push-service-rests-until:{service}"


def _read(response: aiohttp.ClientResponse) -> Answer:
    if 200 <= response.status < 300:
        return Answer(Outcome.TAKEN)
    if response.status in (404, 410):
        return Answer(Outcome.GONE)
    if response.status in (406, 429, 503):  # Microsoft's service throttles with 406.
        asked = response.headers.get("Retry-After", "")
        seconds = int(asked[:6]) if asked.isdecimal() else 0
        return Answer(Outcome.PUT_OFF, max(REST, timedelta(seconds=seconds)))
    log.warning("The push service at %s answered %d.", response.url.host, response.status)
    return Answer(Outcome.LOST)
