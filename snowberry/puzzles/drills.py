"""A player's own mistakes: finding where a game threw a win away, and when each comes back."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from game import Position
from game.log import Turn, replay
from snowberry.deals.models import Deal
from snowberry.fairplay import secrecy
from snowberry.platform.jobs import Lane, job
from snowberry.play import queries
from snowberry.play.models import Game, Status
from snowberry.puzzles.models import QUICKLY, Drill
from solver import Budget, Verdict, solve
from solver.analysis.puzzles import Kind
from solver.analysis.turning import lines_tried, up_to_the_loss
from solver.lines import short_win

FIRST_INTERVAL = timedelta(days=1)
GROWTH = 3
WITH_EASE_MS = 60_000
LEARNED_AFTER = 3
"""Solutions in a row, of which the last was with ease."""
LEARNED_AT_ANY_PACE = 5
MOST_OF_A_GAME = 3
_MOST_SEARCHES = 60
_FEWEST_MOVES = 4
"""Of a drill, so that a card which can go home at once is not the whole of it."""
_MOST_CARDS = 5
_SHORTENING = Budget(nodes=20_000)
_SOON = timedelta(seconds=30)
_AFTER_THE_RUSH = timedelta(hours=3)
"""Secret games are played in crowds, whose moves need the processor."""


def ask_about(game: Game, now: datetime) -> None:
    is_clean_win = game.is_won and game.seq == game.moves
    if game.in_statistics and game.moves and not is_clean_win:
        wait = _AFTER_THE_RUSH if secrecy.is_secret(game) else _SOON
        find.ask(game.pk, owner=game.player_id, due_at=now + wait)


@job(Lane.STOCK)
def find(game_id: UUID) -> None:
    game = queries.games().filter(pk=game_id).first()
    if game is None or game.deal.verdict == Verdict.LOST:
        return
    is_in_play = game.status == Status.PLAYING
    if is_in_play and solve(Position.from_json(game.position), QUICKLY).verdict != Verdict.LOST:
        return  # Its player went on, and it is asked about again when it stops.
    turns = list(replay(game.start, queries.log_of(game)))
    found = [_drill(game, turn) for turn in _losing_moves(turns)]
    with transaction.atomic():
        if found and (locked := queries.locked_game(game_id)):
            for drill in found:
                drill.player_id = locked.player_id
            Drill.objects.bulk_create(found, ignore_conflicts=True)
            if is_in_play:
                Drill.objects.filter(source=game).update(dead_end_seq=game.seq)


def schedule(drill: Drill, is_solved: bool, elapsed_ms: int, now: datetime) -> None:
    drill.streak = drill.streak + 1 if is_solved else 0
    enough = LEARNED_AFTER if elapsed_ms <= WITH_EASE_MS else LEARNED_AT_ANY_PACE
    drill.due_at = None if drill.streak >= enough else now + FIRST_INTERVAL * GROWTH**drill.streak
    drill.save(update_fields=["streak", "due_at"])


def _losing_moves(turns: Sequence[Turn]) -> list[Turn]:
    """Returns the moves that are proved to lose, from the latest back, and one for a position."""
    verdicts: dict[Position, Verdict] = {}

    def decide(position: Position) -> Verdict:
        if position not in verdicts:
            verdicts[position] = solve(position, QUICKLY).verdict
        return verdicts[position]

    found: dict[Position, Turn] = {}
    for line in reversed(deque(lines_tried(turns), _MOST_SEARCHES)):
        if lost := up_to_the_loss(line, decide):
            found.setdefault(lost[-1].before, lost[-1])
        if len(found) == MOST_OF_A_GAME or len(verdicts) >= _MOST_SEARCHES:
            break
    return list(found.values())


def _drill(game: Game, losing: Turn) -> Drill:
    position = losing.before
    win = short_win(position, QUICKLY, _SHORTENING)
    gains = [each.cards_home - position.cards_home for each in position.trail(win.line)]
    goal = next((gain for gain in gains[_FEWEST_MOVES:] if gain), gains[-1])
    return Drill(
        source=game,
        seq=losing.seq,
        key=Deal.of_position(position).pk,
        kind=Kind.ESCAPE.value,
        board=position.to_json(),
        goal=min(goal, _MOST_CARDS),
        solution=win.notation,
        due_at=max(game.acted_at + FIRST_INTERVAL, game.secret_until or game.acted_at),
    )
