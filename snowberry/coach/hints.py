"""Hints: the next move of one short winning line."""

from game.words import CardMove
from snowberry.coach import shapes, stored
from snowberry.coach.models import Guide, Question
from snowberry.coach.wording import word
from snowberry.play.models import Game
from solver import Budget, Solution, Verdict
from solver.analysis.remarks import Code, Remark
from solver.lines import short_win

IN_THE_REQUEST = Budget(nodes=20_000)
IN_A_WORKER = Budget(seconds=10)
_SHORTENING = Budget(nodes=15_000)


def search(game: Game, budget: Budget) -> Solution:
    play = game.resume()
    guide = Guide.objects.filter(game=game).first()
    if guide and guide.next_move(play.line):
        return Solution(Verdict.WINNABLE, " ".join(guide.line.split()[len(play.line) :]))
    return short_win(play.position, budget, _SHORTENING)


def keep(game: Game, solution: Solution) -> stored.Hint:
    """The hint for `game` as it stands. Later hints follow the same line."""
    if solution.verdict != Verdict.WINNABLE:
        code = Code.NO_WIN_LEFT if solution.verdict == Verdict.LOST else Code.CANNOT_TELL
        return stored.Hint(seq=game.seq, verdict=solution.verdict, remark=Remark(code))
    play = game.resume()
    whole = f"{game.line} {solution.notation}".strip()
    if not Guide.objects.filter(game=game, line=whole, joined__lte=len(play.line)).exists():
        Guide(game=game, line=whole, joined=len(play.line)).save()
    move = solution.line[0]
    remark = Remark(Code.NEXT_MOVE, CardMove.of(play.position, move))
    return stored.Hint(seq=game.seq, verdict=solution.verdict, move=str(move), remark=remark)


def shown(question: Question) -> shapes.Hint:
    if question.answer is None:
        return shapes.Hint(seq=question.seq, status="pending")
    return worded(stored.Hint.model_validate(question.answer))


def worded(hint: stored.Hint) -> shapes.Hint:
    text = hint.text or word(hint.remark)
    return shapes.Hint(seq=hint.seq, verdict=hint.verdict, move=hint.move, text=text)
