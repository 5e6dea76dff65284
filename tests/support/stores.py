"""A throwaway PostgreSQL cluster and Redis server."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.support.processes import Process, free_port


def postgres_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


def are_installed():
    return bool(postgres_programs() and shutil.which("redis-server"))


def _answers(connect):
    try:
        connect()
    except (psycopg.OperationalError, redis.RedisError):
        return False
    return True


class Stores:
    def __init__(self, durable=False, address="127.0.0.1"):
        """Whoever can reach the address is let in, so any but loopback must be on a private net."""
        self._address = address
        self.folder = Path(tempfile.mkdtemp(prefix="snowberry-stores-"))
        self.postgres_port, redis_port = free_port(), free_port()
        self.redis_url = f"redis://{address}:{redis_port}/0"
        # PostgreSQL refuses to run as root.
        user = {"user": "nobody", "cwd": self.folder} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(self.folder, "nobody")
        programs, data = postgres_programs(), self.folder / "data"
        initdb = [programs / "initdb", "-N", "-A", "trust", "-U", "postgres", "-E", "UTF8"]
        subprocess.run([*initdb, "--locale=C.UTF-8", data], check=True, capture_output=True, **user)
        (data / "pg_hba.conf").write_text("host all all samenet trust")
        options = ["-h", address, "-p", self.postgres_port, "-k", "", *([] if durable else ["-F"])]
        self.postgres = Process(
            [programs / "postgres", "-D", data, *options],
            self.folder / "postgres.log",
            lambda: _answers(lambda: psycopg.connect(self.database_url()).close()),
            **user,
        ).start()
        listening = ["--bind", address, "--port", redis_port, "--protected-mode", "no"]
        self.redis = Process(
            ["redis-server", *listening, "--save", ""],
            self.folder / "redis.log",
            lambda: _answers(redis.Redis.from_url(self.redis_url).ping),
            cwd=self.folder,
        ).start()

    def database_url(self, name="postgres"):
        return f"postgres://postgres@{self._address}:{self.postgres_port}/{name}"

    def environment(self):
        return {"DATABASE_URL": self.database_url(), "REDIS_URL": self.redis_url}

    def stop_postgres(self):
        """As in a crash: no checkpoint, and no goodbye to its clients."""
        self.postgres.stop(signal.SIGQUIT)

    def close(self):
        self.redis.stop()
        self.stop_postgres()
        shutil.rmtree(self.folder, ignore_errors=True)
