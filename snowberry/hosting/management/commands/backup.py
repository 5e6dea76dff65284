from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.hosting.backups import BadBackup, back_up


class Command(BaseCommand):
    help = "Write the whole database to a file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        try:
            self.stdout.write(f"Wrote {back_up(file):,} rows to {file}.")
        except BadBackup as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
