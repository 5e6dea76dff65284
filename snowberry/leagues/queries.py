from uuid import UUID

from django.db.models import Prefetch, QuerySet

from snowberry.leagues import shapes
from snowberry.membership.models import League, Membership
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.players.models import Player
from snowberry.rankings.queries import PlayerIds


def _with_members() -> QuerySet[League]:
    members = Membership.objects.select_related("player").order_by("joined_at", "pk")
    return League.objects.prefetch_related(Prefetch("memberships", members))


def leagues_of(player: Player) -> QuerySet[League]:
    return _with_members().filter(pk__in=player.memberships.values("league"))


def league_named(league_id: UUID, *, lock: bool = False) -> League:
    """Its members are read after the lock is had, so they are those of now."""
    leagues = _with_members().select_for_update() if lock else _with_members()
    if league := leagues.filter(pk=league_id).first():
        return league
    raise not_found("league")


def own_league(player: Player, league_id: UUID, *, lock: bool = False) -> League:
    league = league_named(league_id, lock=lock)
    if all(each.player_id != player.pk for each in league.memberships.all()):
        raise not_found("league")
    return league


def possible_owners(league: League) -> list[int]:
    """The members who are not banned, longest-standing first."""
    return [each.player_id for each in league.memberships.all() if each.player.is_active]


def acting_owner(league: League) -> int:
    """While its owner is banned, the longest-standing member stands in."""
    possible = possible_owners(league)
    return league.owner_id if league.owner_id in possible or not possible else possible[0]


def invited_to(token: str, *, lock: bool = False) -> League:
    leagues = League.objects.select_for_update() if lock else League.objects.all()
    if league := leagues.filter(invite=token).first():
        return league
    raise Refusal(404, "not_found", "This invitation has been replaced, or never was one.")


def ranked_among(members: QuerySet[Membership]) -> PlayerIds:
    """Hiding is from public boards, so a hidden player's own leagues still see them."""
    return members.filter(player__is_active=True).values("player")


def shown(league: League, viewer_id: int | None) -> shapes.League:
    owner_id = acting_owner(league)
    return shapes.League(
        id=league.pk,
        name=league.name,
        is_owner=viewer_id == owner_id,
        invite=league.invite,
        members=[
            shapes.Member(
                id=player.pk,
                name=player.name,
                simulated=player.simulated,
                is_owner=player.pk == owner_id,
            )
            for player in (membership.player for membership in league.memberships.all())
        ],
    )
