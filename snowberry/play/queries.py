from datetime import UTC, date, datetime, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet

from game.log import replay
from snowberry.platform.api import paging
from snowberry.platform.api.errors import not_found
from snowberry.platform.sql import prepared
from snowberry.play import shapes
from snowberry.play.models import Game, Kind, Standing
from snowberry.players.models import Player


def games() -> QuerySet[Game]:
    return Game.objects.select_related("deal", "player")


@prepared
def _game(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_related("deal").filter(pk=game_id)


@prepared
def _locked_game(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_related("deal").filter(pk=game_id).select_for_update(of=["self"])


def own_game(player: Player | None, game_id: UUID, *, lock: bool = False) -> Game:
    game = next(iter(_locked_game(game_id) if lock else _game(game_id)), None)
    if game is None or player is None or game.player_id != player.pk:
        raise not_found("game")
    game.player = player
    return game


def visible_game(viewer: Player | None, game_id: UUID) -> Game:
    game = games().filter(pk=game_id).first()
    if game is None or not (game.player == viewer or is_on_show(game)):
        raise not_found("game")
    return game


def is_on_show(game: Game) -> bool:
    is_watchable = game.standing == Standing.RANKED and game.player.allow_watching
    return (game.shared or is_watchable) and game.player.is_active and not game.is_secret


def log_of(game: Game) -> list[tuple[str, int]]:
    return list(game.actions.filter(seq__lt=game.seq).order_by("seq").values_list("do", "at"))


def history(player: Player, asked: shapes.HistoryQuery, cursor: list[str] | None) -> QuerySet[Game]:
    """Newest first. Practice is left out unless it is asked for."""
    rows = games().filter(player=player).order_by("-started_at", "-id")
    rows = rows.filter(kind=asked.kind) if asked.kind else rows.exclude(kind=Kind.PRACTICE)
    if asked.status:
        rows = rows.filter(status=asked.status)
    if asked.moved:
        rows = rows.filter(Q(moves__gt=0) | Q(kind=Kind.DAILY))
    offset = timedelta(minutes=asked.utc_offset)
    if asked.since:
        rows = rows.filter(started_at__gte=_midnight(asked.since) - offset)
    if asked.until:
        rows = rows.filter(started_at__lt=_midnight(asked.until) + timedelta(days=1) - offset)
    return rows.filter(paging.beyond(["started_at", "id"], cursor, "lt")) if cursor else rows


def _midnight(day: date) -> datetime:
    # Kept clear of the calendar's two ends, where a day more or less overflows.
    return datetime(min(max(day.year, 4), 9996), day.month, day.day, tzinfo=UTC)


def ghost(game: Game, name: str) -> shapes.Ghost:
    """A finished game's progress on the clock that counts, without its moves."""
    log = [
        (do, (received - game.started_at) // timedelta(milliseconds=1) if game.daily else at)
        for do, at, received in game.actions.order_by("seq").values_list("do", "at", "received_at")
    ]
    home = [shapes.Progress(at=0, cards=game.start.settled().cards_home)]
    for turn in replay(game.start, log):
        if turn.after.cards_home != home[-1].cards:
            home.append(shapes.Progress(at=turn.at, cards=turn.after.cards_home))
    return shapes.Ghost(name=name, elapsed_ms=game.elapsed_ms, home=home)
