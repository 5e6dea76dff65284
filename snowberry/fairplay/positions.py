"""Whether a number or a typed position may be started or analysed."""

from uuid import UUID

from django.db.models import Count, QuerySet

import game as engine
from game import BadBoard, Position
from snowberry.deals.models import Deal, ReservedColumn
from snowberry.fairplay.likeness import buried_ranks, comes_from, looks_the_same
from snowberry.fairplay.secrecy import is_reserved, reserved_deals, secret_games
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import queries
from snowberry.play.models import Game
from snowberry.players.models import Player

MOST_COMPARED = 20


def check_number(number: engine.Deal) -> None:
    if Deal.objects.filter(reserved_deals(), pk=str(number)).exists():
        raise Refusal(409, "deal_reserved", t("That deal is not available yet. Try another."))


def check_position(player: Player | None, position: Position) -> None:
    """Refuses a position that is won, or on which help would be an edge in a ranking."""
    if position.settled().is_won:
        raise BadBoard(t("That board is already won: every card goes home by itself."))
    is_own_secret = player and copied_from(
        queries.games_of(player).filter(secret_games()), position
    )
    if is_own_secret or _is_from_a_reserved_deal(position):
        detail = t("That position comes from a deal that is being played for a ranking.")
        raise Refusal(409, "deal_reserved", detail)


def copied_from(games: QuerySet[Game], position: Position) -> list[UUID]:
    """Returns those of the latest games whose deal or present position this is a copy of."""
    return [
        game.pk
        for game in games.order_by("-acted_at")[:MOST_COMPARED]
        if comes_from(position, game.start)
        or looks_the_same(position.settled(), Position.from_json(game.position))
    ]


def _is_from_a_reserved_deal(position: Position) -> bool:
    """A copy shares the buried ranks of at least two columns with its deal."""
    alike = ReservedColumn.objects.filter(ranks__in=buried_ranks(position)).values("deal")
    suspects = alike.annotate(columns=Count("pk")).filter(columns__gte=2).values("deal")
    deals = Deal.objects.filter(pk__in=suspects)
    return any(is_reserved(deal) and comes_from(position, deal.layout) for deal in deals)
