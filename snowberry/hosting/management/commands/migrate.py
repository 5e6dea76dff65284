import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from snowberry.hosting import backups, kept_backups
from snowberry.hosting.backups import BadBackup


class Command(migrate.Command):
    help = "Bring the database up to this release. A site with players is backed up first."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Do not back up first.")

    def handle(self, *args: Any, **options: Any) -> None:
        folder = settings.SNOWBERRY.backups_dir
        if folder and not options["no_backup"] and _will_change_a_site(options):
            path = _back_up(folder)
            self.stdout.write(f"Backed up to {path} before migrating.")
            self.stdout.flush()
        is_whole = connection.vendor == "sqlite" and not options["app_label"]
        with _keys_checked_once(len(_pending())) if is_whole else contextlib.nullcontext():
            super().handle(*args, **options)


@contextlib.contextmanager
def _keys_checked_once(migrations: int) -> Iterator[None]:
    """On SQLite, Django reads every foreign key after each migration, which is most of an upgrade.

    Here only the last one does. A broken key still undoes that one, so the site does not start.
    """
    check, turns = connection.check_constraints, itertools.count(1)

    def check_if_last(table_names: list[str] | None = None) -> None:
        if next(turns) >= migrations:
            check(table_names)

    connection.check_constraints = check_if_last  # type: ignore[method-assign]
    try:
        yield
    finally:
        del connection.check_constraints


def _pending() -> list[Any]:
    executor = MigrationExecutor(connection)
    return executor.migration_plan(executor.loader.graph.leaf_nodes())


def _will_change_a_site(options: dict[str, Any]) -> bool:
    if options["plan"] or options["check_unapplied"] or not backups.site_has_players():
        return False
    # A migration that is named may lie behind, and undoing one loses data too.
    return bool(options["migration_name"] or _pending())


def _back_up(folder: Path) -> Path:
    try:
        return kept_backups.add(folder, is_before_upgrade=True)
    except BadBackup as error:
        raise CommandError(
            f"Nothing was migrated, because the backup that comes first failed. {error} "
            "If you have a backup of your own, run `snowberry manage migrate --no-backup`."
        ) from None
