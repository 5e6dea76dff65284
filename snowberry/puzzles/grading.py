"""Grading an attempt, in the transaction of the move that decides it."""

from dataclasses import replace
from datetime import datetime

from game import Position, parse_line
from snowberry.fairplay import secrecy
from snowberry.play import ending
from snowberry.play.models import Game, LockedGame, Status, player_of_locked
from snowberry.puzzles import drills
from snowberry.puzzles.models import Purpose, Puzzle, PuzzleAttempt, PuzzleResult
from snowberry.rankings.ratings import rate_puzzle
from solver.analysis import puzzles
from solver.analysis.puzzles import Kind, State


def judge_moves(game: LockedGame, before: Game, now: datetime) -> None:
    if attempt := _open_attempt(game):
        moves = parse_line(game.line)[before.moves :]
        state, at = puzzles.judge(_what_was_left(attempt.exercise.value, before), moves)
        if at is not None:
            result = PuzzleResult.SOLVED if state == State.SOLVED else PuzzleResult.FAILED
            _grade(attempt, game, result, before.moves + at, now)


def give_up(game: LockedGame, now: datetime) -> None:
    if attempt := _open_attempt(game):
        _grade(attempt, game, PuzzleResult.FAILED, None, now)


def _open_attempt(game: Game) -> PuzzleAttempt | None:
    return (
        PuzzleAttempt.objects.select_related("puzzle", "drill").filter(game=game, result="").first()
    )


def _what_was_left(puzzle: puzzles.Puzzle, game: Game) -> puzzles.Puzzle:
    """So that a move costs the same however many came before it."""
    position = Position.from_json(game.position)
    sent_home = position.cards_home - puzzle.position.cards_home
    done = game.moves if puzzle.kind == Kind.FINISH else sent_home
    return replace(puzzle, position=position, goal=puzzle.goal - done)


def _grade(
    attempt: PuzzleAttempt, game: LockedGame, result: PuzzleResult, at: int | None, now: datetime
) -> None:
    attempt.result, attempt.decided_at = result.value, at
    attempt.save(update_fields=["result", "decided_at"])
    is_solved = result == PuzzleResult.SOLVED
    if attempt.purpose == Purpose.RATED:
        puzzle = Puzzle.objects.select_for_update(no_key=True).get(pk=attempt.exercise.pk)
        skill = rate_puzzle(
            player_of_locked(game), attempt.event, puzzle.skill, solved=is_solved, at=now
        )
        puzzle.rating, puzzle.sigma = skill
        puzzle.save(update_fields=["rating", "sigma"])
    elif attempt.drill and attempt.purpose == Purpose.DRILL:
        drills.schedule(attempt.drill, is_solved, game.elapsed_ms, now)
    secrecy.lift(game, allow_help=True)
    if game.status == Status.PLAYING:
        ending.abandon(game, now)  # Not for good: whoever likes can play the cards out.
