"""Ranks and statistics at two sizes, ten times apart, on both databases and over HTTP."""

import json

from benchmarks.measuring import SEEDING, SITES, idle_site, percentile, show, timed
from tests.support.sites import Site
from tests.support.visitors import Visitor

RESULTS = (10_000, 100_000)
GAMES = (2_000, 20_000)
ROUNDS = 100
BOARD = "daily/today/leaderboard/"
TARGET = "twice, and 25 ms"


def median_ms(player: Visitor, path: str) -> float:
    return 1000 * percentile([timed(player.read, path) for _ in range(ROUNDS)], 0.5)


def compare(what: str, small: float, large: float) -> None:
    show(what, f"{small:.1f}, then {large:.1f} ms: {large / small:.1f} times", TARGET)


def pages(player: Visitor, by: str, results: int) -> list[str]:
    """Their addresses, found by a walk that must meet every result once and end with the player."""
    ranks, names, paths, path = [], set(), [], f"{BOARD}?by={by}&limit=200"
    while path:
        paths.append(path.replace("limit=200", "limit=50"))
        page = player.read(path)
        ranks += [row["rank"] for row in page["results"]]
        names |= {row["player"] for row in page["results"]}
        path = page["next"]
    assert (ranks, len(names)) == (list(range(1, results + 1)), results)
    assert page["me"] == page["results"][-1]
    return paths


def measure_ranks(site: Site) -> None:
    player = site.account()
    game = site.backdate_start(player.start_daily(), minutes=150)
    player.win(player.act(game, *["1a", "undo"] * 200))
    times, filled = {}, 1
    for results in RESULTS:
        site.run(f"from tests.support.simulated import *; fill_leaderboard({results - filled})")
        filled = results
        paths = {"The standings": "standings/", "The day's summary": "daily/today/"}
        for by in ("time", "moves"):
            every = pages(player, by, results)
            for name, place in {"first": 0, "middle": len(every) // 2, "last": -1}.items():
                paths[f"By {by}: the {name} page"] = every[place]
        for what, path in paths.items():
            times.setdefault(what, []).append(median_ms(player, path))
    for what, pair in times.items():
        compare(what, *pair)


def measure_statistics(site: Site) -> None:
    pair = []
    for games in GAMES:
        cookies = {"sessionid": json.loads(site.run(f"{SEEDING}; print_veteran({games})"))[0]}
        with Visitor(site.url, cookies=cookies) as player:
            assert player.read("me/stats/")["won"] == games
            pair.append(median_ms(player, "me/stats/"))
    compare("Statistics", *pair)


def main() -> None:
    for mode in SITES:
        print(f" {mode}: medians, for the player in last place")
        with idle_site(mode) as site:
            if mode == "service":
                site.sql("ALTER SYSTEM SET autovacuum = off")
                site.sql("SELECT pg_reload_conf()")
            measure_ranks(site)
            measure_statistics(site)


if __name__ == "__main__":
    main()
