from typing import Any

from django.core.management.base import BaseCommand

from snowberry.play.statistics import recount
from snowberry.players.models import Player


class Command(BaseCommand):
    help = "Rebuild every player's stored statistics from their games."

    def handle(self, **_: Any) -> None:
        corrected = [recount(player) for player in Player.objects.iterator()]
        self.stdout.write(f"Recounted {len(corrected):,} players; corrected {sum(corrected):,}.")
