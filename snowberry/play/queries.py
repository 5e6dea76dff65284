from datetime import UTC, date, datetime, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.expressions import RawSQL

from game.log import replay
from snowberry.deals.models import Deal, numbered
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sql import prepared
from snowberry.play import shapes
from snowberry.play.models import PRACTICE, Game, Standing, Status
from snowberry.play.signals import watching_asked
from snowberry.play.terms import Clock
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player

MOVED = Q(moves__gt=0) | Q(clock=Clock.SERVER)
"""More than a look at a deal."""
IN_PLAY = Q(status=RawSQL(f"'{Status.PLAYING}'", []))
"""Spelt out in the SQL, or a plan that PostgreSQL keeps could not use the `in_play` index."""
GUEST_GAMES_SHOWN = 4


def games() -> QuerySet[Game]:
    return Game.objects.select_related("deal", "player")


def games_of(player: Player) -> QuerySet[Game]:
    return player.games.select_related("deal")


def with_the_cards_of(player: Player, deal_id: str) -> QuerySet[Game]:
    """A player's games of that deal, whatever their cells."""
    return games_of(player).filter(deal__in=Deal.objects.filter(numbered(deal_id)))


@prepared
def _game(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_related("deal").filter(pk=game_id)


@prepared
def _locked(game_id: UUID) -> QuerySet[Game]:
    row = Game.objects.select_related("deal").filter(pk=game_id)
    return row.select_for_update(of=["self"], no_key=True)


def own_game(player: Player | None, game_id: UUID) -> Game:
    return _of(player, _game(game_id))


def locked_own_game(player: Player | None, game_id: UUID) -> Game:
    """Locks its player first."""
    player = player and lock_if_there(player.pk)
    return _of(player, _locked(game_id) if player and player.is_active else [])


def locked_game(game_id: UUID) -> Game | None:
    """The same for a worker or an admin. Meanwhile a guest's game may pass to an account."""
    while owner := Game.objects.filter(pk=game_id).values_list("player", flat=True).first():
        player = lock_if_there(owner)
        if player and Game.objects.filter(pk=game_id, player=owner).exists():
            return _of(player, _locked(game_id))
    return None


def _of(player: Player | None, found: list[Game]) -> Game:
    if not found or player is None or found[0].player_id != player.pk:
        raise not_found("game")
    found[0].player = player
    return found[0]


def refuse_while_secret(game: Game, done: str) -> None:
    if game.is_secret:
        raise Refusal(409, "day_open", f"This game can be {done} once its deal is open to all.")


def visible_game(viewer: Player | None, game_id: UUID) -> Game:
    game = games().filter(pk=game_id).first()
    if game is None or not (game.player == viewer or is_on_show(game) or _lets(viewer, game)):
        raise not_found("game")
    return game


def _lets(viewer: Player | None, game: Game) -> bool:
    answers = watching_asked.send(Game, viewer=viewer, game=game) if viewer else []
    return any(may for _, may in answers)


def is_on_show(game: Game) -> bool:
    # The consent is for dailies. A race's win would give a hidden player's name away.
    is_daily_win = game.daily is not None and game.standing == Standing.RANKED
    is_watchable = is_daily_win and game.player.allow_watching
    return (game.shared or is_watchable) and game.player.is_active and not game.is_secret


def log_of(game: Game) -> list[tuple[str, int]]:
    return list(game.actions.filter(seq__lt=game.seq).order_by("seq").values_list("do", "at"))


def history(player: Player | None, asked: shapes.HistoryQuery) -> QuerySet[Game]:
    """Games outside the statistics are left out unless they are asked for."""
    rows = games().filter(player=player) if player else games().none()
    if asked.status == Status.PLAYING.value:
        # Or SQLite would look for these few through the whole history, to save sorting them.
        rows = games().filter(pk__in=rows.filter(IN_PLAY).values("pk"))
    if asked.kind:
        rows = rows.filter(kind=asked.kind)
    elif asked.with_practice:
        rows = rows.filter(Q(in_statistics=True) | Q(kind=PRACTICE))
    else:
        rows = rows.filter(in_statistics=True)
    if asked.status:
        rows = rows.filter(status=asked.status)
    if asked.final is not None:
        rows = rows.filter(final=asked.final)
    if asked.moved:
        rows = rows.filter(MOVED)
    offset = timedelta(minutes=asked.utc_offset)
    if asked.since:
        rows = rows.filter(started_at__gte=_midnight(asked.since) - offset)
    if asked.until:
        rows = rows.filter(started_at__lt=_midnight(asked.until) + timedelta(days=1) - offset)
    if asked.started_from:
        rows = rows.filter(started_at__gte=asked.started_from)
    if asked.started_before:
        rows = rows.filter(started_at__lt=asked.started_before)
    return rows


def _midnight(day: date) -> datetime:
    # Kept clear of the calendar's two ends, where a day more or less overflows.
    return datetime(min(max(day.year, 4), 9996), day.month, day.day, tzinfo=UTC)


def latest_of_guest(guest: Player | None, unsent: list[UUID]) -> shapes.LatestGuestGames:
    """What an account is shown when it is asked whether a guest's games were its own."""
    rows = games().filter(player=guest) if guest else games().none()
    played = rows.filter(MOVED | Q(pk__in=unsent))
    if played.exists():
        rows = played
    latest = rows.order_by("-started_at", "-id")[:GUEST_GAMES_SHOWN]
    results = [shapes.game(game, mine=False) for game in latest]
    return shapes.LatestGuestGames(count=rows.count(), results=results)


def ghost(game: Game, name: str) -> shapes.Ghost:
    """A finished game's progress on the clock that counts, without its moves."""
    by_server = game.clock == Clock.SERVER
    log = [
        (do, (received - game.started_at) // timedelta(milliseconds=1) if by_server else at)
        for do, at, received in game.actions.order_by("seq").values_list("do", "at", "received_at")
    ]
    home = [shapes.Progress(at=0, cards=game.start.settled().cards_home)]
    for turn in replay(game.start, log):
        if turn.after.cards_home != home[-1].cards:
            home.append(shapes.Progress(at=turn.at, cards=turn.after.cards_home))
    return shapes.Ghost(name=name, elapsed_ms=game.elapsed_ms, home=home)
