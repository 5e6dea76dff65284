"""Starting games, for any way to play."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID, uuid4

from snowberry.deals.models import Deal
from snowberry.platform.sql import insert, insert_copies
from snowberry.play import counting, ending
from snowberry.play.models import Game, LockedGame
from snowberry.play.terms import Terms
from snowberry.play.ways import Way
from snowberry.players.locks import LockedId, LockedPlayer


def start(
    way: type[Way],
    player: LockedPlayer,
    deal: Deal,
    now: datetime,
    terms: Terms | None = None,
    *,
    game_id: UUID | None = None,
    daily: date | None = None,
) -> LockedGame:
    """`terms` replace the way's usual ones."""
    game = LockedGame(_dealt(way, deal, terms or way.terms, now))
    game.player, game.id, game.daily = player, game_id or game.id, daily
    insert(game)
    if counting.counts(game):
        counting.count_start(game)
    if game.ends_at:
        ending.end_in_time([game.pk], game.ends_at)
    return game


def start_for_all(
    way: type[Way], player_ids: Sequence[LockedId], deal: Deal, now: datetime, terms: Terms
) -> list[UUID]:
    """Does the same for a crowd, in three statements. Returns each player's game."""
    game, game_ids = _dealt(way, deal, terms, now), [uuid4() for _ in player_ids]
    insert_copies(game, id=game_ids, player_id=player_ids)
    if counting.counts(game):
        counting.count_starts(player_ids, deal.cells)
    if game.ends_at:
        ending.end_in_time(game_ids, game.ends_at)
    return game_ids


def _dealt(way: type[Way], deal: Deal, terms: Terms, now: datetime) -> Game:
    game = Game(deal=deal, kind=way.kind, started_at=now, acted_at=now, **terms._asdict())
    game.position = deal.layout.settled().to_json()
    return game
