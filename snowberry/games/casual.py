"""Casual games: any open deal, on the player's own clock, with one in play at a time."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

import game as engine
from snowberry.deals.actions import offer
from snowberry.deals.models import USUAL_CELLS, Deal
from snowberry.fairplay.positions import check_number
from snowberry.games import shapes
from snowberry.games.chosen_ids import start_with_id, started_before
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.paging import PAGE_SIZE
from snowberry.platform.sql import select
from snowberry.platform.wording import t
from snowberry.play import ending, queries
from snowberry.play.models import Game, Status
from snowberry.play.terms import Terms
from snowberry.play.ways import Way
from snowberry.players.data import register
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

LONGEST_OFFLINE = timedelta(days=365)
"""A device that claims an earlier start has a wrong clock."""
_IN_PLAY = """
    WHERE player_id = %s AND kind = %s AND status = 'playing' AND moves > 0
    ORDER BY acted_at DESC LIMIT %s
"""


@register
class Casual(Way):
    kind, title, terms = "casual", "Casual", Terms()

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        if player is None:
            return {}
        games = select(Game, _IN_PLAY, [player.pk, self.kind, PAGE_SIZE])
        for game in games:
            game.player = player
        return {"games": list(map(shapes.game, games))}


def deal_numbered(number: engine.Deal, cells: int = USUAL_CELLS) -> Deal:
    check_number(number)
    return offer(number, cells)


@transaction.atomic
def start_casual(
    player: Player,
    deal: Deal,
    now: datetime | None = None,
    game_id: UUID | None = None,
    offline: shapes.Offline | None = None,
) -> Game:
    """Starts a game, and abandons the player's casual games in play."""
    locked = lock_player(player)
    if game_id and (game := started_before(locked, game_id)):
        return game
    began = now = now or timezone.now()
    in_play = queries.games_of(locked).filter(kind=Casual.kind, status=Status.PLAYING)
    if offline:
        # A game on another device may be newer than this one, and nobody agreed to leave it.
        in_play = in_play.filter(pk__in=offline.leaves)
        if now - LONGEST_OFFLINE < offline.started_at < now:
            began = offline.started_at.astimezone(UTC)
    for left in queries.lock_games(locked, in_play.order_by("acted_at")):
        ending.abandon(left, now)
    return start_with_id(Casual, locked, deal, began, game_id)


def refuse_another_player(sender: Player | None, offline: shapes.Offline) -> None:
    """A sign-in may have begun or ended since the game was played."""
    if offline.account != (sender.pk if sender and not sender.is_guest else None):
        raise Refusal(
            409, "other_player", t("That game was played by someone else on this device.")
        )
