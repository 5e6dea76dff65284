from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from snowberry.leagues import notices, shapes, titles
from snowberry.membership.invitations import lock_invited_league, token_from
from snowberry.membership.models import League, Membership, new_token
from snowberry.membership.queries import (
    find_league,
    joined_league,
    league_ids_of,
    leagues_of,
    owned_league,
    require_owner,
)
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import phrase, t
from snowberry.players.locks import LockedPlayer, lock_player, lock_players
from snowberry.players.models import Player
from snowberry.races import entering
from snowberry.races.queries import tournaments_of
from snowberry.tournaments.league import call_off, lock_those_concerned

MOST_MEMBERS = 200
MOST_LEAGUES = 20


def topic_of(league_id: UUID) -> str:
    return f"league.{league_id}"


@transaction.atomic
def create(player: Player, name: str, league_id: UUID | None = None) -> League:
    lock_player(player)
    league, is_new = League.objects.get_or_create(
        pk=league_id or uuid4(), defaults={"name": name, "owner": player}
    )
    if is_new:
        _enrol(league, player)
    elif league.owner_id != player.pk:
        raise Refusal(409, "id_taken", t("Another player's league has that id. Send a new one."))
    return league


@transaction.atomic
def invite(player: Player, league_id: UUID | None) -> str:
    """Returns the player's own token for a league, or with none for a pair that has room."""
    lock_player(player)
    league = joined_league(player, league_id) if league_id else _pair_with_room(player)
    return token_from(league, player.pk)


def _pairs_of(player: Player) -> QuerySet[League]:
    return League.objects.filter(pk__in=league_ids_of(player.pk), is_pair=True)


def _pair_with_room(player: Player) -> League:
    if waiting := _pairs_of(player).alias(size=Count("memberships")).filter(size=1).first():
        return waiting
    pair = League.objects.create(name=t("Friends"), owner=player, is_pair=True)
    _enrol(pair, player)
    return pair


@transaction.atomic
def join(player: Player, token: str) -> League:
    lock_player(player)
    league = lock_invited_league(token)
    member_ids = league.member_ids
    if player.pk in member_ids:
        return league
    # Two friends may each have sent the other a link.
    shared = _pairs_of(player).filter(memberships__player__in=member_ids)
    if league.is_pair and len(member_ids) == 1 and (pair := shared.first()):
        return pair
    _enrol(league, player)
    if league.is_pair:
        subject = f"{league.pk} {player.pk}"
        notices.ACCEPTED.tell(member_ids, subject, player.pk, league=str(league.pk))
        if len(member_ids) > 1:
            update(league.pk, is_pair=False)
    return league


@transaction.atomic
def change(player: Player, league_id: UUID, changes: shapes.LeagueChanges) -> None:
    lock_player(player)
    league = joined_league(player, league_id, lock=True)
    if changes.owner == league.owner_id != player.pk and changes.name in (None, league.name):
        return  # A hand-over that is sent again.
    require_owner(player, league)
    if changes.owner and changes.owner not in league.active_ids:
        detail = t("A league can be handed only to one of its members, and not a suspended one.")
        raise Refusal(400, "not_a_member", detail)
    update(league_id, name=changes.name or league.name, owner=changes.owner or league.owner_id)


@transaction.atomic
def replace_invite(player: Player, league_id: UUID) -> None:
    lock_player(player)
    update(owned_league(player, league_id).pk, invite=new_token())


@transaction.atomic
def remove_member(player: Player, league_id: UUID, member_id: int) -> None:
    """The owner removes anyone else, and anyone else removes themselves."""
    member = Membership.objects.filter(league=league_id, player=member_id)
    lock_players({player.pk, *member.values_list("player", flat=True)})
    lock_player(player)
    is_leaving = member_id == player.pk
    league = (
        joined_league(player, league_id, lock=True)
        if is_leaving
        else owned_league(player, league_id)
    )
    if member_id == league.acting_owner_id:
        raise Refusal(409, "owner_stays", t("Hand the league over or delete it before you leave."))
    if member_id not in league.member_ids:
        raise not_found(phrase("member"))
    entering.leave_league_races(member_id, league_id)
    _take_out(league, member_id)


@transaction.atomic
def disband(player: Player, league_id: UUID) -> None:
    """The owner deletes a league, and either of its players a pair."""
    joined_league(player, league_id)  # An outsider's request locks nobody.
    lock_those_concerned(league_id)
    lock_player(player)
    league = joined_league(player, league_id, lock=True)
    if not league.is_pair:
        require_owner(player, league)
    _delete(league)


def update(league_id: UUID, **fields: object) -> None:
    League.objects.filter(pk=league_id).update(**fields)
    push(topic_of(league_id), {})


@transaction.atomic
def delete_as_admin(league_id: UUID) -> None:
    lock_those_concerned(league_id)
    if league := find_league(league_id, lock=True):
        _delete(league)


def _delete(league: League) -> None:
    """Deletes a locked league and its tournaments to come. Its titles and other races stay."""
    titles.decide_closed_weeks(league)
    league.champions.update(league_name=league.name)
    notices.withdraw_for(league.member_ids, league.pk)
    call_off(tournaments_of(league.pk), timezone.now())
    league.races.update(league=None, former_league=league.pk)
    push(topic_of(league.pk), {})
    league.delete()


def announce(player_id: int) -> bool:
    """Tells the player's leagues of a change, and says whether there are any."""
    league_ids = league_ids_of(player_id)
    for league_id in league_ids:
        push(topic_of(league_id), {})
    return bool(league_ids)


def leave_all(player: LockedPlayer) -> None:
    """Takes an account that is being deleted out of its leagues.

    It locks each of the player's leagues, owned or not, so that none is handed to them meanwhile.
    """
    for league in leagues_of(player).order_by("pk").select_for_update(no_key=True):
        _take_out(league, player.pk)


def _take_out(league: League, member_id: int) -> None:
    """An owner's league falls to its longest-standing member, or goes if nobody can have it."""
    titles.decide_closed_weeks(league)
    league.memberships.filter(player=member_id).delete()
    notices.withdraw_for([member_id], league.pk)
    heirs = [each for each in league.active_ids if each != member_id]
    if member_id != league.owner_id:
        push(topic_of(league.pk), {})
    elif heirs:
        update(league.pk, owner=heirs[0])
    else:
        _delete(league)


def _enrol(league: League, player: Player) -> None:
    if league.memberships.count() >= MOST_MEMBERS:
        detail = t("A league has at most {most} members.", most=MOST_MEMBERS)
        raise Refusal(409, "league_full", detail)
    if player.memberships.count() >= MOST_LEAGUES:
        detail = t("You can be in at most {most} leagues.", most=MOST_LEAGUES)
        raise Refusal(409, "too_many_leagues", detail)
    league.memberships.create(player=player)
    push(topic_of(league.pk), {})
