"""Storing scores. Call these with the player locked, and only one of them in a transaction."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from uuid import UUID

from snowberry.players.models import Player
from snowberry.rankings import tallies
from snowberry.rankings.models import Score
from snowberry.rankings.signals import scores_asked


class Mark(NamedTuple):
    """What a way to play says that a player has earned on a board. See `Score`."""

    tier: int
    ms: int
    tie: int = 0
    game_id: UUID | None = None


def store(player: Player, marks: Mapping[str, Mark | None]) -> None:
    """None takes the player off that board."""
    earned = {board: mark for board, mark in marks.items() if mark}
    _replace(player, player.scores.filter(board__in=list(marks)), earned)


def relist(player: Player) -> None:
    listed = is_listed(player)
    outdated = player.scores.exclude(listed=listed)
    scores = list(outdated)
    outdated.update(listed=listed)
    for score in scores:
        score.listed = True
    tallies.move(gone=[] if listed else scores, come=scores if listed else [])


def forget(player: Player) -> None:
    tallies.move(gone=player.scores.all(), come=[])
    player.scores.all().delete()


def recount(player: Player) -> bool:
    """Rebuilds a player's scores, and says whether they were wrong."""
    answers: list[tuple[Any, Any]] = scores_asked.send(Score, player=player)
    earned = {board: mark for _, marks in answers for board, mark in marks.items()}
    return _replace(player, player.scores.all(), earned)


def _replace(player: Player, scores: Iterable[Score], marks: Mapping[str, Mark]) -> bool:
    listed, fresh, gone = is_listed(player), dict(marks), []
    for score in scores:
        mark = Mark(score.tier, score.ms, score.tie, score.game_id)
        if score.listed == listed and marks.get(score.board) == mark:
            del fresh[score.board]
        else:
            gone.append(score)
    if gone:
        Score.objects.filter(pk__in=[score.pk for score in gone]).delete()
    come = Score.objects.bulk_create(
        Score(board=board, player=player, listed=listed, **mark._asdict())
        for board, mark in fresh.items()
    )
    tallies.move(gone, come)
    return bool(gone or come)


def is_listed(player: Player) -> bool:
    return player.is_active and not player.hidden
