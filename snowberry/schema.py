"""Adds to the OpenAPI schema what no route mentions: the sockets' frames, and the shared limits."""

from typing import Any

from django.conf import settings
from pydantic.json_schema import models_json_schema

from snowberry.challenges.shapes import LiveChallenge
from snowberry.coach.frames import HintFrame, ReviewFrame
from snowberry.daily.shapes import LiveLeaderboard
from snowberry.entry.mail import asking
from snowberry.games.frames import AckFrame, ActionsFrame, GameErrorFrame, GameFrame
from snowberry.inbox.shapes import LiveInbox
from snowberry.leagues.shapes import LiveLeague, LiveLeagueDay
from snowberry.platform import pacing
from snowberry.platform.api import rates
from snowberry.platform.sockets.frames import ErrorFrame, PingFrame, PongFrame
from snowberry.players import lockouts
from snowberry.races.shapes import LiveRace

FRAMES = (
    PingFrame,
    PongFrame,
    ErrorFrame,
    ActionsFrame,
    AckFrame,
    GameFrame,
    GameErrorFrame,
    HintFrame,
    ReviewFrame,
    LiveLeaderboard,
    LiveLeague,
    LiveLeagueDay,
    LiveChallenge,
    LiveRace,
    LiveInbox,
)


def add_frames(result: dict[str, Any], **_: object) -> dict[str, Any]:
    frames = models_json_schema(
        [(frame, "serialization") for frame in FRAMES], ref_template="#/components/schemas/{model}"
    )[1]
    components = result["components"]
    components["schemas"] = dict(sorted((frames["$defs"] | components["schemas"]).items()))
    return result


def add_rates(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Lists the limits that belong to no one route. `documented` gives each route its own."""
    items = "".join(f"\n- {limit}" for limit in _limits())
    result["info"]["description"] += (
        "\n\nEach route gives its rate below, and routes that count the same thing share one. "
        f"These limits also apply:\n{items}"
    )
    return result


def _limits() -> list[str]:
    sender, address = pacing.EACH_SENDER, pacing.EACH_ADDRESS
    forms = ", ".join(f"`{name}` {rate}" for name, rate in settings.SIGN_IN_RATES.items())
    return [
        *map(rates.in_words, (rates.NEW_GUESTS, rates.NEW_POSITIONS)),
        f"A socket may send {rates.FRAMES_A_SECOND} frames a second, after a burst of "
        f"{rates.FRAME_BURST}. A player may keep {rates.SOCKETS_A_PLAYER} sockets open on a web "
        "process, besides those of the daily's leaderboard.",
        f"The account forms allow an address these rates: {forms}.",
        f"In {rates.period_of(lockouts.WINDOW.seconds)}, a name's password may be tried "
        f"{lockouts.TRIES_A_BROWSER} times from a browser, {lockouts.TRIES_AN_ADDRESS} from an "
        f"address and {lockouts.TRIES_A_NAME} in all. A pairing's code has the first two limits.",
        f"In an hour, a browser may ask for {asking.HOURLY_FROM_A_BROWSER} mails and an address "
        f"for {asking.HOURLY_FROM_A_NETWORK}. In a day, an account may ask for "
        f"{asking.DAILY_FROM_AN_ACCOUNT} of one kind. Strangers may have "
        f"{asking.DAILY_TO_AN_INBOX} of one kind sent to an inbox, of which "
        f"{asking.DAILY_TO_AN_INBOX_FROM_A_NETWORK} may come from one address.",
        f"A web process serves {sender.at_once} request of a browser at a time, and "
        f"{address.at_once} of an address. Work that takes over {pacing.FREE_SECONDS * 1000:g} ms "
        f"of CPU time may use {sender.share:.0%} of the process for a browser and "
        f"{address.share:.0%} for an address, after bursts of {sender.burst} and {address.burst} "
        "seconds. Beyond that it waits, and is not refused.",
    ]
