"""What a player's reviews add up to, at a cost that does not grow with their games."""

import statistics
from collections import Counter

from django.db.models import QuerySet

from snowberry.coach import shapes, stored, wording
from snowberry.coach.models import Grade
from snowberry.fairplay import secrecy
from snowberry.games import shapes as game_shapes
from snowberry.platform.transactions import in_index_order
from snowberry.play import queries
from snowberry.play.models import Game, LockedGame
from snowberry.players.models import Player
from solver.analysis.accuracy import accuracy
from solver.analysis.mistakes import Fault
from solver.analysis.remarks import Code

LATEST = 100
EXAMPLES = 3


def shown(player: Player) -> QuerySet[Grade]:
    return Grade.objects.filter(secrecy.open_grades(), player=player)


def accuracy_of(found: Grade | stored.Review, par: int | None) -> int | None:
    """Works accuracy out by today's par, which may have been found or shortened since the review.

    The review's own figure stands while the deal has no par, and where no weight was stored.
    """
    if par and found.weight:
        return accuracy(par - found.moves_left, found.weight)
    return found.accuracy


def keep(game: LockedGame, review: stored.Review) -> None:
    summary = review.summary_remark
    is_the_coachs_own = summary is not None and summary.code == Code.WON_ON_HINTS
    if not game.in_statistics or review.accuracy is None or is_the_coachs_own:
        return
    faults = {each.fault: each.seq for each in reversed(review.moments) if each.fault}
    mistake = summary.mistake if summary else None
    if mistake and mistake.fault and review.losing_seq:
        faults[mistake.fault] = review.losing_seq
    Grade(
        game=game,
        player_id=game.player_id,
        cells=game.deal.cells,
        started_at=game.started_at,
        accuracy=review.accuracy,
        weight=review.weight,
        moves_left=review.moves_left,
        is_never_lost_win=bool(review.never_lost and game.is_won and review.seq == game.seq),
        faults=faults,
    ).save()


def summed_up(player: Player, cells: int) -> shapes.Coaching:
    secret = player.games.filter(secrecy.secret_games())
    own = Grade.objects.filter(player=player, cells=cells).exclude(game__in=secret)
    with in_index_order():
        grades = list(own.order_by("-started_at")[:LATEST])
    if not grades:
        return shapes.Coaching()
    games = Game.objects.filter(pk__in=[grade.pk for grade in grades])
    pars = {pk: len(line.split()) for pk, line in games.values_list("pk", "deal__line")}
    accuracies = [accuracy_of(grade, pars.get(grade.pk)) or 0 for grade in grades]
    # Of kinds that are equally common, this takes the one made last. Stored keys keep no order.
    commonest = Counter(
        fault for grade in grades for fault in sorted(grade.faults, key=grade.faults.get)[::-1]
    ).most_common(1)
    return shapes.Coaching(
        reviewed=len(grades),
        accuracy=round(statistics.fmean(accuracies)),
        never_lost=sum(grade.is_never_lost_win for grade in grades),
        commonest=_habit(Fault(commonest[0][0]), grades) if commonest else None,
    )


def _habit(fault: Fault, grades: list[Grade]) -> shapes.Habit:
    examples = [grade for grade in grades if fault in grade.faults][:EXAMPLES]
    games = queries.games().in_bulk([grade.pk for grade in examples])
    return shapes.Habit(
        mistake=fault,
        name=wording.name_of(fault),
        lesson=wording.rule_for(fault),
        trend=[fault in grade.faults for grade in reversed(grades)],
        examples=[
            shapes.Example(game=game_shapes.game(games[grade.pk]), seq=grade.faults[fault])
            for grade in examples
            if grade.pk in games
        ],
    )
