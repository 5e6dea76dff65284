"""Rates, far above human play. An address gets enough for a whole club behind it."""

import time
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.cache import cache
from django.db.models import Model
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import Phrase, phrase, t


class Rate(NamedTuple):
    what: Phrase
    """This names what is counted, as a plural that can follow "Too many" in a refusal."""
    per_player: int
    per_address: int
    seconds: int = 60


NEW_GUESTS = Rate(phrase("new guests"), 1, 500, seconds=600)
NEW_GAMES = Rate(phrase("new games"), 60, 1200)
CLIMBS = Rate(phrase("deals of a climb"), 60, 600)
PUZZLES = Rate(phrase("puzzles"), 120, 2400)
NEW_POSITIONS = Rate(phrase("games from a position"), 30, 1200, seconds=600)
ACTIONS = Rate(phrase("moves"), 1200, 30_000)
HINTS = Rate(phrase("hints"), 300, 3000)
REVIEWS = Rate(phrase("reviews"), 60, 600)
READINGS = Rate(phrase("positions"), 200, 8000)
STATISTICS = Rate(phrase("statistics"), 120, 2400)
GLANCES = Rate(phrase("looks at the day"), 120, 6000)
OFFLINE_DEALS = Rate(phrase("requests for offline deals"), 60, 1200)
STANDINGS = Rate(phrase("standings"), 60, 1200)
LEAGUE_CHANGES = Rate(phrase("league changes"), 60, 1200)
REACTIONS = Rate(phrase("reactions"), 60, 1200)
CHALLENGES = Rate(phrase("requests for challenges"), 120, 2400)
INBOX = Rate(phrase("looks at the inbox"), 120, 6000)
NEW_RACES = Rate(phrase("new races"), 20, 400)
RACE_CHANGES = Rate(phrase("changes to races"), 120, 2400)
RACE_PAGES = Rate(phrase("looks at races"), 240, 12_000)
PAIRINGS = Rate(phrase("requests for a rival"), 240, 6000)
CALENDARS = Rate(phrase("calendars"), 60, 600)
REPORTS = Rate(phrase("reports"), 10, 200, seconds=3600)
CASES = Rate(phrase("requests about cases"), 240, 2400)
SETTINGS = Rate(phrase("changes to settings"), 120, 2400)
DEVICES = Rate(phrase("requests about devices"), 120, 2400)
DEVICE_CODES = Rate(phrase("codes for devices"), 20, 400, seconds=600)
DOWNLOADS = Rate(phrase("downloads"), 10, 200, seconds=600)
PASSWORD_TRIES = Rate(phrase("tries"), 10, 200, seconds=300)

SOCKETS_A_PLAYER = 40
"""Each web process allows this many. Without a limit, more sockets would buy more frames."""
FRAMES_A_SECOND = 30
FRAME_BURST = 300


def in_words(rate: Rate) -> str:
    """Returns the rate's sentence in the API reference."""
    return (
        f"Rate of {rate.what.message}: {rate.per_player:,} for a player and "
        f"{rate.per_address:,} for an address, in {period_of(rate.seconds)}."
    )


def period_of(seconds: int) -> str:
    return "a minute" if seconds == 60 else f"{seconds / 60:g} minutes"


class RouteRate(BaseThrottle):
    """Spends the rate that a route declares, before its handler runs."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if rate := getattr(getattr(view, str(request.method).lower(), None), "rate", None):
            spend(request, rate)
        return True


def spend(request: Request, rate: Rate) -> None:
    """Counts one use, or refuses it."""
    spend_for(request.user, request._request, rate)


def spend_for(player: Model | AnonymousUser | None, request: HttpRequest, rate: Rate) -> None:
    if not settings.SNOWBERRY.throttle:
        return
    # The player comes first, so that one who is over the rate spends none of the club's.
    if player:
        _count(rate, f"player:{player.pk}", rate.per_player)
    _count(rate, f"address:{request.META.get('REMOTE_ADDR')}", rate.per_address)


def too_many(what: Phrase, wait: int) -> Refusal:
    detail = t("Too many {things}. Try again in {seconds} s.", things=what, seconds=wait)
    return Refusal(429, "throttled", detail, retry_after=wait)


def _count(rate: Rate, who: str, most: int) -> None:
    window, into = divmod(int(time.time()), rate.seconds)
    key = f"rate:{str(rate.what.message).replace(' ', '-')}:{who}:{window}"
    try:
        used = 1 if cache.add(key, 1, rate.seconds) else cache.incr(key)
    except ValueError:  # The cache was emptied between the two calls.
        used = 1
    if used > most:
        raise too_many(rate.what, rate.seconds - into)


class FrameAllowance:
    """One socket's token bucket. The burst covers a queue of moves that built up in a stall."""

    def __init__(self) -> None:
        self._left = float(FRAME_BURST)
        self._at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(FRAME_BURST, self._left + FRAMES_A_SECOND * (now - self._at))
        self._at = now
        if self._left < 1 and settings.SNOWBERRY.throttle:
            raise too_many(phrase("messages"), 1)
        self._left -= 1
