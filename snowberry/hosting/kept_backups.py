"""The folder of backups that the site makes by itself: adding one, and choosing which stay."""

import contextlib
import fcntl
import re
import shutil
from collections.abc import Callable, Hashable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from snowberry.hosting import backups
from snowberry.hosting.backups import BadBackup
from snowberry.hosting.private_files import DRAFTS

KEPT_DAYS = 30
"""No backup in the folder is older, so a deleted account has left them all by then."""
DAILY_ONES = 7
SPARE_BYTES = 200_000_000
"""A backup always leaves this much of its disk for the database."""

_DELETED_AFTER = timedelta(days=KEPT_DAYS - 1)  # Old ones are looked for only once an hour.
_GROWTH = 1.2
_UPGRADE = "-before-upgrade"
_NAME = re.compile(rf"snowberry-(\d{{8}}T\d{{6}}Z)({_UPGRADE})?\.backup")


class Kept(NamedTuple):
    made_at: datetime
    is_before_upgrade: bool
    path: Path
    size: int


def newest_first() -> list[Kept]:
    """Lists the site's own backups. Any other file in the folder is left alone."""
    folder, found = settings.SNOWBERRY.backups_dir, []
    for path in folder.glob("*.backup") if folder else ():
        if named := _NAME.fullmatch(path.name):
            with contextlib.suppress(FileNotFoundError):  # Another process has just deleted it.
                made_at = datetime.fromisoformat(named[1])
                found.append(Kept(made_at, bool(named[2]), path, path.stat().st_size))
    return sorted(found, reverse=True)


def add(folder: Path, *, is_before_upgrade: bool = False) -> Path:
    """Makes a backup and reads it back, and then deletes those that it makes needless."""
    stamp = f"{timezone.now().astimezone(UTC):%Y%m%dT%H%M%SZ}"
    path = folder / f"snowberry-{stamp}{_UPGRADE if is_before_upgrade else ''}.backup"
    try:
        with _only_writer_in(folder):
            _make_room(folder)
            backups.write_file(path, between_batches=lambda: _require_room(folder))
            _thin_out()
    except OSError as error:
        raise BadBackup(f"Cannot write to {folder} ({error.strerror}).") from None
    return path


def delete_expired() -> None:
    """This does not wait for a newer backup, since players are told how long their data stays."""
    for each in newest_first():
        if timezone.now() - each.made_at >= _DELETED_AFTER:
            each.path.unlink(missing_ok=True)


@contextlib.contextmanager
def _only_writer_in(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / ".lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for draft in folder.glob(f"{DRAFTS}*.backup"):  # A writer was killed.
            draft.unlink()
        yield


def _make_room(folder: Path) -> None:
    """Gives up the oldest backups if that lets another fit. The newest is never given up."""
    if kept := newest_first():
        newest, *older = kept
        lacking = SPARE_BYTES + _GROWTH * newest.size - shutil.disk_usage(folder).free
        if lacking <= sum(each.size for each in older):
            while lacking > 0:
                oldest = older.pop()
                oldest.path.unlink(missing_ok=True)
                lacking -= oldest.size


def _require_room(folder: Path) -> None:
    if shutil.disk_usage(folder).free < SPARE_BYTES:
        spare = f"{SPARE_BYTES // 1_000_000} MB"
        raise BadBackup(f"A backup would leave less than {spare} free in {folder}. Make room.")


def _thin_out() -> None:
    """Keeps the newest, and the first of each week and of each of the latest days.

    Keeping the first means that no run of backups made after a mishap, such as an upgrade that
    fails at each restart, can push out the one from before it.
    """
    kept = newest_first()
    regular = [each for each in kept if not each.is_before_upgrade]
    upgrades = [each for each in kept if each.is_before_upgrade]
    wanted = {
        *regular[:1],
        *_firsts(regular, datetime.date)[:DAILY_ONES],
        *_firsts(regular, lambda moment: moment.isocalendar()[:2]),
        *upgrades[:1],
        *_firsts(upgrades, datetime.date),
    }
    for each in set(kept) - wanted:
        each.path.unlink(missing_ok=True)


def _firsts(kept: list[Kept], period: Callable[[datetime], Hashable]) -> list[Kept]:
    """Returns the earliest backup of each period. Both lists have the newest first."""
    return list({period(each.made_at): each for each in kept}.values())
