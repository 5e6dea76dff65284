"""Storing the simulated histories of `progress`, and timing their reads. Run inside a site."""

import random
import time
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID, uuid4

import time_machine
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client

from benchmarks.tenfold_reading import NOW, backend_ns
from snowberry.coach.models import Grade
from snowberry.deals.models import Deal
from snowberry.play import counting
from snowberry.play.models import Game
from snowberry.players.models import Player
from solver import solve
from solver.analysis.difficulty import Level
from solver.analysis.mistakes import Fault

_readers: list[tuple[Client, UUID]] = []


def fill_histories(histories: Sequence[tuple[int, int]]) -> None:
    time_machine.travel(NOW, tick=False).start()
    call_command("migrate", verbosity=0)
    chance = random.Random(1)
    layout = Deal(id="1").layout
    won = solve(layout)
    alike = {"line": won.notation, "verdict": "winnable", "is_studied": True}
    deals = Deal.objects.bulk_create(
        Deal(id=str(10**8 + n), level=chance.choice(list(Level)), **alike)
        for n in range(max(games for games, _ in histories))
    )
    end = {"line": won.notation, "position": layout.settled().after(won.line).to_json()}
    for games, days in histories:
        player = Player.objects.create(username=f"{games} in {days}", simulated=True)
        client = Client(HTTP_HOST="localhost")
        client.force_login(player)
        _readers.append((client, _store(player, deals[:games], days, end, chance)))
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


@transaction.atomic
def _store(player: Player, deals: list[Deal], days: int, end: dict, chance: random.Random) -> UUID:
    """Gives the player a graded win of each deal, and returns the latest."""
    games, grades = [], []
    for index, deal in enumerate(deals, 1):
        at, over = NOW - timedelta(days) * index / len(deals), chance.randint(0, 40)
        alike = {"player": player, "started_at": at}
        counts = dict.fromkeys(("seq", "moves"), deal.par + over)
        game = Game(uuid4(), deal=deal, kind="casual", status="won", **alike, **counts, **end)
        game.acted_at, game.elapsed_ms = at, round(chance.lognormvariate(12, 0.4))
        costs = {fault.value: over // 3 for fault in chance.sample(list(Fault), 3)}
        grade = Grade(game=game, costs=costs, faults=dict.fromkeys(costs, 1), **alike)
        grade.accuracy, grade.moves_over_par = 100 * deal.par // game.moves, over
        grade.playing_ms = grade.thinking_ms = grade.wasted_ms = game.elapsed_ms // 3
        grade.is_never_lost_win, grade.needed = True, list(range(game.moves))
        games.append(game)
        grades.append(grade)
    Game.objects.bulk_create(games, 2000)
    Grade.objects.bulk_create(grades, 2000)
    counting.recount(player.pk)
    return games[0].pk


def costs_ms(read: str) -> list[float]:
    costs = []
    for client, game_id in _readers:
        before = time.process_time_ns() + backend_ns()
        response = client.get(f"/api/v1/{read.format(game=game_id)}")
        assert response.status_code == 200, response.text
        costs.append((time.process_time_ns() + backend_ns() - before) / 1e6)
    return costs
