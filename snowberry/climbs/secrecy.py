"""Keeping a rung's deal from the solver, whoever types it in.

A climb may rest for months, so there are too many deals in play to compare a position with each.
A copy shares the buried ranks of at least two columns with its deal, and an index finds those.
"""

from django.db.models import Count

from game import Position
from snowberry.climbs.models import Rung, SecretColumn
from snowberry.deals.actions import release
from snowberry.deals.likeness import SHORTEST_MATCH, comes_from
from snowberry.play.models import Game


def guard(rung: Rung) -> None:
    columns = _buried_ranks(rung.game.start)
    SecretColumn.objects.bulk_create(SecretColumn(rung=rung, ranks=ranks) for ranks in columns)


def reveal(game: Game) -> None:
    game.secret_until = None
    game.save(update_fields=["secret_until"])
    SecretColumn.objects.filter(rung__game=game).delete()
    release(game.deal_id)


def is_in_play(position: Position) -> bool:
    alike = SecretColumn.objects.filter(ranks__in=_buried_ranks(position)).values("rung")
    suspects = alike.annotate(columns=Count("pk")).filter(columns__gte=2).values("rung")
    rungs = Rung.objects.filter(pk__in=suspects).select_related("game__deal")
    return any(comes_from(position, rung.game.start) for rung in rungs)


def _buried_ranks(position: Position) -> list[str]:
    return [
        "".join(f"{card.rank:x}" for card in column[:SHORTEST_MATCH]) for column in position.columns
    ]
