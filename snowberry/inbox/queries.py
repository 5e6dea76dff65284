from django.db.models import Q, QuerySet

from snowberry.inbox import shapes
from snowberry.inbox.models import Notice
from snowberry.inbox.notices import TYPES
from snowberry.platform.sql import fetch
from snowberry.players.models import Player

_NOT_FROM_THE_BANNED = Q(actor__isnull=True) | Q(actor__is_active=True)
_ANY_UNREAD = """
    SELECT 1 FROM inbox_notice LEFT JOIN players_player AS actor ON actor.id = actor_id
    WHERE player_id = %s AND NOT is_read AND (actor_id IS NULL OR actor.is_active) LIMIT 1
"""


def notices_of(player: Player) -> QuerySet[Notice]:
    return player.notices.filter(_NOT_FROM_THE_BANNED).select_related("actor").order_by("-id")


def has_unread(player: Player | None) -> bool:
    """Every page load asks, so this is one probe of an index that holds only the unread."""
    return bool(player and fetch(_ANY_UNREAD, [player.pk]))


def as_notice(notice: Notice) -> shapes.Notice:
    wording = TYPES[notice.code].word(notice.actor.name if notice.actor else "", notice.arguments)
    return shapes.Notice(
        id=notice.pk, code=notice.code, at=notice.at, read=notice.is_read, **wording._asdict()
    )
