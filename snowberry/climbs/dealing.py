"""Dealing a climb's rungs.

Its deals are drawn for it alone. Those of the winnable pool are in devices' pockets, and so seen.
"""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.climbs import queries
from snowberry.climbs.models import Climb, Rung, level_of
from snowberry.climbs.way import Climbing
from snowberry.deals.drawing import find_in_a_piece, winnable_at
from snowberry.deals.models import Deal
from snowberry.fairplay.reservations import reserve
from snowberry.platform.jobs import Lane, job
from snowberry.play import starting
from snowberry.play.standings import refuse_if_barred
from snowberry.players.locks import LockedPlayer, lock_if_there, lock_player
from snowberry.players.models import Player


def climb_on(player: Player, now: datetime | None = None) -> tuple[Climb, bool]:
    """Returns the player's climb, with a game in play, and whether the climb began just now."""
    drawn: dict[int, Deal] = {}
    while True:
        with transaction.atomic():
            locked = lock_player(player)
            refuse_if_barred(locked)
            climb = queries.under_way(player)
            if climb and not climb.last_rung.game.is_won:
                return climb, False
            number = climb.length + 1 if climb else 1
            deal = climb.next_deal if climb else None
            if deal is None and number in drawn:
                deal = reserve(drawn[number], None, owner=player.pk)
            if deal:
                now = now or timezone.now()
                climb = climb or Climb.objects.create(player=player, started_at=now)
                _deal_rung(locked, climb, deal, now)
                return climb, number == 1
        # A first rung, or the worker is late. Nothing stays locked while the solver looks.
        drawn[number] = winnable_at(level_of(number), seconds=2)


def _deal_rung(player: LockedPlayer, climb: Climb, deal: Deal, now: datetime) -> None:
    game = starting.start(Climbing, player, deal, now)
    Rung.objects.create(climb=climb, number=climb.length + 1, game=game)
    climb.next_deal = None
    climb.save(update_fields=["next_deal"])
    draw_ahead.ask(climb.pk, owner=player.pk)


@job(Lane.STOCK)
def draw_ahead(climb_id: UUID) -> bool:
    """Draws the next rung's deal. If the climb moves on meanwhile, it needs another."""
    in_need = Climb.objects.filter(pk=climb_id, ended_at=None, next_deal=None)
    if (climb := in_need.first()) is None:
        return False
    dealt = climb.rungs.count()
    deal = find_in_a_piece(level=level_of(dealt + 1))
    if deal is None:
        return True
    with transaction.atomic():
        lock_if_there(climb.player_id)
        if climb.rungs.count() == dealt and in_need.filter(player=climb.player_id).exists():
            in_need.update(next_deal=reserve(deal, None, owner=climb.player_id))
        return in_need.exists()
