from datetime import datetime
from typing import Any
from uuid import UUID

from snowberry.games import shapes
from snowberry.play import moves
from snowberry.play.models import Game
from snowberry.play.shapes import Batch
from snowberry.players.models import Player


def submit(player: Player | None, game_id: UUID, batch: Batch, now: datetime, **how: Any) -> Game:
    """Logs a batch. A sender who is out of sync is told the game as it stands."""
    try:
        return moves.submit(player, game_id, batch, now, **how)
    except moves.OutOfSync as refusal:
        refusal.body["game"] = shapes.game(refusal.game).model_dump(mode="json")
        raise
