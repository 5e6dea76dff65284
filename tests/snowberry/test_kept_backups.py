"""The backups that a site makes by itself."""

import gzip
import shutil
import stat
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.utils import timezone

from snowberry.hosting import backups, kept_backups, nightly
from snowberry.hosting.backups import BadBackup
from snowberry.platform.club import change_club

PAGE = "/host/health/backups/"


@pytest.fixture
def folder(settings, tmp_path):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, backups_dir=tmp_path / "backups")
    return tmp_path / "backups"


@pytest.fixture
def tiny(monkeypatch):
    """Each backup is a header and an end mark, so that a test can make months of them."""

    def write(stream, between_batches):
        between_batches()
        stream.write(gzip.compress(b'{"snowberry_backup": 1}\n{"end": true}\n'))
        return backups.Written(0, has_key=True)

    monkeypatch.setattr(backups, "write_backup", write)


@pytest.fixture
def here(monkeypatch, folder, tiny):
    """The nightly job backs up in this process. tests/live has it start its own."""
    monkeypatch.setattr(nightly, "back_up", lambda: kept_backups.add(folder))


def paths():
    return [each.path for each in kept_backups.newest_first()]


def ages():
    return [(timezone.now() - each.made_at).days for each in kept_backups.newest_first()]


@pytest.mark.django_db(transaction=True)
def test_a_backup_is_whole_and_private_and_clears_a_killed_writers_draft(owner, folder):
    folder.mkdir(mode=0o700)
    (folder / ".draft-left.backup").touch()
    call_command("backup")
    (path,) = folder.glob("*.backup")
    assert backups.has_players(path)
    assert backups.has_key(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_week_of_days_and_a_month_of_weeks_are_kept(owner, here, folder, clock):
    for _ in range(60):
        clock.wait(days=1)
        nightly.keep_backups()
        assert max(ages()) < kept_backups.KEPT_DAYS - 1
    assert ages() == [0, 1, 2, 3, 4, 5, 6, 13, 20, 27]
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_one_is_made_each_night_of_the_club_or_when_the_machine_is_next_on(owner, here, clock):
    change_club(zone="Asia/Tokyo")
    newest = []
    for moment in ("03-24 12:00", "03-24 17:59", "03-24 18:00", "03-24 19:00", "03-26 01:00"):
        clock.set(f"2027-{moment}")
        nightly.keep_backups()
        newest.append(f"{kept_backups.newest_first()[0].made_at:%d %H}")
    assert newest == ["24 12", "24 12", "24 18", "24 18", "26 01"]


def test_none_is_made_of_a_site_without_players(db, here):
    nightly.keep_backups()
    assert paths() == []


def test_old_ones_go_even_when_no_new_one_is_made_and_the_hosts_own_stay(db, here, folder, clock):
    kept_backups.add(folder, is_before_upgrade=True)
    (folder / "mine.backup").touch()
    clock.wait(days=kept_backups.KEPT_DAYS, hours=-1)
    nightly.keep_backups()
    assert list(folder.glob("*.backup")) == [folder / "mine.backup"]


@pytest.mark.parametrize("is_before_upgrade", [False, True])
def test_a_run_of_backups_keeps_the_first_and_the_last(folder, tiny, clock, is_before_upgrade):
    made = []
    for _ in range(10):
        made.append(kept_backups.add(folder, is_before_upgrade=is_before_upgrade))
        clock.wait(seconds=5)
    assert paths() == [made[-1], made[0]]


def test_one_that_does_not_read_back_is_not_kept(folder, tiny, monkeypatch, clock):
    good, write = kept_backups.add(folder), backups.write_backup

    def lose_the_end(stream, between_batches):
        written = write(stream, between_batches)
        stream.truncate(stream.tell() - 4)
        return written

    monkeypatch.setattr(backups, "write_backup", lose_the_end)
    clock.wait(days=1)
    with pytest.raises(BadBackup, match="read back"):
        kept_backups.add(folder)
    assert list(folder.glob("*.backup")) == [good]


def test_a_tight_disk_gives_up_old_ones_only_if_that_makes_room(folder, tiny, monkeypatch, clock):
    for _ in range(4):
        size = kept_backups.add(folder).stat().st_size
        clock.wait(days=1)

    def room_for(count):
        def usage(_):
            return SimpleNamespace(free=kept_backups.SPARE_BYTES + size * (count - len(paths())))

        monkeypatch.setattr(shutil, "disk_usage", usage)

    room_for(1)
    with pytest.raises(BadBackup, match="Make room"):
        kept_backups.add(folder)
    assert ages() == [1, 2, 3, 4]
    room_for(4)
    kept_backups.add(folder)
    assert ages() == [0, 1, 2]


def test_only_a_host_who_has_just_proved_it_downloads_one(admin, owner, guest, folder, tiny, clock):
    made = kept_backups.add(folder)
    link = PAGE + made.name
    assert link in admin.get(PAGE).text
    assert admin.get(link).content == made.read_bytes()
    assert admin.get(f"{PAGE}.lock").status_code == 404
    assert (owner.get(link).status_code, guest.get(link).status_code) == (403, 302)
    clock.wait(minutes=20)
    assert admin.get(link).headers["location"].startswith("/accounts/prove/")


def test_the_host_can_ask_for_one_now(admin, folder):
    admin.form(PAGE)
    admin.form(PAGE)
    assert nightly.back_up.waiting.count() == 1


def test_the_health_page_tells_of_the_last_one(admin, folder, tiny):
    assert "There is no backup yet" in admin.get("/host/health/").text
    late = timezone.now() - timedelta(days=2)
    kept_backups.add(folder).rename(folder / f"snowberry-{late:%Y%m%dT%H%M%SZ}.backup")
    assert (
        "22 March at 12:00 UTC, and read back whole. One is due" in admin.get("/host/health/").text
    )
