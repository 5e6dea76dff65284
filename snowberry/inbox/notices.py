"""How any app writes to an inbox: it defines a `NoticeType`, and calls its `tell`.

Withdraw a notice when its subject goes. One that has a league's id as its argument `league` goes
when its reader leaves that league, or the league is deleted.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet

from snowberry.inbox.models import Notice
from snowberry.platform.sockets.hub import push, push_all
from snowberry.platform.sql import fetch, insert_copies
from snowberry.players.models import Player

TYPES: dict[str, "NoticeType"] = {}
MOST_PUSHED = 100
"""Each push is a call to Redis. When more are told at once, open inboxes learn of it by polling."""


def topic_of(player_id: int) -> str:
    return f"inbox.{player_id}"


class Wording(NamedTuple):
    text: str
    page: str
    """The path that it leads to."""
    starts_at: datetime | None = None
    """Of something to come. The client adds it in the reader's own time zone."""


@dataclass(frozen=True)
class NoticeType:
    """Define one in a module that its app always imports, so that every process can word it."""

    code: str
    word: Callable[[str, dict[str, Any]], Wording]
    """From the actor's name, if there is one, and the arguments."""

    def __post_init__(self) -> None:
        TYPES[self.code] = self

    @transaction.atomic(savepoint=False)
    def tell(
        self,
        player_ids: Iterable[int],
        subject: object,
        actor_id: int | None = None,
        **arguments: str | int | None,
    ) -> None:
        """Tells each player but the actor, once for a subject. It holds up none of their writes."""
        told = set(player_ids) - {actor_id}
        present = _kept_from_deletion([*told, *([actor_id] if actor_id else [])]) if told else set()
        if actor_id and actor_id not in present:
            return
        fields = {"code": self.code, "subject": str(subject), "arguments": arguments}
        if readers := sorted(told & present):
            notice = Notice(actor_id=actor_id, **fields)
            insert_copies(notice, unless_there=True, player_id=readers)
            if len(readers) <= MOST_PUSHED:
                push_all(list(map(topic_of, readers)), {})

    def withdraw(self, subject: object) -> None:
        """Removes a notice that is no longer true. It can then be told again."""
        remove(Notice.objects.filter(code=self.code, subject=str(subject)))


def about(**arguments: object) -> QuerySet[Notice]:
    """Returns the notices that name a thing, as `league=id`. Narrow them by player or by actor."""
    return Notice.objects.filter(**{f"arguments__{key}": str(arguments[key]) for key in arguments})


def remove(notices: QuerySet[Notice]) -> None:
    if readers := set(notices.values_list("player", flat=True)):
        notices.delete()
        for reader in readers:
            push(topic_of(reader), {})


def _kept_from_deletion(player_ids: list[int]) -> set[int]:
    """Returns the players who are still there, and now will be until the commit.

    Two players may be telling each other at once, so `lock_player` would deadlock. A key's lock
    waits only for a deletion, and Django has no word for it.
    """
    if connection.vendor == "postgresql":
        sql = "SELECT id FROM players_player WHERE id = ANY(%s) AND is_active FOR KEY SHARE"
        return {row[0] for row in fetch(sql, [player_ids])}
    active = Player.objects.filter(pk__in=player_ids, is_active=True)
    return set(active.values_list("pk", flat=True))
