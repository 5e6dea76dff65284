import itertools
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform.transactions import spaced
from snowberry.play import counting, queries
from snowberry.play.models import Game, Status
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.players.signals import guest_adopted, player_erasing
from solver import Verdict

PIECE_GAMES = 20
PIECE_ACTIONS = 800


@receiver(guest_adopted)
def hand_over_games(guest: Player, player: Player, **_: Any) -> None:
    guest.games.update(player=player)
    counting.merge(guest.pk, player.pk)


@receiver(player_erasing)
def erase_games(player: Player, **_: Any) -> bool:
    # Locked, since a routine move takes no lock on its player.
    games = list(player.games.select_for_update().values_list("pk", "seq")[: PIECE_GAMES + 1])
    earlier_actions = itertools.accumulate((seq for _, seq in games), initial=0)
    piece = [
        key
        for (key, _), actions in zip(games[:PIECE_GAMES], earlier_actions, strict=False)
        if actions < PIECE_ACTIONS
    ]
    Game.objects.filter(pk__in=piece).only("pk").delete()
    return len(piece) < len(games)


@receiver(deal_studied)
def count_with_the_verdict(deal: Deal, **_: Any) -> None:
    """A game that was quicker than the solver was counted without its deal's verdict and par."""
    games = Game.objects.filter(deal=deal, in_statistics=True)
    is_lost = deal.verdict == Verdict.LOST
    # With few cells most deals are lost, and nearly all are known to be before the first move.
    affected = games.filter(queries.MOVED) if is_lost else games.filter(status=Status.WON)
    for player_id in spaced(set(games.values_list("player", flat=True))):
        with transaction.atomic():  # The lock waits out a win that has not seen the verdict.
            if not (lock_if_there(player_id) and affected.filter(player=player_id).exists()):
                continue
            if is_lost:
                counting.recount(player_id)
            else:
                counting.recount_par(player_id, deal.cells)
