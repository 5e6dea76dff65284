from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.expressions import RawSQL

from snowberry.deals.models import Deal, numbered
from snowberry.platform.api.errors import not_found
from snowberry.platform.sql import select
from snowberry.platform.wording import phrase
from snowberry.play.models import Game, LockedGame, Status
from snowberry.play.terms import Clock
from snowberry.players.locks import LockedPlayer, lock_if_there
from snowberry.players.models import Player

MOVED = Q(moves__gt=0) | Q(clock=Clock.SERVER)
"""More than a look at a deal."""
IN_PLAY = Q(status=RawSQL(f"'{Status.PLAYING}'", []))
"""Spelt out in the SQL, or a plan that PostgreSQL keeps could not use the `in_play` index."""


def games() -> QuerySet[Game]:
    return Game.objects.select_related("deal", "player")


def games_of(player: Player) -> QuerySet[Game]:
    return player.games.select_related("deal")


def with_the_cards_of(player: Player, deal_id: str) -> QuerySet[Game]:
    """A player's games of that deal, whatever their cells."""
    return games_of(player).filter(deal__in=Deal.objects.filter(numbered(deal_id)))


def _with_id(game_id: UUID, *, lock: bool = False) -> list[Game]:
    found = select(Game, "WHERE id = %s", [game_id], lock=lock)
    for game in found:
        (game.deal,) = select(Deal, "WHERE id = %s", [game.deal_id])
    return found


def own_game(player: Player | None, game_id: UUID) -> Game:
    return _of(player, _with_id(game_id))


def locked_own_game(player: Player | None, game_id: UUID) -> LockedGame:
    """Locks its player first."""
    player = player and lock_if_there(player.pk)
    return LockedGame(
        _of(player, _with_id(game_id, lock=True) if player and player.is_active else [])
    )


def locked_game(game_id: UUID) -> LockedGame | None:
    """Locks a game for a worker or an admin. Meanwhile a guest's game may pass to an account."""
    while owner := Game.objects.filter(pk=game_id).values_list("player", flat=True).first():
        player = lock_if_there(owner)
        if player and Game.objects.filter(pk=game_id, player=owner).exists():
            return LockedGame(_of(player, _with_id(game_id, lock=True)))
    return None


def lock_games(player: LockedPlayer, games: QuerySet[Game]) -> list[LockedGame]:
    found = games.filter(player=player).select_for_update(of=["self"])
    return [LockedGame(_of(player, [game])) for game in found]


def _of(player: Player | None, found: list[Game]) -> Game:
    if not found or player is None or found[0].player_id != player.pk:
        raise not_found(phrase("game"))
    found[0].player = player
    return found[0]


def log_of(game: Game) -> list[tuple[str, int]]:
    return list(game.actions.filter(seq__lt=game.seq).order_by("seq").values_list("do", "at"))
