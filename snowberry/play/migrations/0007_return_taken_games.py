"""Until now, anyone who sent the id of a guest's only game, if it had no move, was given it.

The rows that point at such a game still name its owner, who gets it back with whatever has been
played in it since. The totals of both players are then counted again.
"""

from collections import defaultdict
from typing import Any

from django.db import migrations, models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

OWNERS = [
    # A result may be the taker's, so it decides only where nothing after it does.
    ("play.Result", "player"),
    ("challenges.Reply", "player"),
    ("climbs.Rung", "climb__player"),
    ("puzzles.Attempt", "player"),
    ("races.Leg", "entry__player"),
]
COPIES_OF_THE_PLAYER = ["play.Result", "coach.Grade", "challenges.Challenge"]

# A best time used to count wins that had help.
BEST_TIMES = """
    UPDATE play_totals SET best_ms = (
        SELECT min(result.elapsed_ms)
        FROM play_result AS result JOIN play_game AS game ON game.id = result.game_id
        WHERE result.player_id = play_totals.player_id AND result.cells = play_totals.cells
            AND result.won AND NOT game.assisted
    ) WHERE unassisted_wins < won
"""


def return_games(apps: Any, editor: object) -> None:
    owners = {}
    for model, owner in OWNERS:
        rows = apps.get_model(model).objects.annotate(owner=F(owner)).filter(owner__isnull=False)
        owners.update(rows.exclude(owner=F("game__player")).values_list("game", "owner"))
    wronged: dict[int, set[int]] = defaultdict(set)
    for game in apps.get_model("play.Game").objects.filter(pk__in=owners).select_related("deal"):
        wronged[game.deal.cells] |= {game.player_id, owners[game.pk]}
        game.player_id = owners[game.pk]
        game.save(update_fields=["player"])
        for model in COPIES_OF_THE_PLAYER:
            apps.get_model(model).objects.filter(game=game).update(player=game.player_id)
    for cells, player_ids in wronged.items():
        for player_id in player_ids:
            count_again(apps, player_id, cells)


def count_again(apps: Any, player_id: int, cells: int) -> None:
    games = apps.get_model("play.Game").objects.filter(player=player_id, deal__cells=cells)
    begun = games.filter(Q(moves__gt=0) | Q(clock="server"), in_statistics=True)
    counted = begun.exclude(deal__verdict="lost")
    wins = list(counted.filter(status="won").exclude(standing="removed").select_related("deal"))
    buckets = [min(win.elapsed_ms // 30_000, 39) for win in wins]
    over_par = [win.moves - len(win.deal.line.split()) for win in wins if win.deal.line]
    streak, best_streak, last_at = 0, 0, None
    results = apps.get_model("play.Result").objects.filter(player=player_id, cells=cells)
    for result in results.order_by("at", "id"):
        streak, last_at = streak + 1 if result.won else 0, result.at
        best_streak = max(best_streak, streak)
    totals = {
        "played": counted.count(),
        "won": len(wins),
        "unassisted_wins": sum(not win.assisted for win in wins),
        "best_ms": min((win.elapsed_ms for win in wins if not win.assisted), default=None),
        "times": [buckets.count(each) for each in range(max(buckets, default=-1) + 1)],
        "wins_with_par": len(over_par),
        "moves_over_par": sum(over_par),
        "streak": streak,
        "best_streak": best_streak,
        "last_result_at": last_at,
    }
    apps.get_model("play.Totals").objects.update_or_create(totals, player_id=player_id, cells=cells)


def mark_secret(apps: Any, editor: object) -> None:
    """The year 9000 stood for a secrecy with no set end."""
    games = apps.get_model("play.Game").objects
    games.filter(secret_until__isnull=False).update(kept_secret=True)
    games.filter(secret_until__year=9000).update(secret_until=None)


def mark_timed_out(apps: Any, editor: object) -> None:
    results = apps.get_model("play.Result").objects
    ended_early = results.filter(game=OuterRef("pk"), at__lt=OuterRef("ends_at"))
    final = apps.get_model("play.Game").objects.filter(final=True, ends_at__isnull=False)
    final.filter(~Exists(ended_early), ends_at__lte=timezone.now()).update(timed_out=True)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_refereed"),
        ("challenges", "0002_made_at"),
        ("climbs", "0001_initial"),
        ("coach", "0003_grades"),
        ("puzzles", "0001_initial"),
        ("races", "0001_initial"),
    ]
    operations = [
        migrations.AddField("game", "timed_out", models.BooleanField(default=False)),
        migrations.AddField("game", "kept_secret", models.BooleanField(default=False)),
        migrations.RemoveIndex("game", "secret_games"),
        migrations.AddIndex(
            "game",
            models.Index(
                condition=Q(kept_secret=True),
                fields=["player", "secret_until"],
                name="secret_games",
            ),
        ),
        migrations.RunPython(mark_secret, migrations.RunPython.noop),
        migrations.RunPython(mark_timed_out, migrations.RunPython.noop),
        migrations.RunPython(return_games, migrations.RunPython.noop),
        migrations.RunSQL(BEST_TIMES, migrations.RunSQL.noop),
    ]
