"""Starting and sharing games. Moves have `moves.py` to themselves."""

from datetime import date, datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game.log import Play, kept_turns, replay
from snowberry.deals.models import Deal
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import insert
from snowberry.play import queries, signals, statistics
from snowberry.play.models import Action, Game, Kind, Status, layout_of
from snowberry.play.pushes import push_game
from snowberry.players.models import Player


def _create(player: Player, deal: Deal, kind: Kind, **fields: object) -> Game:
    fields.setdefault("position", layout_of(deal.pk).settled().to_json())
    insert(game := Game(player=player, deal=deal, kind=kind.value, **fields))
    return game


@transaction.atomic
def start_casual(player: Player, deal: Deal, now: datetime | None = None) -> Game:
    player.games.filter(kind=Kind.CASUAL, status=Status.PLAYING).update(status=Status.ABANDONED)
    return _create(player, deal, Kind.CASUAL, started_at=now or timezone.now())


@transaction.atomic(savepoint=False)
def start_daily(player: Player, deal: Deal, day: date, now: datetime) -> Game:
    game = _create(
        player, deal, Kind.DAILY, daily=day, started_at=now, secret_until=deal.reserved_until
    )
    statistics.count_start(game)
    return game


def practice_line(source: Game, seq: int) -> list[str]:
    """The moves that stood in a game at `seq`, if one can play on from there."""
    refuse_while_secret(source, "practised")
    if seq > source.seq - source.is_won:
        raise Refusal(400, "bad_seq", "There is no unfinished position at that point of the game.")
    return [turn.action for turn in kept_turns(replay(source.start, queries.log_of(source)[:seq]))]


@transaction.atomic
def start_practice(player: Player, deal: Deal, line: list[str]) -> Game:
    """The moves so far are logged as its own, so that undo goes back to the deal."""
    play = Play(layout_of(deal.pk), line)
    copied = {"line": " ".join(line), "seq": len(line), "moves": len(line)}
    game = _create(player, deal, Kind.PRACTICE, position=play.position.to_json(), **copied)
    Action.objects.bulk_create(
        Action(game=game, seq=seq, do=move, at=0, received_at=game.started_at)
        for seq, move in enumerate(line)
    )
    return game


@transaction.atomic
def share(player: Player | None, game_id: UUID, shared: bool) -> Game:
    game = queries.own_game(player, game_id, lock=True)
    if shared:
        refuse_while_secret(game, "shared")
    game.shared = shared
    game.save(update_fields=["shared"])
    return game


def mark_assisted(game: Game) -> None:
    """Call with the game locked, in the transaction that gives out the solver's answer."""
    if not (game.assisted or game.is_won):
        game.assisted = True
        game.save(update_fields=["assisted"])
        signals.game_assisted.send(Game, game=game)
        push_game(game)


def refuse_while_secret(game: Game, done: str) -> None:
    if game.is_secret:
        raise Refusal(409, "day_open", f"A daily can be {done} once its day has closed.")


def hand_over(guest: Player, player: Player) -> None:
    guest.games.update(player=player)
    statistics.recount(player)
