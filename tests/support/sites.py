"""The whole service as real processes, in either mode."""

import contextlib
import itertools
import shlex
import sqlite3
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from uuid import UUID

import httpx
import psycopg
import yaml

from tests.support import clock, migrated
from tests.support.processes import Process, clean_environment, free_port, wait_for
from tests.support.stores import Stores
from tests.support.visitors import Visitor

ROOT = Path(__file__).parents[2]

_numbers = itertools.count(200)


def fresh_name():
    return f"tester {next(_numbers)}"


def is_healthy(url):
    with contextlib.suppress(httpx.TransportError):
        return httpx.get(f"{url}/healthz", trust_env=False, verify=False).status_code == 200


class Site(contextlib.ExitStack):
    django_settings = "snowberry.settings"
    root = ROOT
    python = sys.executable
    is_the_miner = "name = 'puzzles.restock'"
    starts_migrated = False

    def __init__(self, folder, clock_shift=0, **settings):
        super().__init__()
        self.folder = folder
        self.env = clean_environment() | {
            "SNOWBERRY_DATA_DIR": str(folder / "data"),
            "SNOWBERRY_THROTTLE": "off",
            "SNOWBERRY_TOURNAMENTS": "off",  # Or what a page shows would depend on the hour.
            "DJANGO_SETTINGS_MODULE": self.django_settings,
            **(clock.moved_by(clock_shift) if clock_shift else {}),
            **settings,
        }
        self.webs, self.urls = [], []

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    @property
    def url(self):
        return self.urls[0]

    def visitor(self, web=0):
        return self.enter_context(Visitor(self.urls[web]))

    def account(self, web=0):
        name = fresh_name()
        player = self.visitor(web).sign_up(name)
        player.name = name
        return player

    def manage(self, *arguments):
        done = subprocess.run(
            [self.python, "-m", "snowberry", "manage", *map(str, arguments)],
            env=self.env,
            cwd=self.root,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def run(self, code):
        """Python, run with the site's models at hand."""
        return self.manage("shell", "--verbosity", "0", "--command", code).strip()

    def spawn(self, name, command, is_ready=lambda: True):
        log = self.folder / f"{name}.log"
        process = Process([self.python, "-m", *command], log, is_ready, env=self.env, cwd=self.root)
        self.callback(process.stop)
        return process.start(wait=False)

    def add_web(self, command=("snowberry", "serve")):
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        self.urls.append(url)
        command = [*command, "--host", "127.0.0.1", "--port", port]
        self.webs.append(self.spawn(f"web-{port}", command, lambda: is_healthy(url)))

    def backdate_start(self, game, minutes=2):
        """Makes a daily some minutes old, so that a program's win in it is not held."""
        began = datetime.fromisoformat(game["started_at"]) - timedelta(minutes=minutes)
        moment, key = f"{began:%Y-%m-%d %H:%M:%S.%f}", UUID(game["id"]).hex
        self.sql(f"UPDATE play_game SET started_at = '{moment}' WHERE id = '{key}'")
        return game

    def wait_until_idle(self):
        """Until the schedule, pool and puzzles are full and all is studied. Proofs may go on."""
        counts = f"""SELECT (SELECT count(*) FROM daily_day),
            (SELECT count(*) FROM deals_deal WHERE in_pool),
            (SELECT count(*) FROM deals_deal WHERE NOT is_studied),
            (SELECT count(*) FROM platform_job WHERE {self.is_the_miner})"""

        def is_idle():
            days, pool, unstudied, mining = self.sql(counts)[0]
            return days >= 31 and pool >= 96 and not unstudied and not mining

        wait_for(is_idle, "the workers to finish", seconds=300)


class EmbeddedSite(Site):
    def start(self):
        if self.starts_migrated:
            migrated.copy_sqlite(self.folder / "data")
        self.add_web()
        self.webs[0].wait()

    def copy(self, folder, **settings):
        """Another site with this one's data, which spares it solving a month of deals."""
        self.wait_until_idle()
        (folder / "data").mkdir()
        self.sql(f"VACUUM INTO '{folder}/data/snowberry.sqlite3'")
        return EmbeddedSite(folder, **settings)

    def sql(self, statement):
        path = self.folder / "data/snowberry.sqlite3"
        database = sqlite3.connect(path, timeout=20, isolation_level=None)
        with contextlib.closing(database):
            return database.execute(statement).fetchall()


class ServiceSite(Site):
    """The commands of docker-compose.yml as plain processes, with two web processes."""

    durable = False

    def start(self):
        self.stores = Stores(self.durable)
        self.callback(self.stores.close)
        self.env |= self.stores.environment()
        services = yaml.safe_load((self.root / "docker-compose.yml").read_text())["services"]
        commands = {name: shlex.split(each.get("command", "")) for name, each in services.items()}
        if self.starts_migrated:
            migrated.load_postgres(self.stores.database_url())
        self.manage(*commands["migrate"][2:])
        for _ in range(2):
            self.add_web(commands["web"])
        self.coach, self.worker, self.beat = (
            self.spawn(name, commands[name]) for name in ("coach", "worker", "beat")
        )
        for web in self.webs:
            web.wait()

    def sql(self, statement):
        in_utc = {"options": "-c timezone=UTC", "autocommit": True}
        with psycopg.connect(self.env["DATABASE_URL"], **in_utc) as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []
