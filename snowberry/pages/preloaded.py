"""The answers that a page brings with it, each of which spares the browser a request."""

import contextlib
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone

from snowberry.daily import crowd, leaderboards
from snowberry.daily.queries import summary
from snowberry.daily.schedule import day_on
from snowberry.daily.shapes import LeaderboardQuery
from snowberry.leagues.ghosts import rivals
from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of
from snowberry.players.models import Player
from snowberry.profiles.glance import glance_of

Answers = dict[str, str]
"""Each answer is JSON text, under the address that would give it."""


def answers_for(request: HttpRequest, route: str, player: Player, zone: ZoneInfo) -> Answers:
    """`route` is a name in routes.json. After a refusal the page asks, and so is told why."""
    with contextlib.suppress(Refusal):
        if route == "home":
            rates.spend_for(player, request, rates.GLANCES)
            return {"/api/v1/me/glance/": glance_of(player, zone).model_dump_json()}
        if route == "today":
            return _of_today(request, player, zone)
    return {}


def _of_today(request: HttpRequest, player: Player, zone: ZoneInfo) -> Answers:
    day = day_on(timezone.localdate(timezone=zone))
    daily, dated = summary(day, player, zone), f"/api/v1/daily/{day.date}"
    answers = {"/api/v1/daily/today/": daily.model_dump_json()}
    if daily.attempt:
        return answers  # Those who come back are no rush, and their leaderboard is their own.
    path = f"{dated}/leaderboard/?by=time"
    address = address_of(request, path)
    answers[path] = crowd.shared(
        day,
        address,
        lambda: leaderboards.leaderboard(day, LeaderboardQuery(), address).model_dump_json(),
    )
    if not player.is_guest:
        answers[f"{dated}/ghosts/"] = rivals(day, player).model_dump_json()
    return answers
