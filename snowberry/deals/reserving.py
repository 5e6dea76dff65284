"""Keeping a reserved deal from the solver, whoever types its cards in.

Races and climbs reserve too many deals to compare a position with each. A copy shares the buried
ranks of at least two columns with its deal, and an index finds those.
"""

from datetime import UTC, datetime, timedelta

from django.db.models import Count
from django.utils import timezone

import game
from snowberry.deals.likeness import buried_ranks, comes_from
from snowberry.deals.models import Deal, ReservedColumn
from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job

FURTHER_NOTICE = datetime(9000, 1, 1, tzinfo=UTC)
"""Whoever reserves a deal until then releases it."""
_FORGOTTEN_AT_ONCE = 2000


def index_columns(deal: Deal) -> None:
    columns = buried_ranks(deal.layout)
    ReservedColumn.objects.bulk_create(ReservedColumn(deal=deal, ranks=ranks) for ranks in columns)


def release(deal_id: str) -> None:
    Deal.objects.filter(pk=deal_id).update(reserved_until=None)
    ReservedColumn.objects.filter(deal=deal_id).delete()


def check_number(number: game.Deal) -> None:
    """Refuses a number that is reserved, and stores nothing."""
    refuse_if_reserved(Deal.objects.filter(pk=str(number)).first())


def refuse_if_reserved(deal: Deal | None) -> None:
    if deal and deal.is_reserved(timezone.now()):
        raise Refusal(409, "deal_reserved", "That deal is not available yet. Try another.")


def is_from_a_reserved_deal(position: game.Position) -> bool:
    alike = ReservedColumn.objects.filter(ranks__in=buried_ranks(position)).values("deal")
    suspects = alike.annotate(columns=Count("pk")).filter(columns__gte=2).values("deal")
    deals, now = Deal.objects.filter(pk__in=suspects), timezone.now()
    return any(deal.is_reserved(now) and comes_from(position, deal.layout) for deal in deals)


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_past_reservations() -> bool:
    past = ReservedColumn.objects.filter(deal__reserved_until__lt=timezone.now())
    ReservedColumn.objects.filter(pk__in=past.values("pk")[:_FORGOTTEN_AT_ONCE]).delete()
    return past.exists()
