"""A backup is private, and no run of `backup` or `restore` harms a site or the last good file."""

import contextlib
import gzip
import json
import os
import secrets
import shutil
import sqlite3
import stat
import subprocess

import pytest

from tests.support.manual import examples
from tests.support.processes import snowberry
from tests.support.releases import Release
from tests.support.sites import ROOT

OLD = Release("2.0")
OLD_KEY = OLD.kept()["secret_key"]
# Stops a restore short of its last step, so that the database is as that release had it.
RESTORE_AS_RELEASED = f"""
from pathlib import Path
from snowberry.hosting import backups
backups.call_command = lambda *_, **__: None
backups.restore(Path({str(OLD.path("backup"))!r}))
"""


def manage(folder, *arguments, **settings):
    done = snowberry(folder, "manage", *arguments, **settings)
    assert done.returncode == 0, done.stderr
    return done


def refused(folder, *arguments, **settings):
    done = snowberry(folder, "manage", *arguments, **settings)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def entries_of(backup):
    with gzip.open(backup, "rt") as file:
        return list(map(json.loads, file))


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def new_database(service, name):
    service.sql(f"CREATE DATABASE {name}")
    return service.stores.environment() | {"DATABASE_URL": service.stores.database_url(name)}


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    """The folder of a site that release 2.0 ran, with its key in the environment."""
    folder = tmp_path_factory.mktemp("behind")
    manage(folder, "shell", "--command", RESTORE_AS_RELEASED, SNOWBERRY_SECRET_KEY=OLD_KEY)
    return folder


@pytest.fixture(scope="module")
def backup(behind, tmp_path_factory):
    path = tmp_path_factory.mktemp("backups") / "club.backup"
    done = manage(behind, "backup", path, SNOWBERRY_SECRET_KEY=OLD_KEY)
    assert (str(behind / "snowberry.sqlite3") in done.stdout, done.stderr) == (True, "")
    return path


def test_a_database_behind_the_code_is_saved_as_it_is_for_its_owner_alone(backup):
    (header, *rows), (old_header, *old_rows) = entries_of(backup), entries_of(OLD.path("backup"))
    assert sorted(header["migrations"]) == sorted(old_header["migrations"])
    assert (len(rows), header["secret_key"], mode_of(backup)) == (len(old_rows), OLD_KEY, 0o600)


def test_a_broken_foreign_key_stops_an_upgrade_short_of_its_end(behind, tmp_path):
    def sql(statement):
        with (
            contextlib.closing(sqlite3.connect(tmp_path / "snowberry.sqlite3")) as database,
            database,
        ):
            return database.execute(statement).fetchall()

    shutil.copytree(behind, tmp_path, dirs_exist_ok=True)
    sql("UPDATE leagues_reaction SET giver_id = -giver_id")
    done = snowberry(tmp_path, "manage", "migrate", SNOWBERRY_SECRET_KEY=OLD_KEY)
    assert "'leagues_reaction' with primary key" in done.stderr
    last = done.stdout.split()[-1].removesuffix("...")
    assert last not in [
        f"{app}.{name}" for app, name in sql("SELECT app, name FROM django_migrations")
    ]


def test_a_restore_refuses_to_run_under_another_key(backup, tmp_path):
    said = refused(tmp_path, "restore", backup, SNOWBERRY_SECRET_KEY=secrets.token_hex(50))
    assert ("Unset SNOWBERRY_SECRET_KEY" in said, OLD_KEY in said) == (True, False)


@pytest.mark.stores
def test_a_restore_does_not_take_the_key_from_another_site_in_the_folder(
    backup, behind, service, tmp_path
):
    shutil.copy(behind / "snowberry.sqlite3", tmp_path)
    said = refused(tmp_path, "restore", backup, **new_database(service, "beside_another"))
    assert "another site" in said


def test_a_backup_made_without_the_sites_key_restores_and_both_commands_say_what_it_lacks(
    behind, tmp_path
):
    keyless = tmp_path / "keyless.backup"
    said = manage(behind, "backup", keyless, SNOWBERRY_SECRET_KEY=secrets.token_hex(50)).stderr
    assert ("no secret key" in said, entries_of(keyless)[0]["secret_key"]) == (True, None)
    assert "secret-key" in manage(tmp_path / "data", "restore", keyless).stderr


@pytest.mark.parametrize("on", ["sqlite", pytest.param("postgresql", marks=pytest.mark.stores)])
def test_a_site_that_does_not_exist_is_refused_by_name_and_is_not_made(on, tmp_path, request):
    settings, name = {}, str(tmp_path / "mistyped/snowberry.sqlite3")
    if on == "postgresql":
        name = "never_used"
        settings = new_database(request.getfixturevalue("service"), name)
    said = refused(tmp_path / "mistyped", "backup", tmp_path / "club.backup", **settings)
    assert (name in said, "migrate" in said) == (True, False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("DELETE FROM players_player", "has none"),
        ("INSERT INTO django_migrations VALUES (999, 'play', '9_new', '2099-01-01')", "newer"),
        ("DROP TABLE rankings_tally", "cannot be used"),
        ("UPDATE django_session SET session_data = 'signed:with:another'", "lacks the key"),
    ],
)
def test_a_failed_run_leaves_the_last_good_backup(behind, backup, tmp_path, change, reason):
    shutil.copy(behind / "snowberry.sqlite3", tmp_path)
    with contextlib.closing(sqlite3.connect(tmp_path / "snowberry.sqlite3")) as database:
        database.executescript(change)
    before = backup.read_bytes()
    assert reason in refused(tmp_path, "backup", backup, SNOWBERRY_SECRET_KEY=OLD_KEY)
    assert (backup.read_bytes(), list(backup.parent.iterdir())) == (before, [backup])


def test_a_backup_never_takes_the_place_of_the_database(behind):
    assert "the site's own" in refused(behind, "backup", behind / "snowberry.sqlite3")


def test_a_file_that_the_shell_opened_is_made_private(behind, tmp_path):
    path = tmp_path / "club.backup"
    with path.open("wb") as file:
        path.chmod(0o644)
        done = manage(behind, "backup", "-", stdout=file, SNOWBERRY_SECRET_KEY=OLD_KEY)
    assert (mode_of(path), entries_of(path)[-1]) == (0o600, {"end": True})
    assert str(behind) in done.stderr


def test_the_manuals_compose_backup_is_private_and_outlives_a_failed_run(tmp_path):
    scripts = examples("docs/hosting.md", "sh")
    (script,) = (each for each in scripts if "manage backup -" in each)

    def run(stand_in):
        shell = f"umask 022; docker() {{ {stand_in}; }}\n{script}"
        subprocess.run(["sh", "-c", shell], cwd=tmp_path, env=os.environ | {"HOME": str(home)})

    home = tmp_path / "home"
    home.mkdir()
    run("echo whole")
    run("echo half; false")
    assert list(tmp_path.iterdir()) == [home]
    assert ((home / "club.backup").read_text(), mode_of(home / "club.backup")) == ("whole\n", 0o600)


def test_git_ignores_a_backup_in_the_checkout_but_not_the_releases(tmp_path):
    shutil.copy(ROOT / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    names = ["club.backup", "club.backup.new", "tests/cases/release-9.0.backup"]
    ignored = subprocess.check_output(["git", "check-ignore", *names], cwd=tmp_path, text=True)
    assert ignored.split() == names[:2]
