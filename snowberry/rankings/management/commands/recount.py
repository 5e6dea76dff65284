from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from snowberry.platform.transactions import spaced
from snowberry.play import counting
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.rankings import actions, tallies
from snowberry.rankings.signals import recount_asked


class Command(BaseCommand):
    help = "Rebuild every player's statistics, scores and ranks from their games."

    def handle(self, **_: Any) -> None:
        corrected = list(map(_recount, spaced(Player.objects.values_list("pk", flat=True))))
        self.stdout.write(f"Recounted {len(corrected):,} players; corrected {sum(corrected):,}.")
        if wrong := tallies.correct():
            self.stdout.write(f"Corrected {wrong:,} of the counts that ranks are read from.")


@transaction.atomic
def _recount(player_id: int) -> bool:
    player = lock_if_there(player_id)
    if player is None:
        return False
    mended = [was_wrong for _, was_wrong in recount_asked.send(Player, player=player)]
    return any([*mended, counting.recount(player_id), actions.recount(player)])
