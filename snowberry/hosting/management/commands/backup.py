import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.hosting.backups import STREAM, BadBackup, back_up, write_backup


class Command(BaseCommand):
    help = "Write the whole database to a file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="- is standard output")

    def handle(self, file: Path, **_: Any) -> None:
        try:
            if file == STREAM:
                write_backup(sys.stdout.buffer)
            else:
                self.stdout.write(f"Wrote {back_up(file):,} rows to {file}.")
        except BadBackup as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
