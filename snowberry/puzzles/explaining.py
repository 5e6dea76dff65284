"""What the coach says of a graded attempt. It is worked out when asked for, and not stored."""

from game import Line, Position, parse_line
from snowberry.coach import wording
from snowberry.coach.reviews import teaching, why_lost
from snowberry.puzzles import shapes
from snowberry.puzzles.models import QUICKLY, PuzzleAttempt, PuzzleResult
from solver import Budget
from solver.analysis.mistakes import explain_cost, explain_loss
from solver.analysis.puzzles import Kind, Puzzle
from solver.analysis.remarks import Code, Remark
from solver.lines import short_win

_SHORTENING = Budget(nodes=4_000)


def whole_win(puzzle: Puzzle) -> Line:
    """Returns the solution, which for an Escape may stop at the goal, and the rest of the game."""
    at_goal = puzzle.position.after(puzzle.solution)
    return puzzle.solution + _win_from(puzzle, at_goal, len(puzzle.solution))


def explain(attempt: PuzzleAttempt) -> shapes.Explanation:
    puzzle = attempt.exercise.value
    if attempt.result == PuzzleResult.SOLVED or attempt.decided_at is None:
        return shapes.Explanation(solution=_up_to_goal(puzzle, puzzle.solution))
    *good, move = parse_line(attempt.game.line)[: attempt.decided_at]
    before = puzzle.position.after(good)
    is_on_the_solution = list(puzzle.solution[: len(good)]) == good
    win = (
        whole_win(puzzle)[len(good) :]
        if is_on_the_solution
        else _win_from(puzzle, before, len(good))
    )
    if not win:  # A drill went where the solver could not follow.
        return shapes.Explanation(solution=_up_to_goal(puzzle, puzzle.solution))
    if puzzle.kind == Kind.FINISH:
        mistake, line, why = explain_cost(before, move, win)
        remark = Remark(Code.COST_MOVES, mistake=mistake, extra_moves=1)
    else:
        mistake, line, why = explain_loss(before, move, win)
        remark = Remark(Code.CLOSED_LAST_WAY, mistake=mistake)
    explained = len(good) + (len(mistake.better.steps) if mistake.better else 0)
    return shapes.Explanation(
        **teaching(remark, mistake.fault),
        summary=wording.word(remark),
        why=why_lost(why),
        solution=_up_to_goal(puzzle, (*good, *line), explained),
        kept=len(good),
    )


def _win_from(puzzle: Puzzle, position: Position, moves: int) -> Line:
    if puzzle.kind == Kind.ESCAPE and (short := short_win(position, QUICKLY, _SHORTENING).line):
        return short
    return puzzle.win_from(position, moves) or ()


def _up_to_goal(puzzle: Puzzle, line: Line, at_least: int = 0) -> list[str]:
    is_at_goal = list(map(puzzle.is_at_goal, puzzle.position.trail(line)))
    return list(map(str, line[: max(is_at_goal.index(True), at_least)]))
