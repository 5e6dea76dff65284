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


class Rate(NamedTuple):
    what: str
    per_player: int
    per_address: int
    seconds: int = 60


NEW_GUESTS = Rate("new guests", 1, 500, seconds=600)
NEW_GAMES = Rate("new games", 60, 1200)
CLIMBS = Rate("deals of a climb", 60, 600)
PUZZLES = Rate("puzzles", 120, 2400)
NEW_POSITIONS = Rate("games from a position", 30, 1200, seconds=600)
ACTIONS = Rate("moves", 1200, 30_000)
HINTS = Rate("hints", 300, 3000)
REVIEWS = Rate("reviews", 60, 600)
READINGS = Rate("positions", 200, 8000)
STATISTICS = Rate("statistics", 120, 2400)
GLANCES = Rate("looks at the day", 120, 6000)
POCKETS = Rate("pockets", 60, 1200)
STANDINGS = Rate("standings", 60, 1200)
LEAGUE_CHANGES = Rate("league changes", 60, 1200)
REACTIONS = Rate("reactions", 60, 1200)
CHALLENGES = Rate("requests for challenges", 120, 2400)
INBOX = Rate("looks at the inbox", 120, 6000)
NEW_RACES = Rate("new races", 20, 400)
RACE_CHANGES = Rate("changes to races", 120, 2400)
RACE_PAGES = Rate("looks at races", 240, 12_000)
PAIRINGS = Rate("requests for a rival", 240, 6000)
CALENDARS = Rate("calendars", 60, 600)
SETTINGS = Rate("changes to settings", 120, 2400)
DOWNLOADS = Rate("downloads", 10, 200, seconds=600)
PASSWORD_TRIES = Rate("tries", 10, 200, seconds=300)

SOCKETS_A_PLAYER = 40
"""In one web process. Without it, more sockets would buy more frames."""
FRAMES_A_SECOND = 30
FRAME_BURST = 300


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


def too_many(what: str, wait: int) -> Refusal:
    return Refusal(429, "throttled", f"Too many {what}. Try again in {wait} s.", retry_after=wait)


def _count(rate: Rate, who: str, most: int) -> None:
    window, into = divmod(int(time.time()), rate.seconds)
    key = f"rate:{rate.what.replace(' ', '-')}:{who}:{window}"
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
            raise too_many("messages", 1)
        self._left -= 1
