"""The CPU time of a check for copies on a crowded day. Run inside the site."""

import random
import statistics
import time
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from benchmarks.measuring import show
from game import parse_line
from snowberry.daily.models import Day
from snowberry.daily.schedule import day_on
from snowberry.daily.starting import start_attempt
from snowberry.deals.drawing import winnable_deal
from snowberry.deals.models import Deal
from snowberry.demo.own_wins import own_win
from snowberry.fairplay.reservations import reserve
from snowberry.moderation.copies.checking import check_wins
from snowberry.moderation.copies.index import Mark
from snowberry.moderation.copies.steps import steps_of
from snowberry.moderation.copies.stored import StoredLines
from snowberry.moderation.models import KnownLine, Origin
from snowberry.play import moves, shapes
from snowberry.players.models import Player
from tests.support.simulated import BATCH, simulated_players

CHECKS = 30


def print_cost(count: int) -> None:
    day = day_on(timezone.now().date())
    with transaction.atomic():  # The site's own workers must not see the deal.
        day.deal = reserve(winnable_deal(), day.closes_at)
        first, *others = simulated_players(1 + CHECKS)
        show("A deal's first check, with its searches", f"{_ms_to_check(first, day):.0f} ms")
        _fill(day.deal, count)
        times = [_ms_to_check(player, day) for player in others]
    spent = f"median {statistics.median(times):.0f}, max {max(times):.0f} ms"
    show(f"CPU for a check, after {count:,} wins", spent, "50 ms")


def _ms_to_check(player: Player, day: Day) -> float:
    """Times a whole run of the job for one win, from reading the index to saving it."""
    now = timezone.now()
    game, _ = start_attempt(player, day, now - timedelta(minutes=5))
    line = own_win(day.deal.layout, player.pk)
    actions = [shapes.Action(do=do, at=3000 * n) for n, do in enumerate(line, 1)]
    moves.submit(player, game.pk, shapes.Batch(seq=0, actions=actions), now)
    began = time.process_time()
    while check_wins(day.deal.pk):
        pass
    return 1000 * (time.process_time() - began)


def _fill(deal: Deal, count: int) -> None:
    """Each line is the first half of one simulated win and the second half of another."""
    chance = random.Random(1)
    wins = (own_win(deal.layout, seed, chance.random()) for seed in range(300))
    known = [steps_of(deal.layout, parse_line(" ".join(win))) for win in wins]
    lines, rows = StoredLines(deal.pk), []
    for _ in range(count):
        first, second = chance.sample(known, 2)
        steps = bytes(dict.fromkeys(first[: len(first) // 2] + second[len(second) // 2 :]))
        place = lines.index.add(steps, [Mark.SOURCE, Mark.INDEPENDENT])
        entered = {"place": place, "steps": steps, "is_waiting": False}
        rows.append(KnownLine(deal=deal, number=deal.pk, origin=Origin.WIN, **entered))
    KnownLine.objects.bulk_create(rows, BATCH)
    lines.save()
