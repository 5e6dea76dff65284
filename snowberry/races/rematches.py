"""The same race again, with the same people."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from snowberry.membership.queries import find_league
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import t
from snowberry.players.locks import PlayerGone, lock_players
from snowberry.players.models import Player
from snowberry.races import queries
from snowberry.races.arranging import arrange, settings_of
from snowberry.races.entering import HOST_AWAY, refuse_outsider
from snowberry.races.locks import lock_race
from snowberry.races.models import Entry, EntryStatus, Race

HOST_FOLLOWS_WITHIN = timedelta(seconds=20)
"""An open page listens to a rematch at once, so a host whose page does not has probably gone."""


@transaction.atomic
def rematch(player: Player, race: Race) -> tuple[UUID, bool]:
    """Returns its id, and whether it was made just now. However many ask, there is one."""
    entrants = race.entries.exclude(player=None).values_list("player", flat=True)
    active = lock_players({player.pk, *entrants})
    race = lock_race(race.pk)
    if player.pk not in active:
        raise PlayerGone
    if not queries.field_of(race).filter(player=player).exists():
        raise Refusal(
            403, "not_entered", t("Only someone who was in a race can ask for a rematch.")
        )
    if race.finished_at is None:
        raise Refusal(409, "race_not_over", t("A rematch can follow once the results are in."))
    if race.public:
        raise Refusal(409, "no_rematch", t("A public race has no rematch. Join another."))
    refuse_outsider(race, player)
    if made := Race.objects.filter(rematch_of=race).first():
        return made.pk, False
    now, league = timezone.now(), find_league(race.league_id)
    again = Race(
        league=league,
        rematch_of=race,
        visitors=race.visitors,
        evening=race.evening,
        round=race.round + 1,
        host_seen_at=now - HOST_AWAY + HOST_FOLLOWS_WITHIN,
    )
    arrange(again, player, now, **settings_of(race))
    if league:
        active &= league.member_ids
    if not queries.has_computers(race):
        active -= set(race.entries.exclude(player__barred_at=None).values_list("player", flat=True))
    has_left = Q(status__in=[EntryStatus.LEFT, EntryStatus.LEFT_LATE])
    stayed = Q(~has_left, player__in=active, rank__isnull=False)
    coming = stayed | Q(player=player) | ~Q(pace="")
    entries = list(queries.field_of(race).filter(coming).order_by("pk"))
    host_id = next((each.player_id for each in entries if each.is_host), player.pk)
    Entry.objects.bulk_create(
        Entry(
            race=again,
            player_id=each.player_id,
            nickname=each.nickname,
            cells=each.cells,
            pace=each.pace,
            is_host=each.player_id == host_id,
        )
        for each in entries
    )
    # Whoever stays behind still has their handicap, should they follow by the link.
    behind = race.entries.filter(player__in=active, cells__isnull=False)
    Entry.objects.bulk_create(
        Entry(race=again, player_id=each.player_id, cells=each.cells, status=EntryStatus.WITHDRAWN)
        for each in behind.exclude(pk__in=[each.pk for each in entries])
    )
    push(race.topic, {})
    return again.pk, True
