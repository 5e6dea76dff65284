"""A game may move on or end while a device holds actions for it. Those are kept as practice."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from snowberry.games.chosen_ids import started_before
from snowberry.games.practice import line_to_practise, start_practice
from snowberry.play import moves, queries, shapes
from snowberry.play.models import Game, player_of_locked
from snowberry.players.models import Player


@transaction.atomic
def keep_as_practice(player: Player | None, game_id: UUID, batch: shapes.Batch) -> Game:
    """Returns the practice game, or the game itself if the batch did reach its log."""
    source = queries.locked_own_game(player, game_id)
    logged = source.actions.filter(seq__gte=batch.seq).order_by("seq")[: len(batch.actions)]
    if list(logged.values_list("do", "at")) == [(each.do, each.at) for each in batch.actions]:
        return source
    practice_id = _id_for(source, batch)
    if kept := started_before(player_of_locked(source), practice_id):
        return kept
    line = line_to_practise(source, batch.seq)
    practice = start_practice(source.player, source.deal, line, practice_id)
    onward = shapes.Batch(seq=practice.seq, actions=batch.actions)
    return moves.submit(source.player, practice.pk, onward, timezone.now())


def _id_for(source: Game, batch: shapes.Batch) -> UUID:
    """The id follows from the request, so tabs that each send the batch make one game."""
    digest = salted_hmac("unsent actions", f"{source.pk} {batch.model_dump_json()}").digest()
    return UUID(bytes=digest[:16], version=4)
