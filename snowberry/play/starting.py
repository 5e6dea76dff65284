"""Starting games. A way to play calls `start`, and `play`'s own two have a function each."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone

from game import Position
from game.log import Play, standing_moves
from snowberry.deals.actions import offer_position
from snowberry.deals.models import Deal
from snowberry.deals.studying import ask_to_study
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import insert, insert_copies
from snowberry.play import counting, ending, queries, shapes
from snowberry.play.models import CASUAL, PRACTICE, Action, Game, Status
from snowberry.play.terms import Terms
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

LONGEST_OFFLINE = timedelta(days=365)
"""A device that claims an earlier start has a wrong clock."""
LONGEST_PRACTISED = 500
"""The moves that stand are copied into a practice game, at a cost to everyone who is playing."""


def start(
    player: Player,
    deal: Deal,
    kind: str,
    terms: Terms,
    now: datetime,
    *,
    game_id: UUID | None = None,
    daily: date | None = None,
) -> Game:
    """Call with the player locked."""
    game = _dealt(deal, kind, terms, now)
    game.player, game.id, game.daily = player, game_id or game.id, daily
    insert(game)
    if counting.counts(game):
        counting.count_start(game)
    if game.ends_at:
        ending.end_in_time([game.pk], game.ends_at)
    return game


def start_for_all(
    player_ids: Sequence[int], deal: Deal, kind: str, terms: Terms, now: datetime
) -> list[UUID]:
    """The same for a crowd, in three statements. Gives each player's game."""
    game, game_ids = _dealt(deal, kind, terms, now), [uuid4() for _ in player_ids]
    insert_copies(game, id=game_ids, player_id=player_ids)
    if counting.counts(game):
        counting.count_starts(player_ids, deal.cells)
    if game.ends_at:
        ending.end_in_time(game_ids, game.ends_at)
    return game_ids


def _dealt(deal: Deal, kind: str, terms: Terms, now: datetime) -> Game:
    game = Game(deal=deal, kind=kind, started_at=now, acted_at=now, **terms._asdict())
    game.position = deal.layout.settled().to_json()
    return game


@transaction.atomic
def start_casual(
    player: Player,
    deal: Deal,
    now: datetime | None = None,
    game_id: UUID | None = None,
    offline: shapes.Offline | None = None,
) -> Game:
    """Abandons the casual games in play."""
    player = lock_player(player)
    if game_id and (game := started_before(player, game_id)):
        return game
    now = now or timezone.now()
    in_play = queries.games_of(player).filter(kind=CASUAL, status=Status.PLAYING)
    began = now
    if offline:
        # A game on another device may be newer than this one, and nobody agreed to leave it.
        in_play = in_play.filter(pk__in=offline.leaves)
        if now - LONGEST_OFFLINE < offline.started_at < now:
            began = offline.started_at.astimezone(UTC)
    for game in in_play.select_for_update(of=["self"]).order_by("acted_at"):
        ending.abandon(game, now)
    return _start_own(player, deal, CASUAL, Terms(), began, game_id)


def refuse_another_player(sender: Player | None, offline: shapes.Offline) -> None:
    """A sign-in may have begun or ended since the game was played."""
    if offline.account != (sender.pk if sender and not sender.is_guest else None):
        raise Refusal(409, "other_player", "That game was played by someone else on this device.")


@transaction.atomic
def start_practice(
    player: Player, deal: Deal, line: list[str], game_id: UUID | None = None
) -> Game:
    """The moves so far are logged as its own, so that undo goes back to the deal."""
    player, now = lock_player(player), timezone.now()
    if game_id and (game := started_before(player, game_id)):
        return game
    game = _start_own(player, deal, PRACTICE, Terms(in_statistics=False), now, game_id)
    game.line, game.seq, game.moves = " ".join(line), len(line), len(line)
    game.position = Play(deal.layout, line).position.to_json()
    game.save()
    Action.objects.bulk_create(
        Action(game=game, seq=seq, do=move, at=0, received_at=now) for seq, move in enumerate(line)
    )
    return game


@transaction.atomic
def start_typed(player: Player, position: Position, game_id: UUID | None) -> Game:
    player = lock_player(player)  # Before the deal, in the order of a win.
    return start_practice(player, offer_position(position), [], game_id)


def practice_line(source: Game, seq: int) -> list[str]:
    """The moves that stood in a game at `seq`, if one can play on from there."""
    queries.refuse_while_secret(source, "practised")
    if seq > source.seq - source.is_won:
        raise Refusal(400, "bad_seq", "There is no unfinished position at that point of the game.")
    log = source.actions.filter(seq__lt=seq).order_by("seq").values_list("do", flat=True)
    line = standing_moves(log)
    if len(line) > LONGEST_PRACTISED:
        detail = f"Practice starts at most {LONGEST_PRACTISED} moves into a game."
        raise Refusal(400, "game_too_long", detail)
    return line


def started_before(player: Player, game_id: UUID) -> Game | None:
    """Returns the game that the same request began, if it was sent before.

    A first game makes a guest, whose cookie is lost if the answer is. Such a game goes to whoever
    sends its id again: the sender made that id up, and until the guest is seen nobody else has it.
    """
    game = queries.games().filter(pk=game_id).first()
    if game and game.player != player:
        unclaimed = Game.objects.filter(pk=game_id, seq=0, player__signed_up_from=str(game_id))
        if not unclaimed.update(player=player):
            raise _id_taken()
        game.player = player
    return game


def _start_own(
    player: Player, deal: Deal, kind: str, terms: Terms, now: datetime, game_id: UUID | None
) -> Game:
    ask_to_study(deal, owner=player.pk)
    try:
        return start(player, deal, kind, terms, now, game_id=game_id)
    except IntegrityError:
        raise _id_taken() from None


def _id_taken() -> Refusal:
    return Refusal(409, "id_taken", "Another player's game has that id. Send a new one.")
