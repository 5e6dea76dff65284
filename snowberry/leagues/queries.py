from uuid import UUID

from django.db.models import Prefetch, QuerySet

from snowberry.daily.models import Attempt
from snowberry.leagues import shapes
from snowberry.leagues.models import League, Membership
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sql import prepared
from snowberry.play.models import Standing
from snowberry.players.models import Player


def leagues_of(player: Player | None) -> QuerySet[League]:
    members = Membership.objects.select_related("player").order_by("joined_at", "pk")
    own = Membership.objects.filter(player=player).values("league")
    return League.objects.filter(pk__in=own).prefetch_related(Prefetch("memberships", members))


@prepared
def league_ids_of(player_id: int) -> QuerySet[Membership, UUID]:
    return Membership.objects.filter(player=player_id).values_list("league", flat=True)


def own_league(player: Player | None, league_id: UUID, *, lock: bool = False) -> League:
    leagues = leagues_of(player).select_for_update() if lock else leagues_of(player)
    if league := leagues.filter(pk=league_id).first():
        return league
    raise not_found("league")


def invited_to(token: str, *, lock: bool = False) -> League:
    leagues = League.objects.select_for_update() if lock else League.objects.all()
    if league := leagues.filter(invite=token).first():
        return league
    raise Refusal(404, "not_found", "This invitation has been replaced, or never was one.")


def results_of(members: QuerySet[Membership]) -> QuerySet[Attempt]:
    """Hiding is from public boards, so a hidden player's own leagues still see them."""
    players = members.filter(player__is_active=True).values("player")
    return Attempt.objects.filter(standing=Standing.RANKED, player__in=players)


def shown(league: League, viewer: Player) -> shapes.League:
    return shapes.League(
        id=league.pk,
        name=league.name,
        is_owner=league.owner_id == viewer.pk,
        invite=league.invite,
        members=[
            shapes.Member(
                id=player.pk,
                name=player.name,
                simulated=player.simulated,
                is_owner=player.pk == league.owner_id,
            )
            for player in (membership.player for membership in league.memberships.all())
        ],
    )
