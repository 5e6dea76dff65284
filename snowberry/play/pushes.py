"""Telling a game's sockets."""

from snowberry.api.shapes import Shape
from snowberry.play import shapes
from snowberry.play.models import Game
from snowberry.players.actions import topic_of
from snowberry.sockets.hub import Message, hub, push


def game_frame(kind: str, game: shapes.Game) -> str:
    return f'{{"type":"{kind}","seq":{game.seq},"game":{game.model_dump_json()}}}'


def push_game(game: Game, sender: str = "") -> None:
    """After the commit, to all of the game's sockets but `sender`, which is answered by itself."""
    push(*_addressed(game, game_frame("game", shapes.game(game)), sender))


def publish_game(game: Game, sender: str) -> shapes.Game:
    """The same from the event loop, for a game that is committed."""
    shape = shapes.game(game)
    hub().publish(*_addressed(game, game_frame("game", shape), sender))
    return shape


def push_answer(game: Game, kind: str, answer: Shape) -> None:
    push(*_addressed(game, f'{{"type":"{kind}",{answer.model_dump_json()[1:]}', sender=""))


def _addressed(game: Game, frame: str, sender: str) -> tuple[str, Message]:
    return topic_of(game.player_id), {"game": str(game.pk), "frame": frame, "sender": sender}
