from datetime import datetime

from django.db.models import QuerySet

from snowberry.players.models import Player
from snowberry.puzzles.models import Drill


def drills_of(player: Player, now: datetime) -> QuerySet[Drill]:
    """Without those of a deal that is still secret, which not even their number may tell of."""
    return Drill.objects.filter(player=player).exclude(source__secret_until__gt=now)


def drills_due(player: Player, now: datetime) -> int:
    return drills_of(player, now).filter(due_at__lte=now).count()
