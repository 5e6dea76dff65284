from uuid import UUID

from django.db import transaction

from snowberry.daily.models import Day
from snowberry.leagues import notices
from snowberry.leagues.actions import topic_of
from snowberry.leagues.models import Reaction
from snowberry.leagues.shapes import ReactionKind
from snowberry.membership.queries import joined_league
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import phrase, t
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


@transaction.atomic
def react(
    player: Player, league_id: UUID, day: Day, member_id: int, kind: ReactionKind | None
) -> None:
    """Replaces the player's reaction to that result, if they had one."""
    lock_player(player)
    league = joined_league(player, league_id, lock=True)
    members = {each.player_id: each for each in league.memberships.all() if each.player.is_active}
    if member_id not in members:
        raise not_found(phrase("member"))
    if member_id == player.pk:
        raise Refusal(409, "own_result", t("You can react to anyone's result but your own."))
    attempt = day.attempts.filter(player=member_id).select_related("game").first()
    if not (attempt and attempt.game.is_over):
        raise Refusal(409, "no_result", t("That member has not finished this day's deal."))
    key = {"giver": members[player.pk], "receiver": members[member_id], "day": day.date}
    before = Reaction.objects.filter(**key)
    if before.values_list("kind", flat=True).first() == kind:
        return
    subject = f"{league_id} {day.date} {player.pk} {member_id}"
    before.delete()
    notices.REACTION.withdraw(subject)
    if kind:
        Reaction.objects.create(kind=kind, **key)
        notices.REACTION.tell(
            [member_id], subject, player.pk, kind=kind, **notices.about(league, day.date)
        )
    push(topic_of(league_id), {})
