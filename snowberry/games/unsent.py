"""A game may move on or end while a device holds actions for it. Those are kept as practice."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from snowberry.games.practice import line_to_practise, start_practice
from snowberry.play import moves, queries, shapes
from snowberry.play.models import Game
from snowberry.players.models import Player


def keep_as_practice(player: Player | None, game_id: UUID, batch: shapes.Batch) -> Game:
    """Returns the practice game, or the game itself if the batch did reach its log."""
    # A log only grows, so it is read before the transaction, for which SQLite's writers all wait.
    source = queries.own_game(player, game_id)
    logged = source.actions.filter(seq__gte=batch.seq).order_by("seq")[: len(batch.actions)]
    if list(logged.values_list("do", "at")) == [(each.do, each.at) for each in batch.actions]:
        return source
    line = line_to_practise(source, batch.seq)
    onward = shapes.Batch(seq=len(line), actions=batch.actions)
    with transaction.atomic():
        practice = start_practice(source.player, source.deal, line, _id_for(source, batch))
        return moves.submit(source.player, practice.pk, onward, timezone.now())


def _id_for(source: Game, batch: shapes.Batch) -> UUID:
    """The id follows from the request, so tabs that each send the batch make one game."""
    digest = salted_hmac("unsent actions", f"{source.pk} {batch.model_dump_json()}").digest()
    return UUID(bytes=digest[:16], version=4)
