from django.db.migrations.loader import MigrationLoader


def test_every_migration_can_be_undone():
    """Restoring an older backup into a migrated database, as under Compose, goes back first."""
    migrations = MigrationLoader(None).disk_migrations.items()
    one_way = [key for key, each in migrations if not all(op.reversible for op in each.operations)]
    assert one_way == []
