"""What a player's download has of their leagues."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q

from snowberry.leagues.models import Champion, Reaction
from snowberry.membership.models import Membership
from snowberry.platform.api.paging import each_of
from snowberry.players.models import Player


def sections_of(player: Player) -> dict[str, Iterable[dict[str, Any]]]:
    own = player.memberships.values("pk")
    reactions = Reaction.objects.filter(Q(giver__in=own) | Q(receiver__in=own))
    reactions = reactions.select_related("giver__league", "giver__player", "receiver__player")
    titles = Champion.objects.filter(player=player).select_related("league")
    return {
        "memberships": map(_membership, each_of(player.memberships.select_related("league"), "id")),
        "reactions": map(_reaction, each_of(reactions, "id")),
        "weeks_won": map(_title, each_of(titles, "id")),
    }


def _membership(each: Membership) -> dict[str, Any]:
    return {
        "league": each.league.name,
        "joined_at": each.joined_at,
        "is_owner": each.league.owner_id == each.player_id,
    }


def _reaction(each: Reaction) -> dict[str, Any]:
    return {
        "league": each.giver.league.name,
        "day": each.day,
        "from": each.giver.player.name,
        "to": each.receiver.player.name,
        "reaction": each.kind,
    }


def _title(each: Champion) -> dict[str, Any]:
    return {
        "league": each.league.name if each.league else each.league_name,
        "since": each.monday,
        "wins": each.wins,
        "total_ms": each.total_ms,
    }
