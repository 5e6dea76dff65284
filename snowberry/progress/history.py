"""Which of a player's games History lists, and in what order. Each order follows an index."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from snowberry.challenges.models import STANDS, Challenge, Reply
from snowberry.coach import grades
from snowberry.fairplay import secrecy
from snowberry.games.history import history
from snowberry.platform.api import paging
from snowberry.platform.transactions import in_index_order
from snowberry.play import queries
from snowberry.play.models import Game, Totals
from snowberry.players.models import Player
from snowberry.progress import shapes
from snowberry.progress.habits import FEWEST_ACTIONS, Graded

_FALLING = ("newest", "most_accurate")


def page_of(
    player: Player, asked: shapes.EntriesQuery, worth_reviewing: Collection[Graded]
) -> tuple[list[Game], list[str] | None]:
    """Returns a page of games, and the cursor for the rest."""
    cursor = paging.read_cursor(asked, listing_of(asked))
    sources, order = _sources(player, _filtered(player, asked, worth_reviewing), asked.sort)
    is_falling = asked.sort in _FALLING
    keys: list[tuple[Any, UUID]] = []
    with in_index_order():
        for rows in sources:
            if cursor:
                rows = rows.filter(paging.beyond(order, cursor, "lt" if is_falling else "gt"))
            rows = rows.order_by(*(f"-{field}" if is_falling else field for field in order))
            keys += rows.values_list(*order)[: asked.limit + 1]
    keys.sort(reverse=is_falling)
    page = keys[: asked.limit]
    games = queries.games().in_bulk([game_id for _, game_id in page])
    following = list(map(str, page[-1])) if len(keys) > asked.limit else None
    return [games[game_id] for _, game_id in page if game_id in games], following


def listing_of(asked: shapes.EntriesQuery) -> str:
    return f"history by {asked.sort}"


def tries_at(player: Player, deal_ids: Collection[str]) -> QuerySet[Game]:
    """A secret game is no try at any deal, since the others would give its number away."""
    games = player.games.filter(queries.MOVED, deal__in=deal_ids, in_statistics=True)
    return games.exclude(secrecy.secret_games())


def _filtered(
    player: Player, asked: shapes.EntriesQuery, worth_reviewing: Collection[Graded]
) -> QuerySet[Game]:
    games = history(player, asked)
    if asked.worth_reviewing:
        # Without a first date, SQLite would look for these few through the whole history.
        since = min((each.started_at for each in worth_reviewing), default=timezone.now())
        games = games.filter(pk__in=[each.game for each in worth_reviewing], started_at__gte=since)
    if asked.deal_of:
        game = queries.own_game(player, asked.deal_of)
        others = [] if secrecy.is_secret(game) else tries_at(player, [game.deal_id]).only("pk")
        games = games.filter(pk__in=[game.pk, *(other.pk for other in others)])
    if asked.challenge == "sent":
        return games.filter(Exists(Challenge.objects.filter(STANDS, game=OuterRef("pk"))))
    if asked.challenge == "received":
        return games.filter(Exists(Reply.objects.filter(game=OuterRef("pk"))))
    return games


def _sources(
    player: Player, games: QuerySet[Game], sort: shapes.Sort
) -> tuple[list[QuerySet[Any]], tuple[str, str]]:
    """Returns the rows that give an order, with the columns of its figure and of a game's id."""
    if sort == "newest":
        return [games], ("started_at", "id")
    is_listed = Exists(games.filter(pk=OuterRef("game")))
    if sort == "fastest":
        # The index of winning times is by cells.
        counts = Totals.objects.filter(player=player).values_list("cells", flat=True)
        wins = player.results.filter(is_listed, won=True)
        return [wins.filter(cells=cells) for cells in counts], ("elapsed_ms", "game_id")
    graded = grades.shown(player).filter(is_listed)
    if sort == "nearest_par":
        return [graded.filter(moves_over_par__isnull=False)], ("moves_over_par", "game_id")
    return [graded.exclude(seq__lt=FEWEST_ACTIONS)], ("accuracy", "game_id")
