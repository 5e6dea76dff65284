"""A day with 100,000 results, on PostgreSQL, over HTTP."""

from benchmarks.measuring import SEEDING, idle_site, show, spread, timed

RESULTS = 100_000
ROUNDS = 200
BOARD = "daily/today/leaderboard/"


def main() -> None:
    with idle_site("service") as site:
        # The last place, whose rank takes the longest to count.
        player = site.account()
        player.win(site.backdate_start(player.start_daily()))
        site.sql("UPDATE daily_attempt SET elapsed_ms = 9000000, moves = 900")
        site.run(f"{SEEDING}; fill_board({RESULTS - 1})")

        for by in ("time", "moves"):
            ranks, names, path, deep = [], set(), f"{BOARD}?by={by}&limit=200", ""
            while path:
                page = player.read(deep := path)
                ranks += [row["rank"] for row in page["results"]]
                names |= {row["player"] for row in page["results"]}
                path = page["next"]
            is_whole = ranks == list(range(1, RESULTS + 1)) and len(names) == RESULTS
            show(
                f"By {by}: the pages hold every result once",
                is_whole and page["me"] == page["results"][-1],
                "True",
            )
            for name, address, target in [
                ("the first page and one's own rank", f"{BOARD}?by={by}", "p95 50 ms"),
                ("a page 99,800 deep", deep.replace("limit=200", "limit=50"), "twice that"),
            ]:
                show(
                    f"By {by}: {name}",
                    spread([timed(player.read, address) for _ in range(ROUNDS)]),
                    target,
                )
        for path in ("daily/today/", "standings/"):
            show(path, spread([timed(player.read, path) for _ in range(20)]))
        for games in (10, 10_000):
            counts = site.run(f"{SEEDING}; print_queries({games}, 'games/', 'me/calendar/')")
            show(f"Queries for history and the calendar, with {games:,} games", counts, "the same")
