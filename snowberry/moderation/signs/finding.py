"""The signs that a win shows. Each has an innocent cause too, so a person weighs them."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from datetime import timedelta

from game import Position
from game.log import replay
from snowberry.moderation.models import Code, Evidence, SharedBrowser
from snowberry.play.models import Game, Result
from snowberry.play.timing import TimedLog, timed_log

WORTH_A_LOOK = 45
"""Signs bring a win to the desk by themselves only if their strengths come to this much."""

SHORTEST_LOOK_MS = 2000
NEW_FOR = timedelta(days=1)
_LONGEST_EVEN_PAUSE = 3
"""In an even game no move takes more than this many times the median."""
_EVEN_WITHIN = 1.25
_LITTLE_ROOM = 2
"""A position is hard if it has no more free cells and empty columns than this."""
_LONGEST_REPLAYED = 400
_FEWEST_TO_COMPARE = 5
_USUAL_WINS = 10


def signs_of(win: Game) -> list[Evidence]:
    return list(_signs(win))


def _signs(win: Game) -> Iterator[Evidence]:
    log = timed_log(win)
    if log and (first_ms := log[0][1]) < SHORTEST_LOOK_MS:
        yield Evidence(code=Code.NO_FIRST_LOOK, arguments={"ms": first_ms}, strength=15)
    if is_evenly_paced(win.start, log):
        yield Evidence(code=Code.EVEN_PACE, strength=20)
    if (usual_ms := _usual_ms(win)) and win.elapsed_ms < usual_ms / 2:
        yield Evidence(code=Code.LEAP, arguments={"usual_ms": usual_ms}, strength=20)
    if (age := win.started_at - win.player.date_joined) < NEW_FOR:
        hours = max(age // timedelta(hours=1), 0)
        yield Evidence(code=Code.NEW_ACCOUNT, arguments={"hours": hours}, strength=10)
    if shared := SharedBrowser.objects.filter(game=win).first():
        yield Evidence(code=Code.SAME_BROWSER, other_game_id=shared.other_game_id, strength=35)


def is_evenly_paced(start: Position, log: TimedLog) -> bool:
    """Says whether, after its first move, a game never paused, nor slowed where room was short."""
    took = [later - earlier for (_, earlier), (_, later) in itertools.pairwise(log)]
    if not 0 < len(took) <= _LONGEST_REPLAYED:
        return False
    if max(took) > _LONGEST_EVEN_PAUSE * statistics.median(took):
        return False
    are_hard = [_room(turn.before) <= _LITTLE_ROOM for turn in replay(start, log)][1:]
    hard, easy = (
        [ms for ms, is_hard in zip(took, are_hard, strict=True) if is_hard == wanted]
        for wanted in (True, False)
    )
    return _are_enough(hard, easy) and statistics.mean(hard) < _EVEN_WITHIN * statistics.mean(easy)


def _room(position: Position) -> int:
    return position.cells.count(None) + position.columns.count(())


def _usual_ms(win: Game) -> int | None:
    """Returns the median time of the player's latest wins before this one, if they have enough."""
    earlier = Result.objects.filter(
        player=win.player_id, cells=win.deal.cells, at__lte=win.started_at, won=True
    ).exclude(game=win)
    times = list(earlier.order_by("-at").values_list("elapsed_ms", flat=True)[:_USUAL_WINS])
    return round(statistics.median(times)) if _are_enough(times) else None


def _are_enough(*samples: Sequence[int]) -> bool:
    return all(len(sample) >= _FEWEST_TO_COMPARE for sample in samples)
