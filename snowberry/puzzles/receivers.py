from datetime import datetime
from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from snowberry.platform.api.paging import each_of
from snowberry.play.models import Game
from snowberry.play.signals import game_at_dead_end, game_finished, game_left, game_moved
from snowberry.players.models import Player
from snowberry.players.signals import download_asked, guest_adopted
from snowberry.puzzles import drills, grading, queries
from snowberry.puzzles.models import KIND, Purpose


@receiver(game_moved)
def judge_moves(game: Game, before: Game, now: datetime, **_: Any) -> None:
    if game.kind == KIND:
        grading.judge_moves(game, before, now)


@receiver(game_finished)
def fail_if_resigned(game: Game, now: datetime, **_: Any) -> None:
    if game.kind == KIND:
        grading.give_up(game, now)


@receiver([game_finished, game_left, game_at_dead_end])
def look_for_mistakes(game: Game, now: datetime, **_: Any) -> None:
    drills.ask_about(game, now)


@receiver(guest_adopted)
def hand_over_attempts(guest: Player, player: Player, **_: Any) -> None:
    """Where both have the same, or both have one open, the guest's counts as a retry."""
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


@receiver(download_asked)
def give_download(player: Player, **_: Any) -> dict[str, Any]:
    attempts = each_of(queries.attempts_of(player), "started_at", "game_id")
    return {
        # Its game is among the games already, and its rating among the changes.
        "puzzle_attempts": (
            queries.shown(each).model_dump(exclude={"game", "rating"}) for each in attempts
        ),
        "drills": (
            {"position": each.board, "goal": each.goal, "streak": each.streak}
            | dict(queries.drill_facts(each))
            for each in each_of(queries.drills_of(player.pk, timezone.now()), "id")
        ),
    }
