"""Reserving a deal, so that nobody can start it, analyse it or learn its number."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from snowberry.deals.actions import keep
from snowberry.deals.models import Deal, ReservedColumn
from snowberry.fairplay.likeness import buried_ranks
from snowberry.platform.jobs import SITE, Lane, job

_FORGOTTEN_AT_ONCE = 2000


@transaction.atomic(savepoint=False)
def reserve(deal: Deal, until: datetime | None, *, owner: int | str | None = SITE) -> Deal:
    """Saves a freshly drawn deal as reserved. Without `until`, that lasts until `release`."""
    deal.reserved, deal.reserved_until = True, until
    keep(deal, owner=owner)
    if not deal.board:  # With fewer cells, the usual deal is reserved too.
        columns = [ReservedColumn(deal=deal, ranks=ranks) for ranks in buried_ranks(deal.layout)]
        ReservedColumn.objects.bulk_create(columns)
    return deal


def release(deal_id: str) -> None:
    Deal.objects.filter(pk=deal_id).update(reserved=False, reserved_until=None)
    ReservedColumn.objects.filter(deal=deal_id).delete()


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_past_reservations() -> bool:
    past = ReservedColumn.objects.filter(deal__reserved_until__lt=timezone.now())
    ReservedColumn.objects.filter(pk__in=past.values("pk")[:_FORGOTTEN_AT_ONCE]).delete()
    return past.exists()
