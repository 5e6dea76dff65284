from typing import Any

from django.dispatch import receiver

from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Code, Evidence
from snowberry.play.models import LockedGame, Standing
from snowberry.play.signals import game_stopped

TOO_QUICK_STRENGTH = 60


@receiver(game_stopped)
def queue_quick_win(game: LockedGame, **_: Any) -> None:
    """A way to play holds a win by itself only for being too quick."""
    if game.standing == Standing.HELD:
        pace = {"ms": game.elapsed_ms // len(game.line.split())}
        evidence = Evidence(code=Code.TOO_QUICK, arguments=pace, strength=TOO_QUICK_STRENGTH)
        file_evidence(game.pk, [evidence])
