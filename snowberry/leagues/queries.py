from django.db.models import QuerySet

from snowberry.leagues import shapes
from snowberry.membership.models import League, Membership
from snowberry.rankings.queries import PlayerIds


def ranked_among(members: QuerySet[Membership]) -> PlayerIds:
    """Hiding is from public leaderboards, so a hidden player's own leagues still see them."""
    return members.filter(player__is_active=True).values("player")


def league_with_members(league: League, viewer_id: int | None) -> shapes.League:
    owner_id = league.acting_owner_id
    return shapes.League(
        id=league.pk,
        name=league.name,
        is_pair=league.is_pair,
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
