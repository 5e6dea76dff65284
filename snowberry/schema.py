"""Adds the sockets' frames to the OpenAPI schema, in which no route mentions them."""

from typing import Any

from pydantic.json_schema import models_json_schema

from snowberry.challenges.shapes import LiveChallenge
from snowberry.coach.frames import HintFrame, ReviewFrame
from snowberry.daily.shapes import LiveLeaderboard
from snowberry.games.frames import AckFrame, ActionsFrame, GameErrorFrame, GameFrame
from snowberry.inbox.shapes import LiveInbox
from snowberry.leagues.shapes import LiveLeague, LiveLeagueDay
from snowberry.platform.sockets.frames import ErrorFrame, PingFrame, PongFrame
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
