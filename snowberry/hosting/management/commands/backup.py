import os
import stat
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.hosting import backups, kept_backups, secret_key
from snowberry.hosting.backups import STREAM, BadBackup, Written
from snowberry.hosting.storage import database_name
from snowberry.players.models import Player

LACKS_KEY = (
    "This command lacks the key that the site's sign-ins were made with. "
    "Give it the server's SNOWBERRY_DATA_DIR and SNOWBERRY_SECRET_KEY."
)


class Command(BaseCommand):
    help = "Write the whole site, with its secret key, to a file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        meaning = "- is standard output. With none, the backup joins the nightly ones."
        parser.add_argument("file", type=Path, nargs="?", help=meaning)

    def handle(self, file: Path | None, **_: Any) -> None:
        try:
            backups.require_site()
            if file is None:
                self.stdout.write(f"Backed up {database_name()} to {_to_the_folder()}.")
                return
            written = _to_standard_output() if file == STREAM else _to_file(file.resolve())
        except BadBackup as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        summary = f"Wrote {written.rows:,} rows from {database_name()}"
        if file == STREAM:
            self.stderr.write(f"{summary}.", style_func=str)
        else:
            self.stdout.write(f"{summary} to {file}.")
        if not written.has_key:
            self.stderr.write(f"The backup holds no secret key. {LACKS_KEY}")


def _to_the_folder() -> Path:
    if settings.SNOWBERRY.backups_dir is None:
        raise BadBackup("SNOWBERRY_BACKUPS is off. Name a file.")
    return kept_backups.add(settings.SNOWBERRY.backups_dir)


def _to_standard_output() -> Written:
    stream = sys.stdout.buffer
    if stream.isatty():
        raise BadBackup("A backup cannot be shown on a terminal. Name a file, or use a pipe.")
    if stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
        os.fchmod(stream.fileno(), 0o600)  # The shell made it for anyone to read.
    written = backups.write_backup(stream)
    stream.flush()
    return written


def _to_file(path: Path) -> Written:
    own_files = filter(None, [settings.SNOWBERRY.sqlite_file, settings.SNOWBERRY.key_file])
    if path in map(Path.resolve, own_files):
        raise BadBackup(f"{path} is one of the site's own files. Name another.")
    if path.exists() and not path.is_file():
        raise BadBackup(f"{path} is not a file. Name a file, or - for standard output.")
    if not Player.objects.exists() and backups.has_players(path):
        raise BadBackup(f"{path} was kept, since it has players and {database_name()} has none.")
    if not secret_key.to_back_up() and backups.has_key(path):
        raise BadBackup(f"{path} was kept, since it has a secret key. {LACKS_KEY}")
    return backups.write_file(path)
