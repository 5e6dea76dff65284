"""Telling a game's sockets."""

from snowberry.games import shapes
from snowberry.platform.api.shapes import Shape
from snowberry.platform.sockets.hub import Message, hub, push
from snowberry.play.models import Game
from snowberry.players.actions import topic_of


def game_frame(game: Game) -> str:
    return f'{{"type":"game","seq":{game.seq},"game":{shapes.game(game).model_dump_json()}}}'


def as_ack(frame: str) -> str:
    """What the sender of a batch gets, in place of the frame that the game's other sockets do."""
    return frame.replace('"game"', '"ack"', 1)


def push_game(game: Game, sender: str = "") -> None:
    """After the commit, to all of the game's sockets but `sender`."""
    push(*_addressed(game, game_frame(game), sender=sender, seq=game.seq))


def publish_frame(game: Game, frame: str, sender: str) -> None:
    """The same from the event loop, for a game that is committed."""
    hub().publish(*_addressed(game, frame, sender=sender, seq=game.seq))


def push_answer(game: Game, kind: str, answer: Shape) -> None:
    push(*_addressed(game, f'{{"type":"{kind}",{answer.model_dump_json()[1:]}'))


def _addressed(game: Game, frame: str, **more: object) -> tuple[str, Message]:
    return topic_of(game.player_id), {"game": str(game.pk), "frame": frame, **more}
