"""A player's challenges, sent and received. A page of them takes two queries."""

import itertools
from collections.abc import Iterator
from typing import Any

from django.db.models import (
    Case,
    Count,
    F,
    IntegerField,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    UUIDField,
    Value,
    When,
)
from django.db.models.functions import Coalesce

from snowberry.challenges import shapes
from snowberry.challenges.models import STANDS, Challenge, Reply
from snowberry.platform.api.paging import PAGE_SIZE, each_of
from snowberry.play.models import Game, Status
from snowberry.players.models import Player

Listed = QuerySet[Challenge, Any]
"""Each has `at`, `answers`, and in `shown_reply` the id of a game."""


def sent_by(player: Player) -> Listed:
    wins = _replies().filter(game__status=Status.WON, game__player__is_active=True)
    wins = wins.exclude(player=player)  # They may have replied as a guest.
    best = wins.order_by("game__assisted", "game__elapsed_ms", "pk").values("game")
    winners = wins.values("challenge").annotate(count=Count("player", distinct=True))
    return _challenges(Q(player=player)).annotate(
        at=F("made_at"),
        shown_reply=Subquery(best[:1], UUIDField()),
        answers=Coalesce(Subquery(winners.values("count")), 0),
    )


def received_by(player: Player) -> Listed:
    # Of two replies, one made as a guest, it is the one that `queries.reply_of` gives.
    own = _replies().filter(player=player).alias(is_won=Q(game__status=Status.WON))
    own = own.order_by("-is_won", "game__final", "game__started_at", "game")
    counted = Subquery(own.values("game")[:1], UUIDField())
    # PostgreSQL expects a plain equality to leave few rows, and would read them all to sort them.
    is_counted = Case(When(shown_reply=counted, then=True), default=False)
    return (
        _challenges(Q(replies__player=player) & ~Q(player=player))
        .annotate(
            at=F("replies__started_at"),
            shown_reply=F("replies__game"),
            answers=Value(None, IntegerField()),
        )
        .filter(is_counted)
    )


def as_listed(page: list[Any]) -> list[shapes.ListedChallenge]:
    wanted = [each.shown_reply for each in page if each.shown_reply]
    replies = Game.objects.select_related("player").in_bulk(wanted)
    return [
        shapes.ListedChallenge(
            id=each.pk,
            deal=each.game.deal.number,
            cells=each.game.deal.cells,
            at=each.at,
            sender=shapes.result(each.game),
            reply=shapes.result(reply) if (reply := replies.get(each.shown_reply)) else None,
            answers=each.answers,
        )
        for each in page
    ]


def for_download(listed: Listed) -> Iterator[shapes.ListedChallenge]:
    rows = each_of(listed, "at", "id")
    while page := list(itertools.islice(rows, PAGE_SIZE)):
        yield from as_listed(page)


def _replies() -> QuerySet[Reply]:
    return Reply.objects.filter(challenge=OuterRef("pk"))


def _challenges(whose: Q) -> QuerySet[Challenge]:
    rows = Challenge.objects.filter(whose, STANDS)
    return rows.select_related("game__player", "game__deal")
