"""Hints: the next move of one short winning line, and what it is for."""

from game import format_line, parse_line
from game.words import CardMove
from snowberry.coach import shapes, stored, wording
from snowberry.coach.models import Guide, Question
from snowberry.coach.signals import lines_given
from snowberry.play.models import Game
from solver import Budget, Solution, Verdict
from solver.analysis.choices import arrangement
from solver.analysis.plans import purpose
from solver.analysis.remarks import Code, Remark
from solver.lines import short_win

IN_THE_REQUEST = Budget(nodes=20_000)
AT_FIRST = Budget(nodes=300_000)
IN_A_WORKER = Budget(seconds=10)
_SHORTENING = Budget(nodes=15_000)
_LONGEST_REPLAYED = 300


def search(game: Game, budget: Budget) -> Solution:
    play = game.resume()
    guide = Guide.objects.filter(game=game).first()
    if guide and guide.next_move(play.line):
        return Solution(Verdict.WINNABLE, " ".join(guide.line.split()[len(play.line) :]))
    return short_win(play.position, budget, _SHORTENING)


def keep(game: Game, solution: Solution) -> stored.Hint:
    """Returns the hint for `game` as it stands. Later hints follow the same line."""
    if solution.verdict != Verdict.WINNABLE:
        code = Code.NO_WIN_LEFT if solution.verdict == Verdict.LOST else Code.CANNOT_TELL
        return stored.Hint(seq=game.seq, verdict=solution.verdict, remark=Remark(code))
    position, played = game.resume().position, len(game.line.split())
    plan, line = purpose(position, solution.line)
    goal = plan.goal if plan else None
    whole = f"{game.line} {format_line(line)}".strip()
    guide = Guide.objects.filter(game=game).first() or Guide(game=game)
    if guide.line != whole or guide.joined > played:
        guide.line, guide.joined = whole, played
        lines_given.send(Guide, deal=game.deal, origin="hint", lines=[whole])
    guide.given[str(game.seq)] = str(line[0])
    guide.save()
    return stored.Hint(
        seq=game.seq,
        verdict=solution.verdict,
        move=str(line[0]),
        remark=Remark(Code.NEXT_MOVE, CardMove.of(position, line[0]), goal=goal),
        is_circling=played <= _LONGEST_REPLAYED and _is_circling(game),
    )


def _is_circling(game: Game) -> bool:
    """Says whether the last two moves or more have only led back to an earlier position."""
    trail = list(map(arrangement, game.start.settled().trail(parse_line(game.line))))
    return trail[-1] in trail[:-2]


def given(game: Game) -> dict[int, str]:
    guide = Guide.objects.filter(game=game).first()
    return {int(seq): move for seq, move in guide.given.items()} if guide else {}


def as_hint(question: Question) -> shapes.Hint:
    if question.answer is None:
        return shapes.Hint(seq=question.seq, status="pending")
    return worded(stored.Hint.model_validate(question.answer))


def worded(hint: stored.Hint) -> shapes.Hint:
    text = wording.word(hint.remark)
    answer = shapes.Hint(seq=hint.seq, verdict=hint.verdict, move=hint.move, text=text)
    if hint.remark and hint.remark.code == Code.NEXT_MOVE:
        goal = hint.remark.goal
        answer.purpose = wording.purpose(goal, hint.is_circling)
        answer.purpose_card = goal.card if goal else None
    return answer
