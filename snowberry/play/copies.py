"""A position that a player types in may be a copy of a game that is under way."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from game import BadBoard, Position
from snowberry.deals.likeness import comes_from, looks_the_same
from snowberry.deals.reserving import is_from_a_reserved_deal
from snowberry.platform.api.errors import Refusal
from snowberry.play import queries
from snowberry.play.models import PRACTICE, Game, Status
from snowberry.players.models import Player

MOST_COMPARED = 20


def check_position(player: Player | None, position: Position) -> None:
    """Refuses one that is won, or on which help would be an edge in a ranking."""
    if position.settled().is_won:
        raise BadBoard("That board is already won: every card goes home by itself.")
    secret = queries.games_of(player).filter(secret_until__gt=timezone.now()) if player else None
    if is_from_a_reserved_deal(position) or (secret is not None and _copied(secret, position)):
        detail = "That position comes from a deal that is being played for a ranking."
        raise Refusal(409, "deal_reserved", detail)


def originals_in_play(player: Player, position: Position) -> QuerySet[Game]:
    """The player's games in play that `position` is a copy of."""
    in_play = queries.games_of(player).filter(status=Status.PLAYING).exclude(kind=PRACTICE)
    # A secret game is never unranked on a likeness, without its player's consent.
    open_to_help = in_play.exclude(secret_until__gt=timezone.now())
    return queries.games_of(player).filter(pk__in=_copied(open_to_help, position))


def _copied(games: QuerySet[Game], position: Position) -> list[UUID]:
    return [
        game.pk
        for game in games.order_by("-acted_at")[:MOST_COMPARED]
        if comes_from(position, game.start)
        or looks_the_same(position.settled(), Position.from_json(game.position))
    ]
