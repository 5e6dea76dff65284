"""Storing scores. A transaction calls only one of these, or two could deadlock on the tallies."""

from collections.abc import Collection, Iterable, Mapping

from snowberry.play.ways import RankKey, ways
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings import tallies
from snowberry.rankings.models import Score


def store(
    player: LockedPlayer, marks: Mapping[str, RankKey | None], regular_on: Collection[str] = ()
) -> None:
    """A key of None takes the player off that ranking."""
    earned = {board: mark for board, mark in marks.items() if mark}
    _replace(player, player.scores.filter(board__in=list(marks)), earned, regular_on)


def relist(player: LockedPlayer) -> None:
    listed = is_listed(player)
    outdated = player.scores.exclude(listed=listed)
    scores = list(outdated)
    outdated.update(listed=listed)
    for score in scores:
        score.listed = True
    tallies.move(gone=[] if listed else scores, come=scores if listed else [])


def forget(player: LockedPlayer) -> None:
    tallies.move(gone=player.scores.all(), come=[])
    player.scores.all().delete()


def recount(player: LockedPlayer) -> bool:
    """Rebuilds a player's scores, and says whether they were wrong."""
    earned = {board: key for way in ways() for board, key in way.scores(player).items()}
    return _replace(player, player.scores.all(), earned)


def _replace(
    player: Player,
    scores: Iterable[Score],
    marks: Mapping[str, RankKey],
    regular_on: Collection[str] = (),
) -> bool:
    listed, fresh, gone = is_listed(player), dict(marks), []
    for score in scores:
        mark = RankKey(score.tier, score.ms, score.tie, score.game_id)
        if score.listed == listed and marks.get(score.board) == mark:
            del fresh[score.board]
        else:
            gone.append(score)
    if gone:
        Score.objects.filter(pk__in=[score.pk for score in gone]).delete()
    come = Score.objects.bulk_create(
        Score(
            board=board,
            player=player,
            listed=listed,
            is_regular=board in regular_on,
            **mark._asdict(),
        )
        for board, mark in fresh.items()
    )
    tallies.move(gone, come)
    return bool(gone or come)


def is_listed(player: Player) -> bool:
    return player.is_active and not player.hidden
