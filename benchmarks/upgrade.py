"""Migrating a database of release 1.0 with 100,000 ranked results, each with its whole log."""

import random
import re
import tempfile
import time
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.measuring import show
from game import Deal
from solver import solve
from tests.support.sites import Site
from tests.support.stores import Stores

RESULTS = 100_000
RELEASED = {
    **dict.fromkeys(
        ["players", "deals", "coach", "daily", "leagues", "challenges"], "0001_initial"
    ),
    "play": "0002_append_only_log",
}
LIBRARIES = ["account", "admin", "auth", "contenttypes", "sessions"]


def fill() -> None:
    """Run inside the site. Each result is another player's, which makes the most scores."""
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    libraries = [node for node in executor.loader.graph.leaf_nodes() if node[0] in LIBRARIES]
    model = executor.migrate([*RELEASED.items(), *libraries]).apps.get_model

    def store(label: str, rows: list[dict[str, object]]) -> list:
        made = model(label)
        return made.objects.bulk_create((made(**row) for row in rows), 2000)

    now, chance, layout = datetime.now(UTC), random.Random(1), Deal(1).layout()
    win = solve(layout)
    (deal,) = store("deals.Deal", [{"id": "1", "verdict": "winnable", "line": win.notation}])
    (day,) = store("daily.Day", [{"date": now.date(), "deal": deal}])
    names = [uuid.uuid4().hex for _ in range(RESULTS)]
    players = store("players.Player", [{"username": name, "skeleton": name} for name in names])
    results = [
        {"player": each, "standing": "ranked", "moves": win.length}
        | {"elapsed_ms": int(chance.lognormvariate(12.2, 0.4))}
        for each in players
    ]
    won = {"deal": deal, "kind": "daily", "daily": day.date, "status": "won", "seq": win.length}
    won |= {"line": win.notation, "position": layout.settled().after(win.line).to_json()}
    games = store("play.Game", [won | each for each in results])
    store("play.Totals", [{"player": each, "played": 1, "won": 1} for each in players])
    attempts = zip(results, games, strict=True)
    finished = {"day": day, "finished_at": now + timedelta(seconds=1)}
    store("daily.Attempt", [each | finished | {"game": game} for each, game in attempts])
    moves = " UNION ALL ".join(
        f"SELECT {seq} AS seq, '{move}' AS move" for seq, move in enumerate(win.line)
    )
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO play_action (game_id, seq, "do", at, received_at) '
            f"SELECT id, log.seq, move, 0, started_at FROM play_game, ({moves}) AS log "
            "ORDER BY id, log.seq"
        )


def measure(name: str, **settings: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder), **settings)
        site.run("from benchmarks.upgrade import fill; fill()")
        began = time.perf_counter()
        steps = re.findall(r"Applying (\S+)\.\.\. OK \((\d+)", site.manage("migrate", "-v", 2))
        show(name, f"{time.perf_counter() - began:.0f} s", "60 s")
        for step, seconds in steps:
            show(f"  {step}", f"{seconds} s")


def main() -> None:
    measure("SQLite")
    stores = Stores(durable=True)
    try:
        measure("PostgreSQL", **stores.environment())
    finally:
        stores.close()


if __name__ == "__main__":
    main()
