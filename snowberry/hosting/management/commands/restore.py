from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.hosting.backups import BadBackup, restore


class Command(BaseCommand):
    help = "Load a backup into a database without players, SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="- is standard input")

    def handle(self, file: Path, **_: Any) -> None:
        try:
            self.stdout.write(f"Restored {restore(file):,} rows.")
        except BadBackup as error:
            raise CommandError(error) from None
