"""Whether ratings find known strengths, and what rating a large day costs.

python -m benchmarks.ratings [PLAYERS] rates a day of that many, and one of a tenth as many.
"""

import itertools
import statistics
import sys
import time

from benchmarks.board import compare, median_ms
from benchmarks.measuring import SEEDING, SITES, idle_site, show, spread, timed
from tests.support.processes import wait_for
from tests.support.sites import Site
from tests.support.strengths import Club

PLAYERS = 100_000
DAYS = (5, 15, 30, 90, 365)
CLUBS = {500: 1, 8: 50}
"""For each size, how many clubs are simulated."""


def measure_recovery() -> None:
    for size, clubs in CLUBS.items():
        print(f" {clubs} of {size} players, in the mean")
        found = {day: [] for day in DAYS}
        for club in (Club(size, seed) for seed in range(clubs)):
            for day, skills in enumerate(itertools.islice(club.ratings_by_day(), DAYS[-1]), 1):
                if day in DAYS:
                    found[day].append(club.recovery(skills))
        for day, each in found.items():
            match, error, within, unsure, mean = map(statistics.fmean, zip(*each, strict=True))
            show(
                f"After {day} days",
                f"correlation {match:.2f}, error {error:.0f}, {within:.0%} within two sigma, "
                f"{unsure:.0%} provisional, mean {mean:.0f}",
            )


def measure_day(site: Site, players: int, days_ago: int) -> float:
    """From the site's own worker taking it up, while a bystander makes a move every 50 ms."""
    bystander = site.account()
    game, waits = bystander.deal(), []
    event = site.run(f"{SEEDING}; print_closed_day({players}, {days_ago})")
    rated = f"""SELECT 1 FROM rankings_ratedevent WHERE name = '{event}'
        AND NOT EXISTS (SELECT 1 FROM rankings_batch)"""
    begun = f"""SELECT 1 FROM platform_job WHERE name = 'daily.rate_days' AND is_running
        UNION SELECT 1 FROM rankings_ratedevent WHERE name = '{event}'"""
    wait_for(lambda: site.sql(begun))
    began = time.perf_counter()
    while not site.sql(rated):
        waits.append(timed(bystander.act, game, "1a", "undo"))
        game["seq"] += 2
        game["played_ms"] += 2000
        time.sleep(0.05)
    seconds = time.perf_counter() - began
    changes = f"SELECT count(*) FROM rankings_ratingchange WHERE event = '{event}'"
    assert site.sql(changes)[0][0] == players
    show(f"A day of {players:,} players", f"{seconds:.1f} s", "60 s for 100,000")
    show("A bystander's moves meanwhile", spread(waits))
    return seconds


def measure_profiles(site: Site, most_games: int) -> None:
    pair = []
    for games in (most_games // 10, most_games):
        name = site.run(f"{SEEDING}; print_counted_veteran({games})")
        visitor = site.visitor()
        assert visitor.read(f"players/{name}/")["won"] == games
        pair.append(median_ms(visitor, f"players/{name}/"))
    compare(f"A profile, from {most_games // 10:,} to {most_games:,} games", *pair)


def measure_cost(players: int) -> None:
    for mode in SITES:
        print(f" {mode}")
        with idle_site(mode) as site:
            small, large = measure_day(site, players // 10, 3), measure_day(site, players, 2)
            show("Ten times the players", f"{large / small:.1f} times as long", "about 10")
            measure_profiles(site, players // 5)


def main() -> None:
    measure_recovery()
    measure_cost(PLAYERS)


if __name__ == "__main__":
    measure_cost(int(sys.argv[1])) if sys.argv[1:] else main()
