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
from uuid import uuid4

import time_machine

from game import Deal, format_board
from tests.support import migrated
from tests.support.mail_server import MailServer
from tests.support.openid import provider, trip
from tests.support.passkeys import Passkey
from tests.support.processes import wait_for
from tests.support.push_service import PushService
from tests.support.releases import Release
from tests.support.sites import ROOT, EmbeddedSite
from tests.support.visitors import Visitor, winning_line

PERIODIC = """from snowberry.platform.jobs.running import declared
print(tuple(name for name, job in declared().items() if job.every))"""
# A periodic job's row can wait for its next turn for ever.
BUSY = """SELECT 1 FROM platform_job WHERE is_running OR name NOT IN {periodic}
    UNION SELECT 1 FROM deals_deal WHERE proof_asked_at IS NOT NULL OR NOT is_studied
    UNION SELECT 1 FROM coach_ungraded"""
WHOLE_LISTS = ("leagues/", "races/", "challenges/?side=sent", "challenges/?side=received")
OF_ANYONE = ("me/", "me/games.json", "me/stats/", "me/stats/?cells=3", "me/climbing/")
OF_AN_ACCOUNT = ("me/history/", "me/progress/", "me/devices/", "me/reminders/", "inbox/")
ADD_A_SECOND_FACTOR = """from snowberry.entry import second_factor
host = Player.objects.get(is_superuser=True)
second_factor.add_app(host, "SIMULATEDSECRET2", "")
second_factor.unsaved_recovery_codes(host)
second_factor.note_codes_saved(host)"""


def last_monday_afternoon():
    """A simulated Sunday has closed by then, so it is rated and its week has a champion."""
    today = datetime.now(UTC).replace(hour=14, minute=0, second=0, microsecond=0)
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
    replay = f"games/{reviewed['id']}/replay/"
    return [review, replay, f"games/{typed['id']}/", f"races/{lobby['id']}/"]


def add_a_newcomer(site, browser, mail, pushes):
    """They come by the host's invitation, have every way in, and have been reminded once."""
    browser.get(f"/invitation/{site.sql('SELECT token FROM club_invitation')[0][0]}/")
    Passkey().use(browser, "/accounts/signup/passkey/", username="Sim Newcomer")
    browser.ok("PATCH", "me/", {"zone": "Europe/Oslo", "language": "de"})
    browser.form("/accounts/email/", email="newcomer@example.org")
    wait_for(lambda: mail.taken, "a mail")
    browser.form("/accounts/email/confirm/", code=mail.last_code())
    with time_machine.travel(last_monday_afternoon()):  # The provider dates its answer.
        browser.get(trip(browser, "simulated", "/accounts/openid/", join=""))
    browser.ok("POST", "me/pairings/")
    browser.ok("POST", "invitations/", {})
    phone = pushes.browser().subscribe(browser, hour=15)
    site.run("from snowberry.reminders.queueing import queue; queue()")
    wait_for(lambda: phone.shown, "a reminder")
    # Or a restored site would post to a port that is no longer this service's.
    browser.ok("PATCH", "me/reminders/", dict.fromkeys(("deal", "streak", "tournament"), False))
    browser.win(browser.ok("POST", "daily/today/attempt/", {"relaxed": True}))
    first_move(browser, browser.deal("ms-26"))


def run_the_club(site, host):
    """Returns the addresses that show the desk."""
    site.sql("UPDATE players_player SET is_superuser = true WHERE is_staff")
    site.run(ADD_A_SECOND_FACTOR)
    ((member,),) = site.sql("SELECT id FROM players_player WHERE username = 'Sim Vole'")
    last_day = str(last_monday_afternoon().date() + timedelta(days=14))
    for page, form in {
        "club/": {"name": "Sim club", "zone": "Europe/Oslo", "refused_words": "slush"},
        "timetable/": {"weekdays": [4], "at": "19:30", "deals": 2, "minutes": 10},
        "announcements/": {"key": uuid4(), "text": "Cocoa at eight."},
        "invitations/": {"key": uuid4(), "people": "many", "last_day": last_day},
        "invitations/cards/": {"key": uuid4(), "name": ["Sim Pupil"]},
        f"members/{member}/": {"name": "Sim Field Vole"},
    }.items():
        assert host.form(f"/host/{page}", **form).status_code == 302, page
    held, reported, *_ = (f"desk/cases/{x['id']}/" for x in host.read("desk/cases/")["results"])
    host.ok("POST", reported, {"verdict": "release"})
    return ["desk/cases/", "desk/cases/?show=decided", held, reported]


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


def keep(release, folder, mail, pushes, issuer):
    monday = last_monday_afternoon()
    shift = monday - datetime.now(UTC)
    EmbeddedSite.django_settings = "tests.support.thrifty"  # As in the tests that will open it.
    oidc = {"ISSUER": issuer, "CLIENT_ID": "cabin", "CLIENT_SECRET": "simulated"}
    settings = mail.settings | {f"SNOWBERRY_OIDC_{name}": value for name, value in oidc.items()}
    site = EmbeddedSite(folder, shift.total_seconds(), **settings)
    migrated.copy_sqlite(folder / "data")
    password = site.manage("simulate", "--days", "1").split()[-1]
    with site:
        url = site.url.replace("127.0.0.1", "localhost")  # Passkeys need a name.
        host, guest, newcomer = (site.enter_context(Visitor(url)) for _ in range(3))
        host.sign_in("Sim Marten", password)
        added = [*add_what_is_not_simulated(host, guest), *run_the_club(site, host)]
        add_a_newcomer(site, newcomer, mail, pushes)
        site.wait_until_idle()
        busy = BUSY.format(periodic=site.run(PERIODIC))
        wait_for(lambda: not site.sql(busy), "the workers to finish", seconds=600)
        sunday = monday.date() - timedelta(days=1)
        asked = [
            (host, [*OF_AN_ACCOUNT, *added, *addresses_of_a_member(host, sunday)]),
            (guest, ["races/"]),
            (newcomer, [*OF_AN_ACCOUNT, "leagues/", "me/calendar/"]),
        ]
        answers = {
            player.cookies["sessionid"]: {
                path: lasting(player.read(path), url) for path in (*OF_ANYONE, *paths)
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
with (
    tempfile.TemporaryDirectory() as folder,
    MailServer(Path(folder)) as mail,
    PushService() as pushes,
    provider() as issuer,
):
    keep(release, Path(folder), mail, pushes, issuer)
print(f"Kept release {release}, with a backup of {release.path('backup').stat().st_size:,} bytes.")
print("Its empty tables:", *empty_tables(release.path("backup")))
