from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils import timezone

from snowberry.platform.api.paging import each_of
from snowberry.play.models import Game, LockedGame
from snowberry.play.terms import Help, Terms
from snowberry.play.ways import Way
from snowberry.players.data import Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.puzzles import grading, queries
from snowberry.puzzles.models import Purpose


@register
class Puzzling(Way):
    kind, title = "puzzle", "Puzzle"
    terms = Terms(help=Help.NONE, undo=False, in_statistics=False, refereed=True)

    def on_moves(self, game: LockedGame, before: Game, now: datetime) -> None:
        grading.judge_moves(game, before, now)

    def on_end(self, game: LockedGame, now: datetime) -> None:
        grading.give_up(game, now)

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        return {"drills_due": queries.drills_due(player, now)} if player else {}

    def download(self, player: Player) -> Sections:
        attempts = each_of(queries.attempts_of(player), "started_at", "game_id")
        return {
            # Its game is among the games already, and its rating among the changes.
            "puzzle_attempts": (
                queries.as_attempt(each).model_dump(exclude={"game", "rating"}) for each in attempts
            ),
            "drills": (
                {"position": each.board, "goal": each.goal, "streak": each.streak}
                | dict(queries.drill_facts(each))
                for each in each_of(queries.drills_of(player.pk, timezone.now()), "id")
            ),
        }

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        """Where both have the same puzzle, or both have one open, the guest's counts as a retry."""
        own = player.puzzle_attempts.filter(purpose=Purpose.RATED)
        doubles = Q(puzzle__in=own.values("puzzle"))
        if own.filter(result="").exists():
            doubles |= Q(purpose=Purpose.RATED, result="")
        guest.puzzle_attempts.filter(doubles).update(purpose=Purpose.RETRY)
        for drill in player.drills.filter(key__in=guest.drills.values("key")):
            same = guest.puzzle_attempts.filter(drill__key=drill.key)
            same.update(drill=drill, purpose=Purpose.RETRY)
            guest.drills.filter(key=drill.key).delete()
        guest.puzzle_attempts.update(player=player)
        guest.drills.update(player=player)
