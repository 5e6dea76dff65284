from collections.abc import Callable

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# SQLite drops a table's triggers whenever a migration rebuilds it. A test notices.
CREATE = {
    "postgresql": [
        """CREATE FUNCTION play_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            RAISE integrity_constraint_violation USING MESSAGE = 'The log is append-only.';
        END $$""",
        """CREATE TRIGGER append_only BEFORE UPDATE ON play_action
            FOR EACH ROW EXECUTE FUNCTION play_refuse_change()""",
    ],
    "sqlite": [
        """CREATE TRIGGER append_only BEFORE UPDATE ON play_action
            BEGIN SELECT RAISE(ABORT, 'The log is append-only.'); END"""
    ],
}
DROP = {
    "postgresql": ["DROP FUNCTION play_refuse_change CASCADE"],
    "sqlite": ["DROP TRIGGER append_only"],
}


def running(statements: dict[str, list[str]]) -> Callable[..., None]:
    def run(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
        for statement in statements[editor.connection.vendor]:
            editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]
    operations = [migrations.RunPython(running(CREATE), running(DROP))]
