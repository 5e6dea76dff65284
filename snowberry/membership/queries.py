"""Finding leagues, and who may see or run them."""

from uuid import UUID

from django.db.models import Prefetch, QuerySet

from snowberry.membership.models import League, Membership
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sql import select
from snowberry.platform.wording import phrase, t
from snowberry.players.models import Player


def league_ids_of(player_id: int) -> list[UUID]:
    return [each.league_id for each in select(Membership, "WHERE player_id = %s", [player_id])]


def are_mates(one: Player, other: Player) -> bool:
    return Membership.objects.filter(player=one, league__memberships__player=other).exists()


def _with_members(*, lock: bool = False) -> QuerySet[League]:
    """Members are read after the lock is had. It spares the key, which a race may need."""
    members = Membership.objects.select_related("player").order_by("joined_at", "pk")
    leagues = League.objects.prefetch_related(Prefetch("memberships", members))
    return leagues.select_for_update(no_key=True) if lock else leagues


def leagues_of(player: Player) -> QuerySet[League]:
    return _with_members().filter(pk__in=player.memberships.values("league"))


def find_league(league_id: UUID | None, *, lock: bool = False) -> League | None:
    return _with_members(lock=lock).filter(pk=league_id).first() if league_id else None


def no_league() -> Refusal:
    return not_found(phrase("league"))


def league_named(league_id: UUID, *, lock: bool = False) -> League:
    if league := find_league(league_id, lock=lock):
        return league
    raise no_league()


def joined_league(player: Player, league_id: UUID, *, lock: bool = False) -> League:
    """Returns a league that the player is in. To an outsider it does not exist."""
    league = league_named(league_id, lock=lock)
    if player.pk not in league.member_ids:
        raise no_league()
    return league


def not_the_owner() -> Refusal:
    return Refusal(403, "not_the_owner", t("Only the league's owner can do that."))


def require_owner(player: Player, league: League | None) -> None:
    if league is None or player.pk not in league.member_ids:
        raise no_league()
    if player.pk != league.acting_owner_id:
        raise not_the_owner()


def owned_league(player: Player, league_id: UUID) -> League:
    """Locks a league for a change that only its owner can make."""
    league = league_named(league_id, lock=True)
    require_owner(player, league)
    return league
