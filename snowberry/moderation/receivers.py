from typing import Any

from django.dispatch import receiver

from snowberry.moderation.copies import keeping  # noqa: F401  It has receivers too.
from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Case, Code, Evidence
from snowberry.play.models import LockedGame, Standing
from snowberry.play.signals import game_stopped, win_overruled

TOO_QUICK_STRENGTH = 60


@receiver([game_stopped, win_overruled])
def queue_quick_win(game: LockedGame, **_: Any) -> None:
    """`play` holds a win only for being too quick: when it is made, or when a bar is lifted."""
    if game.standing == Standing.HELD and not Case.objects.filter(game=game).exists():
        pace = {"ms": game.elapsed_ms // len(game.line.split())}
        evidence = Evidence(code=Code.TOO_QUICK, arguments=pace, strength=TOO_QUICK_STRENGTH)
        file_evidence(game.pk, [evidence])
