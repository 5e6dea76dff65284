"""How a closed day went: its openings and its trap."""

import functools
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from game import Move, Position
from game.log import Turn, is_move, replay
from game.words import describe
from snowberry.daily import post_mortem_shapes as shapes
from snowberry.daily.models import Day
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from solver import Budget, Verdict, solve
from solver.analysis.turning import bisect

SAMPLE = 2000
SECONDS = 60
OPENINGS = 5
_BUDGET = Budget(nodes=300_000)


def write(day: Day) -> None:
    row = Day.objects.filter(date=day.date, post_mortem__isnull=True)
    row.update(post_mortem=_findings(day).model_dump(mode="json"))


def shown(day: Day) -> shapes.PostMortem:
    fields = {
        "status": "pending" if day.post_mortem is None else "done",
        "findings": day.post_mortem,
        "start": day.deal.layout.to_json(),
        "par_line": day.deal.line.split(),
    }
    return shapes.PostMortem.model_validate(fields)


def _findings(day: Day) -> shapes.Findings:
    played = Game.objects.filter(pk__in=day.attempts.values("game"), seq__gt=0)
    games = played.order_by("pk")[:SAMPLE]  # Ids are random, so the first are a fair sample.
    deadline = time.monotonic() + SECONDS
    decide = functools.lru_cache(50_000)(lambda position: solve(position, _BUDGET).verdict)
    openers: defaultdict[str, list[tuple[str, Game]]] = defaultdict(list)
    caught: Counter[str] = Counter()
    examples: dict[str, list[str]] = {}
    for game in games:
        if time.monotonic() > deadline:
            break
        turns = list(replay(game.start, log_of(game)))
        if first := next((turn for turn in turns if is_move(turn.action)), None):
            openers[_words(first)].append((first.action, game))
            traps = {_words(line[-1]): line for line in _losing_lines(turns, decide)}
            caught.update(traps.keys())
            examples |= {words: [turn.action for turn in line] for words, line in traps.items()}
    common = sorted(openers.items(), key=lambda item: -len(item[1]))[:OPENINGS]
    traps_by_size = (
        shapes.Trap(text=words, caught=count, line=examples[words])
        for words, count in caught.most_common(1)
    )
    return shapes.Findings(
        started=day.attempts.count(),
        won=day.attempts.filter(game__status="won", game__acted_at__lt=day.closes_at).count(),
        sampled=sum(map(len, openers.values())),
        openings=[_opening(words, played) for words, played in common],
        trap=next(traps_by_size, None),
    )


def _words(turn: Turn) -> str:
    """Moves are grouped by their words, in which one free cell is as good as another."""
    return describe(turn.before, Move.parse(turn.action))


def _opening(words: str, played: Sequence[tuple[str, Game]]) -> shapes.Opening:
    times = [game.elapsed_ms for _, game in played if game.is_won]
    median = round(statistics.median(times)) if times else None
    return shapes.Opening(
        move=played[0][0], text=words, played=len(played), won=len(times), median_ms=median
    )


def _losing_lines(
    turns: Sequence[Turn], decide: Callable[[Position], Verdict]
) -> Iterator[list[Turn]]:
    """Each line that the player gave up on, cut after the move proved to have lost it."""
    line: list[Turn] = []
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        line = [*line, turn][: turn.depth]
        is_a_tip = is_move(turn.action) and not (following and is_move(following.action))
        if is_a_tip and not turn.after.is_won:
            verdict, proved, last = bisect([line[0].before, *(each.after for each in line)], decide)
            if verdict == Verdict.LOST and proved and last is not None:
                yield line[: last + 1]
