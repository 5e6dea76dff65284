"""How the site's own evidence about a win reaches the desk."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from snowberry.moderation import notices
from snowberry.moderation.models import Case, Evidence
from snowberry.play import queries
from snowberry.play.models import Standing
from snowberry.play.standings import overrule


@transaction.atomic
def file_evidence(game_id: UUID, found: Sequence[Evidence], *, hold: bool = False) -> None:
    """Puts a win in the desk's queue with some unsaved evidence, and with `hold` holds it too.

    It is safe to repeat. A case keeps the strongest evidence of each code, and a win that has been
    decided is neither queued nor held again.
    """
    win = queries.locked_game(game_id)
    if win is None or not found:
        return
    case, is_new = Case.objects.get_or_create(game=win, defaults={"player": win.player})
    for evidence in found:
        evidence.case = case
        case.evidence.filter(code=evidence.code, strength__lt=evidence.strength).delete()
    Evidence.objects.bulk_create(found, ignore_conflicts=True)
    case.strength = case.evidence.aggregate(sum=Sum("strength"))["sum"]
    is_held_now = is_new and win.standing == Standing.HELD
    if hold and case.is_open and win.standing == Standing.RANKED:
        is_held_now = overrule(win.pk, Standing.HELD)
    if is_held_now:
        case.since = timezone.now()
        notices.tell_of_hold(case)
    case.save(update_fields=["strength", "since"])
