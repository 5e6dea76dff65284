from typing import Any

from django.db import transaction
from django.dispatch import receiver

from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform.transactions import spaced
from snowberry.play import counting, queries
from snowberry.play.models import Game, Status
from snowberry.players.locks import lock_if_there
from solver import Verdict


@receiver(deal_studied)
def count_with_the_verdict(deal: Deal, **_: Any) -> None:
    """A game that was quicker than the solver was counted without its deal's verdict and par."""
    games = Game.objects.filter(deal=deal, in_statistics=True)
    is_lost = deal.verdict == Verdict.LOST
    # With few cells most deals are lost, and nearly all are known to be before the first move.
    affected = games.filter(queries.MOVED) if is_lost else games.filter(status=Status.WON)
    for player_id in spaced(set(games.values_list("player", flat=True))):
        with transaction.atomic():  # The lock waits out a win that has not seen the verdict.
            player = lock_if_there(player_id)
            if not (player and affected.filter(player=player_id).exists()):
                continue
            if is_lost:
                counting.recount(player_id)
            else:
                counting.recount_par(player, deal.cells)
