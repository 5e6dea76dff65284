from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from snowberry.platform.transactions import spaced
from snowberry.players.data import REGISTERED
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.rankings import contests, tallies


class Command(BaseCommand):
    help = "Rebuild every player's statistics, scores, ranks and ratings from their games."

    def handle(self, **_: Any) -> None:
        corrected = list(map(_recount, spaced(Player.objects.values_list("pk", flat=True))))
        self.stdout.write(f"Recounted {len(corrected):,} players; corrected {sum(corrected):,}.")
        if wrong := tallies.correct():
            self.stdout.write(f"Corrected {wrong:,} of the counts that ranks are read from.")
        if wrong := contests.recount():
            self.stdout.write(f"Corrected {wrong:,} of the ratings.")


@transaction.atomic
def _recount(player_id: int) -> bool:
    player = lock_if_there(player_id)
    return bool(player and sum(data.recount(player) for data in REGISTERED))
