"""Telling a game's sockets."""

from snowberry.api.shapes import Shape
from snowberry.play import shapes
from snowberry.play.models import Game
from snowberry.players.actions import topic_of
from snowberry.sockets.hub import push


def game_frame(kind: str, game: shapes.Game) -> str:
    return f'{{"type":"{kind}","seq":{game.seq},"game":{game.model_dump_json()}}}'


def push_game(game: Game, sender: str = "") -> shapes.Game:
    """To all of the game's sockets but `sender`, which is answered by itself."""
    shape = shapes.game(game)
    _push(game, game_frame("game", shape), sender)
    return shape


def push_answer(game: Game, kind: str, answer: Shape) -> None:
    _push(game, f'{{"type":"{kind}",{answer.model_dump_json()[1:]}', sender="")


def _push(game: Game, frame: str, sender: str) -> None:
    push(topic_of(game.player_id), {"game": str(game.pk), "frame": frame, "sender": sender})
