"""What a player's latest grades say: which mistakes cost most, and which games to look at."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from snowberry.coach import grades
from snowberry.coach.models import Grade, Question, Topic
from snowberry.coach.teachings import TEACHINGS
from snowberry.fairplay import secrecy
from snowberry.platform.transactions import in_index_order
from snowberry.platform.wording import t
from snowberry.play.terms import Help
from snowberry.players.models import Player
from snowberry.progress import shapes
from solver.analysis.mistakes import Fault

LATEST = 100
A_GAME_IN_MOVES = 40
"""A lost game wastes about as many moves as a win takes."""
FAR_BELOW = 10
"""A game whose accuracy is this many points below the player's usual one is worth reviewing."""
FEWEST_ACTIONS = 15
"""A game that was given up sooner has too few moves for its accuracy to mean anything."""


class Graded(NamedTuple):
    game: UUID
    started_at: datetime
    accuracy: int
    losing_moves: list[int]
    faults: dict[str, int]
    costs: dict[str, int]
    lost_by: str
    seq: int | None

    @property
    def is_brief(self) -> bool:
        return self.seq is not None and self.seq < FEWEST_ACTIONS

    def cost_of(self, fault: str) -> int:
        return self.costs.get(fault, 0) + A_GAME_IN_MOVES * (self.lost_by == fault)


def latest_of(shown: QuerySet[Grade]) -> list[Graded]:
    with in_index_order():
        rows = shown.order_by("-started_at").values_list(*Graded._fields)[:LATEST]
        return list(map(Graded._make, rows))


def latest_grades(player: Player) -> list[Graded]:
    return latest_of(grades.shown(player))


def costliest_first(games: Sequence[Graded]) -> list[shapes.CostlyHabit]:
    """Ranks the kinds of mistake by what they cost. One that cost nothing is left out."""
    by_fault = defaultdict(list)
    for game in games:
        for fault in filter(game.cost_of, game.faults):
            by_fault[fault].append(game)
    costs = {fault: sum(game.cost_of(fault) for game in some) for fault, some in by_fault.items()}
    ranked = sorted(costs, key=lambda fault: (-costs[fault], fault))
    return [_habit(Fault(fault), by_fault[fault]) for fault in ranked]


def reviews_opened() -> QuerySet[Question]:
    return Question.objects.filter(topic=Topic.REVIEW, for_viewers=False)


def worth_reviewing(player: Player, games: Sequence[Graded]) -> list[Graded]:
    """Returns those of the games that went badly, and whose review the player has yet to open."""
    accuracies = [game.accuracy for game in games if not game.is_brief]
    poor = fmean(accuracies) - FAR_BELOW if accuracies else 0
    bad = [g for g in games if g.losing_moves or (g.accuracy <= poor and not g.is_brief)]
    if not bad:
        return []
    reviewed = (
        reviews_opened().filter(game__in=[game.game for game in bad]).values_list("game", flat=True)
    )
    barred = player.games.filter(secrecy.secret_games(), help=Help.NONE)
    left_out = {*reviewed, *barred.values_list("pk", flat=True)}
    return [game for game in bad if game.game not in left_out]


def _habit(fault: Fault, games: Sequence[Graded]) -> shapes.CostlyHabit:
    teaching, worst = TEACHINGS[fault], max(games, key=lambda game: game.cost_of(fault))
    return shapes.CostlyHabit(
        mistake=fault,
        name=t(teaching.name),
        rule=t(teaching.rule),
        games_lost=sum(game.lost_by == fault for game in games),
        moves_lost=sum(game.costs.get(fault, 0) for game in games),
        game=worst.game,
        seq=worst.faults[fault],
        lesson_name=teaching.lesson,
        theme=teaching.theme,
    )
