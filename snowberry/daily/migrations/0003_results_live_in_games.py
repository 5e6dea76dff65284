from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_store_scores"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="a_result_is_finished",
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="board_by_time",
        ),
        migrations.RemoveIndex(
            model_name="attempt",
            name="board_by_moves",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="elapsed_ms",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="finished_at",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="listed",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="moves",
        ),
        migrations.RemoveField(
            model_name="attempt",
            name="standing",
        ),
        migrations.RemoveField(
            model_name="day",
            name="claimed_until",
        ),
    ]
