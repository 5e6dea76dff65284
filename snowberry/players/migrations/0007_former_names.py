from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from snowberry.players import names


def keep_former_names(apps: Any, schema_editor: Any) -> None:
    renamed = apps.get_model("players", "Player").objects.exclude(former_name_key=None)
    for player_id, key in renamed.values_list("pk", "former_name_key"):
        apps.get_model("players", "FormerName").objects.create(
            player_id=player_id,
            name=key,
            key_hash=names.fingerprint(key),
            skeleton_hash=names.fingerprint(names.skeleton(key)),
            outline_hash=names.fingerprint(names.outline(key)),
        )
    if schema_editor.connection.vendor == "postgresql":
        # PostgreSQL alters no table while a check of a key is still to be made.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [("players", "0006_zones_and_moderators")]

    operations = [
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("key_hash", models.CharField(db_index=True, max_length=64)),
                ("skeleton_hash", models.CharField(db_index=True, max_length=64)),
                ("outline_hash", models.CharField(db_index=True, max_length=64)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="former_names",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.RunPython(keep_former_names, migrations.RunPython.noop),
        migrations.RemoveField("player", "former_name_key"),
    ]
