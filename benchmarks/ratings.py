"""Whether ratings find known strengths, and what rating and correcting a large day cost.

python -m benchmarks.ratings [PLAYERS [MODE]] rates a day of that many, and one of a tenth as many.
It then removes the larger day's fastest win.
"""

import itertools
import statistics
import sys
import time
from collections.abc import Callable, Iterable

from benchmarks.board import compare, median_ms
from benchmarks.measuring import SEEDING, SITES, idle_site, show, spread, timed
from tests.support.processes import wait_for
from tests.support.sites import Site
from tests.support.strengths import Club

PLAYERS = 100_000
DAYS = (5, 15, 30, 90, 365)
CLUBS = {500: 1, 8: 50}
"""For each size, how many clubs are simulated."""
RATINGS_LEFT = "EXISTS (SELECT 1 FROM rankings_dueevent) OR EXISTS (SELECT 1 FROM rankings_batch)"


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


def time_beside_a_player(site: Site, what: str, begin: Callable[[], object], left: str) -> float:
    """Times the site's own worker until the query `left` is empty, while a bystander moves."""
    bystander = site.account()
    game, waits = bystander.deal(), []
    begin()
    began = time.perf_counter()
    while site.sql(left) or not waits:
        waits.append(timed(bystander.act, game, "1a", "undo"))
        game["seq"] += 2
        game["played_ms"] += 2000
        time.sleep(0.05)
    seconds = time.perf_counter() - began
    show(what, f"{seconds:.1f} s", "60 s for 100,000")
    show("A bystander's moves meanwhile", spread(waits))
    return seconds


def measure_day(site: Site, players: int, days_ago: int) -> tuple[str, float]:
    """Returns the day's event, and the time from a worker's taking it up."""
    event = site.run(f"{SEEDING}; print_closed_day({players}, {days_ago})")
    handed_in = f"SELECT 1 FROM rankings_ratedevent WHERE name = '{event}'"
    begun = f"""SELECT 1 FROM platform_job WHERE name = 'daily.rate_days' AND is_running
        UNION {handed_in}"""
    seconds = time_beside_a_player(
        site,
        f"A day of {players:,} players",
        lambda: wait_for(lambda: site.sql(begun)),
        f"SELECT 1 WHERE NOT EXISTS ({handed_in}) OR {RATINGS_LEFT}",
    )
    changes = f"SELECT count(*) FROM rankings_ratingchange WHERE event = '{event}'"
    assert site.sql(changes)[0][0] == players
    return event, seconds


def measure_correction(site: Site, players: int, event: str) -> None:
    """The fastest win is removed, so every rating changes and everyone else is told."""
    telling = "SELECT 1 FROM platform_job WHERE name = 'daily.tell_displaced'"
    day = event.split()[1]
    time_beside_a_player(
        site,
        "Correcting it, and telling everyone",
        lambda: show("Removing its fastest win", site.run(f"{SEEDING}; print_removal('{day}')")),
        f"SELECT 1 WHERE EXISTS ({telling}) OR {RATINGS_LEFT}",
    )
    last = f"""SELECT count(*) FROM rankings_ratingchange JOIN play_game USING (player_id)
        WHERE event = '{event}' AND standing = 'removed' AND share = 0"""
    assert site.sql(last)[0][0] == 1
    assert site.sql("SELECT count(*) FROM inbox_notice")[0][0] >= 0.999 * (players - 1)


def measure_profiles(site: Site, most_games: int) -> None:
    pair = []
    for games in (most_games // 10, most_games):
        name = site.run(f"{SEEDING}; print_counted_veteran({games})")
        visitor = site.visitor()
        assert visitor.read(f"players/{name}/")["won"] == games
        pair.append(median_ms(visitor, f"players/{name}/"))
    compare(f"A profile, from {most_games // 10:,} to {most_games:,} games", *pair)


def measure_cost(players: int, modes: Iterable[str] = SITES) -> None:
    for mode in modes:
        print(f" {mode}")
        with idle_site(mode) as site:
            (_, small), (event, large) = (
                measure_day(site, players // 10, 3),
                measure_day(site, players, 2),
            )
            show("Ten times the players", f"{large / small:.1f} times as long", "about 10")
            measure_correction(site, players, event)
            measure_profiles(site, players // 5)


def main() -> None:
    measure_recovery()
    measure_cost(PLAYERS)


if __name__ == "__main__":
    measure_cost(int(sys.argv[1]), sys.argv[2:] or SITES) if sys.argv[1:] else main()
