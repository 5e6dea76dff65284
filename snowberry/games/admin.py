from django.contrib import admin

from snowberry.fairplay import secrecy
from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.play import queries
from snowberry.play.models import Game, Totals


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["started_at", "player", "kind", "number", "status", "moves", "elapsed_ms"]
    list_filter = ["kind", "status", "assisted"]
    list_select_related = ["player", "deal"]
    search_fields = ["player__username"]
    ordering = ["-started_at"]
    fields = [
        "player",
        "kind",
        "number",
        "daily",
        "status",
        "final",
        "standing",
        "assisted",
        "started_at",
        "moves",
        "elapsed_ms",
        "log",
    ]

    def number(self, game: Game) -> str:
        # Not the `deal` field, whose link would hold a reserved number.
        return secrecy.open_number(game.deal) or "-"

    def log(self, game: Game) -> str:
        """While the game is secret, this gives only the pace."""
        is_secret = secrecy.is_secret(game)
        log = queries.log_of(game)
        return ", ".join(f"{'…' if is_secret else do} at {at / 1000:.1f} s" for do, at in log)


@admin.register(Totals)
class TotalsAdmin(ReadOnlyAdmin):
    list_display = ["player", "cells", "played", "won", "unassisted_wins", "best_ms"]
    fields = [
        "player",
        "cells",
        "played",
        "won",
        "unassisted_wins",
        "best_ms",
    ]
    list_select_related = ["player"]
    search_fields = ["player__username"]
