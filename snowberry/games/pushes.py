"""Telling a game's sockets."""

from collections.abc import Callable

from django.utils import translation

from snowberry.games import shapes
from snowberry.games.frames import GameFrame
from snowberry.platform.api.shapes import Shape
from snowberry.platform.languages import offered
from snowberry.platform.sockets.groups import Message
from snowberry.platform.sockets.hub import hub, push
from snowberry.play.models import Game
from snowberry.players.pushes import games_topic_of


def game_frame(game: Game) -> GameFrame:
    return GameFrame(type="game", seq=game.seq, game=shapes.game(game))


def push_game(game: Game, origin: str = "") -> None:
    """Sends the game, after the commit, to all of its sockets but the one named `origin`."""
    push(*_addressed(game, game_frame(game), sender=origin, seq=game.seq))


def publish_game(game: Game, frame: GameFrame, origin: str) -> None:
    """Does the same from the event loop, for a game that is committed."""
    hub().publish_often(*_addressed(game, frame, sender=origin, seq=game.seq))


def push_worded(game: Game, word: Callable[[], Shape]) -> None:
    """Sends a frame that has sentences. Only a socket knows its language, so it gets them all."""
    frames = {each: translation.override(each)(word)().model_dump_json() for each in offered()}
    push(games_topic_of(game.player_id), {"game": str(game.pk), "frames": frames})


def _addressed(game: Game, frame: Shape, **more: object) -> tuple[str, Message]:
    message = {"game": str(game.pk), "frame": frame.model_dump_json(), **more}
    return games_topic_of(game.player_id), message
