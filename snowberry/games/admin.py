from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.fairplay import secrecy
from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.play import queries
from snowberry.play.models import Game, Standing, Totals
from snowberry.play.standings import overrule


class OverrulingAdmin(ReadOnlyAdmin):
    """For a way to play's rows that each have a `game`, whose win can be released or removed."""

    RESULT = ("game__standing", "time", "game__moves", "game__status")
    actions = ["release", "remove"]
    why_not = "Only a won game has a result."

    @admin.display(ordering="game__elapsed_ms")
    def time(self, row: Any) -> str:
        minutes, ms = divmod(row.game.elapsed_ms, 60_000)
        return f"{minutes}:{ms / 1000:06.3f}"

    def has_overrule_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.change_{self.opts.model_name}")

    @admin.action(description="Release: rank held or removed wins", permissions=["overrule"])
    def release(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self._overrule_all(request, queryset, Standing.RANKED)

    @admin.action(description="Remove wins from the board", permissions=["overrule"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self._overrule_all(request, queryset, Standing.REMOVED)

    def _overrule_all(self, request: HttpRequest, rows: QuerySet[Any], standing: Standing) -> None:
        changed = [row for row in rows if overrule(row.game_id, standing)]
        for row in changed:
            self.log_change(request, row, f"Now {standing}.")
        summary = f"{len(changed)} of {len(rows)} now {standing}."
        self.message_user(
            request, summary if len(changed) == len(rows) else f"{summary} {self.why_not}"
        )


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
        """While the game is secret, only the pace: enough to judge a held win."""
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
