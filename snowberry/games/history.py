"""Lists of a player's games."""

from uuid import UUID

from django.db.models import Q, QuerySet

from snowberry.games import shapes
from snowberry.games.practice import Practice
from snowberry.play.models import Game, Status
from snowberry.play.queries import IN_PLAY, MOVED, games
from snowberry.players.models import Player

GUEST_GAMES_SHOWN = 4


def history(player: Player | None, asked: shapes.HistoryQuery) -> QuerySet[Game]:
    """Games outside the statistics are left out unless they are asked for."""
    rows = games().filter(player=player) if player else games().none()
    if asked.status == Status.PLAYING.value:
        # Or SQLite would look for these few through the whole history, to save sorting them.
        rows = games().filter(pk__in=rows.filter(IN_PLAY).values("pk"))
    if asked.kind:
        rows = rows.filter(kind=asked.kind)
    elif asked.with_practice:
        rows = rows.filter(Q(in_statistics=True) | Q(kind=Practice.kind))
    else:
        rows = rows.filter(in_statistics=True)
    if asked.status:
        rows = rows.filter(status=asked.status)
    if asked.final is not None:
        rows = rows.filter(final=asked.final)
    if asked.moved:
        rows = rows.filter(MOVED)
    if asked.started_from:
        rows = rows.filter(started_at__gte=asked.started_from)
    if asked.started_before:
        rows = rows.filter(started_at__lt=asked.started_before)
    return rows


def latest_of_guest(guest: Player | None, unsent: list[UUID]) -> shapes.LatestGuestGames:
    """Returns what an account is shown when it is asked whether a guest's games were its own."""
    rows = games().filter(player=guest) if guest else games().none()
    played = rows.filter(MOVED | Q(pk__in=unsent))
    if played.exists():
        rows = played
    latest = rows.order_by("-started_at", "-id")[:GUEST_GAMES_SHOWN]
    results = [shapes.game(game, mine=False) for game in latest]
    return shapes.LatestGuestGames(count=rows.count(), results=results)
