from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.hosting import secret_key
from snowberry.hosting.backups import BadBackup, restore
from snowberry.hosting.storage import database_name

NO_KEY = (
    "The backup holds no secret key, and its sign-ins were made with another than this site's. "
    "Before you start the site, put the text of the old site's secret-key in {place}, or everyone "
    "is signed out and guests lose their games."
)


class Command(BaseCommand):
    help = "Load a backup and its secret key into a site without players, SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="- is standard input")

    def handle(self, file: Path, **_: Any) -> None:
        config = settings.SNOWBERRY
        try:
            rows = restore(file)
        except BadBackup as error:
            raise CommandError(error) from None
        except OSError as error:
            problem = f"Cannot write {config.key_file}: {error.strerror}"
            raise CommandError(f"{problem}. Nothing was restored.") from None
        self.stdout.write(f"Restored {rows:,} rows into {database_name()}.")
        if config.secret_key != settings.SECRET_KEY:
            self.stdout.write(
                f"The backup's secret key is now in {config.key_file}. "
                "Restart any part of the site that is running."
            )
        elif not secret_key.fits_the_database():
            self.stderr.write(NO_KEY.format(place=config.key_file or "SNOWBERRY_SECRET_KEY"))
