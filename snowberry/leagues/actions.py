from uuid import UUID

from django.db import transaction

from snowberry.leagues import queries, shapes
from snowberry.leagues.models import League, new_token
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.players.models import Player

MOST_MEMBERS = 200
MOST_LEAGUES = 20


def topic_of(league_id: UUID) -> str:
    return f"league.{league_id}"


@transaction.atomic
def found(player: Player, name: str) -> League:
    league = League.objects.create(name=name, owner=player)
    _enrol(league, player)
    return league


@transaction.atomic
def join(player: Player, token: str) -> League:
    league = queries.invited_to(token, lock=True)
    if not league.memberships.filter(player=player).exists():
        _enrol(league, player)
    return league


@transaction.atomic
def change(player: Player | None, league_id: UUID, changes: shapes.LeagueChanges) -> None:
    league = _owned(player, league_id)
    if changes.owner and not league.memberships.filter(player=changes.owner).exists():
        raise Refusal(400, "not_a_member", "A league can be handed only to one of its members.")
    league.name = changes.name or league.name
    league.owner_id = changes.owner or league.owner_id
    league.save()


@transaction.atomic
def replace_invite(player: Player | None, league_id: UUID) -> None:
    league = _owned(player, league_id)
    league.invite = new_token()
    league.save()


@transaction.atomic
def remove_member(player: Player, league_id: UUID, member_id: int) -> None:
    """The owner removes anyone else, and anyone else removes themselves."""
    is_leaving = member_id == player.pk
    league = (
        queries.own_league(player, league_id, lock=True)
        if is_leaving
        else _owned(player, league_id)
    )
    if member_id == league.owner_id:
        raise Refusal(409, "owner_stays", "Hand the league over or delete it before you leave.")
    leaving = [each for each in league.memberships.all() if each.player_id == member_id]
    if not leaving:
        raise not_found("member")
    leaving[0].delete()
    push(topic_of(league.pk), {})


@transaction.atomic
def disband(player: Player | None, league_id: UUID) -> None:
    _owned(player, league_id).delete()
    push(topic_of(league_id), {})


def announce(player_id: int) -> None:
    for league_id in queries.league_ids_of(player_id):
        push(topic_of(league_id), {})


def pass_on_leagues(player: Player) -> None:
    """When an owner's account goes, each league falls to its longest-standing member."""
    for league in League.objects.filter(owner=player).select_for_update():
        if heir := league.memberships.exclude(player=player).order_by("joined_at", "pk").first():
            league.owner_id = heir.player_id
            league.save()
        else:
            league.delete()


def _owned(player: Player | None, league_id: UUID) -> League:
    league = queries.own_league(player, league_id, lock=True)
    if league.owner != player:
        raise Refusal(403, "not_the_owner", "Only the league's owner can do that.")
    return league


def _enrol(league: League, player: Player) -> None:
    if league.memberships.count() >= MOST_MEMBERS:
        raise Refusal(409, "league_full", f"A league has at most {MOST_MEMBERS} members.")
    if player.memberships.count() >= MOST_LEAGUES:
        raise Refusal(409, "too_many_leagues", f"You can be in at most {MOST_LEAGUES} leagues.")
    league.memberships.create(player=player)
    push(topic_of(league.pk), {})
