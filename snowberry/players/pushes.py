"""Telling a player's sockets."""

from snowberry.platform.sockets.groups import Message
from snowberry.platform.sockets.hub import push_all

RECHECK = {"recheck": True}
"""This push closes each socket whose sign-in no longer holds."""
SIGNED_OUT = {"signed_out": True}
"""This push closes a guest's sockets when an account signs in on their browser."""


def games_topic_of(player_id: int) -> str:
    """Returns the topic of the sockets of a player's games, which alone need hear their moves."""
    return f"games.{player_id}"


def pages_topic_of(player_id: int) -> str:
    """Returns the topic of a player's other sockets."""
    return f"pages.{player_id}"


def topics_of(player_id: int) -> list[str]:
    return [games_topic_of(player_id), pages_topic_of(player_id)]


def tell_sockets(player_id: int, message: Message) -> None:
    push_all(topics_of(player_id), message)
