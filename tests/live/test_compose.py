"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
import yaml

from tests.support.processes import Process, free_port, snowberry
from tests.support.sites import ROOT
from tests.support.stores import postgres_programs

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
SOCKETS = "/var/run/postgresql"


@pytest.mark.compose
def test_the_file_is_valid_has_no_password_and_rotates_every_log():
    done = subprocess.run(["docker-compose", "config"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    services = yaml.safe_load(done.stdout)["services"]
    assert {"web", "coach", "worker", "beat", "migrate"} < services.keys()
    assert "PASSWORD" not in done.stdout
    for each in services.values():
        assert {"max-size", "max-file"} <= each["logging"]["options"].keys()


def test_postgresql_is_reached_only_by_a_socket_that_the_sites_own_parts_mount():
    assert SERVICES["postgres"]["network_mode"] == "none"
    volume = f"postgres-socket:{SOCKETS}"
    without = [name for name, each in SERVICES.items() if volume not in each.get("volumes", [])]
    assert without == ["redis"]


@pytest.fixture
def earlier_volume():
    """Runs the file's PostgreSQL on data that was set up with a password, as its image does."""
    with tempfile.TemporaryDirectory() as name:
        folder, port, programs = Path(name), free_port(), postgres_programs()
        user = {"user": "nobody", "cwd": folder} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(folder, "nobody")
        (folder / "password").write_text("forgotten\n")
        (folder / "password").chmod(0o644)
        initdb = [programs / "initdb", "-N", "--username=snowberry", f"--pwfile={folder}/password"]
        subprocess.run([*initdb, folder / "data"], check=True, capture_output=True, **user)
        program, *options = shlex.split(SERVICES["postgres"]["command"])
        command = [programs / program, "-D", folder / "data", "-k", folder, "-p", port, *options]
        command.append("-F")  # Nothing here needs to reach the disk.
        address = f"host={folder} port={port} user=snowberry dbname=postgres"

        def has_its_database():
            with (
                contextlib.suppress(psycopg.OperationalError),
                psycopg.connect(address, autocommit=True) as database,
            ):
                return database.execute("CREATE DATABASE snowberry")

        server = Process(command, folder / "log", has_its_database, **user)
        url = SERVICES["web"]["environment"]["DATABASE_URL"].replace(SOCKETS, name)
        try:
            yield server.start(), f"{url}&port={port}"
        finally:
            server.stop(signal.SIGQUIT)


@pytest.mark.stores
def test_an_earlier_volume_opens_with_no_password_and_logs_no_values(earlier_volume, tmp_path):
    server, url = earlier_volume
    twice = """from django.db import connection
connection.cursor().execute("CREATE TABLE keys (key text UNIQUE)")
connection.cursor().execute("INSERT INTO keys VALUES (%s), (%s)", ["hunter2"] * 2)"""
    stores = {"DATABASE_URL": url, "REDIS_URL": f"redis://127.0.0.1:{free_port()}"}
    done = snowberry(tmp_path, "manage", "shell", "--command", twice, **stores)
    assert "duplicate key" in server.output(), done.stderr
    assert "hunter2" not in server.output()
