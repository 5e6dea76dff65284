"""Keeps this release's schema, a backup and its answers: .venv/bin/python -m scripts.keep_release

Run it once, when a release's migrations and shapes are final, and commit what it adds to
tests/cases. The tests then hold every later release to them.
"""

import gzip
import itertools
import json
import sys
import tempfile
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from game import Deal, format_board
from tests.support.processes import wait_for
from tests.support.releases import Release
from tests.support.sites import ROOT, EmbeddedSite
from tests.support.visitors import Visitor, winning_line

PERIODIC = """from snowberry.platform.jobs.running import declared
print(tuple(name for name, job in declared().items() if job.every))"""
# A periodic job's row can wait for its next turn for ever.
BUSY = """SELECT 1 FROM platform_job WHERE is_running OR name NOT IN {periodic}
    UNION SELECT 1 FROM deals_deal WHERE proof_asked_at IS NOT NULL OR NOT is_studied"""
WHOLE_LISTS = ("leagues/", "races/", "inbox/", "challenges/?side=sent", "challenges/?side=received")
OF_ANYONE = ("me/", "me/games.json", "me/stats/", "me/stats/?cells=3", "me/climbing/")


def last_monday_noon():
    """After a simulated Sunday, so that a week has a champion, and far from any midnight."""
    today = datetime.now(UTC).replace(hour=12, minute=0, second=0, microsecond=0)
    return today - timedelta(days=today.weekday() or 7)


def first_move(player, game):
    return player.act(game, winning_line(game)[0])


def open_a_puzzle(player):
    wait_for(lambda: player.api("POST", "puzzles/attempts/").is_success, "a puzzle to be mined")


def add_what_is_not_simulated(host, guest):
    """Returns the addresses that show it. Each player is left in a game that can be won."""
    board = format_board(Deal.parse("ms-617").layout())
    lobby = host.ok("POST", "races/", {"deals": 2, "minutes": 15, "cells": 3, "title": "Later"})
    guest.ok("POST", f"races/{lobby['id']}/join/", {"nickname": "Sim guest"})
    reviewed = host.win(host.ok("POST", "games/", {"deal": "ms-26", "cells": 3}))
    review = f"games/{reviewed['id']}/review/"
    wait_for(lambda: host.ok("POST", review)["status"] == "done", "the review")
    typed = first_move(host, host.ok("POST", "games/", {"board": board}))
    guest.win(guest.ok("POST", "climbs/")["game"])
    first_move(guest, guest.ok("POST", "climbs/")["game"])
    for player in (host, guest):
        player.ok("PATCH", "me/", {"lessons": {"building": 3, "cells": 1}})
        open_a_puzzle(player)
        first_move(player, player.deal("ms-26"))
    return [review, f"games/{typed['id']}/", f"races/{lobby['id']}/"]


def addresses_of_a_member(host, sunday):
    yield from (*WHOLE_LISTS, "me/puzzles/", "me/coaching/?cells=3", "me/numbers/", "me/calendar/")
    yield from ("players/Sim Marten/", "players/Sim Lynx/", "climbs/standings/?of=ever")
    yield f"standings/?period=week&on={sunday}"
    yield from (f"daily/{sunday}/{part}" for part in ("leaderboard/", "post-mortem/"))
    league = f"leagues/{host.read('leagues/')['results'][0]['id']}/"
    yield from (league + part for part in ("champions/", f"daily/{sunday}/members/"))
    races = host.read("races/")["results"]
    yield from (f"races/{race['id']}/" for race in races if race["state"] == "finished")
    puzzles = host.read("games/?kind=puzzle")["results"]
    yield from (f"puzzles/attempts/{game['id']}/" for game in puzzles)


def lasting(answer, url):
    """Without what differs from one reading to the next: a running clock, and the site's port."""
    if isinstance(answer, list):
        return [lasting(each, url) for each in answer]
    if not isinstance(answer, dict):
        return answer
    passing = {"elapsed_ms"} if answer.get("status") == "playing" else set()
    return {
        name: lasting(value, url)
        for name, value in answer.items()
        if name not in passing and not (isinstance(value, str) and url in value)
    }


def empty_tables(backup):
    with gzip.open(backup, "rt") as file:
        _, *entries = map(json.loads, file)
    pairs = itertools.pairwise(entries)
    return [one["table"] for one, two in pairs if isinstance(one, dict) and isinstance(two, dict)]


def keep(release, folder):
    monday = last_monday_noon()
    shift = monday - datetime.now(UTC)
    EmbeddedSite.django_settings = "tests.support.thrifty"  # As in the tests that will open it.
    site = EmbeddedSite(folder, shift.total_seconds())
    site.manage("migrate")
    password = site.manage("simulate", "--days", "1").split()[-1]
    with site, Visitor(site.url) as host, Visitor(site.url) as guest:
        host.sign_in("Sim Marten", password)
        added = add_what_is_not_simulated(host, guest)
        site.wait_until_idle()
        busy = BUSY.format(periodic=site.run(PERIODIC))
        wait_for(lambda: not site.sql(busy), "the workers to finish", seconds=600)
        sunday = monday.date() - timedelta(days=1)
        asked = [(host, [*added, *addresses_of_a_member(host, sunday)]), (guest, ["races/"])]
        answers = {
            player.cookies["sessionid"]: {
                path: lasting(player.read(path), site.url) for path in (*OF_ANYONE, *paths)
            }
            for player, paths in asked
        }
        schema = host.read("schema/")
        site.manage("backup", release.path("backup"))
    kept = {
        "at": (datetime.now(UTC) + shift).isoformat(),
        "secret_key": (folder / "data/secret-key").read_text(),
        "answers": answers,
    }
    for suffix, content in (("json", kept), ("schema.json", schema)):
        release.path(suffix).write_text(json.dumps(content, separators=(",", ":")) + "\n")


version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
release = Release(version.rpartition(".")[0])
if release.path("backup").exists():
    sys.exit(f"Release {release} is kept already. Raise the version in pyproject.toml first.")
with tempfile.TemporaryDirectory() as folder:
    keep(release, Path(folder))
print(f"Kept release {release}, with a backup of {release.path('backup').stat().st_size:,} bytes.")
print("Its empty tables:", *empty_tables(release.path("backup")))
