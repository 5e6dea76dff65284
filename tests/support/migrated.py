"""An empty database of each kind, migrated once for all the sites that the tests start."""

import contextlib
import fcntl
import hashlib
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path

from tests.support.processes import snowberry
from tests.support.stores import Stores, postgres_programs

ROOT = Path(__file__).parents[2]


def copy_sqlite(data_folder):
    data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = data_folder / "snowberry.sqlite3"
    if not target.exists():
        shutil.copy(_kept("sqlite3", _make_sqlite), target)
        target.chmod(0o600)


def load_postgres(url):
    restore = [postgres_programs() / "pg_restore", "--single-transaction", "--dbname", url]
    subprocess.run([*restore, _kept("dump", _make_postgres)], check=True)


def _kept(suffix, make):
    sources = [ROOT / "constraints.txt", *sorted(ROOT.glob("snowberry/*/migrations/*.py"))]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    path = ROOT / f"build/migrated/{digest}.{suffix}"
    path.parent.mkdir(parents=True, exist_ok=True)
    with Path(f"{path}.lock").open("w") as lock, tempfile.TemporaryDirectory() as folder:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two parts of the tests run at once.
        if not path.exists():
            draft = Path(folder, "draft")
            make(folder, draft)
            shutil.move(draft, path)
    return path


def _migrate(folder, **settings):
    done = snowberry(folder, "manage", "migrate", **settings)
    assert done.returncode == 0, done.stderr


def _make_sqlite(folder, draft):
    _migrate(folder)
    with contextlib.closing(sqlite3.connect(Path(folder, "snowberry.sqlite3"))) as database:
        database.execute("VACUUM INTO ?", [str(draft)])


def _make_postgres(folder, draft):
    with contextlib.closing(Stores()) as stores:
        _migrate(folder, **stores.environment())
        dump = [postgres_programs() / "pg_dump", "--format=custom", "--file", draft]
        subprocess.run([*dump, stores.database_url()], check=True)
