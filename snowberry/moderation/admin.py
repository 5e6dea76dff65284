"""The admin's lists of wins, whose rulings are the desk's own decisions, and the log of those."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.climbs.models import Rung
from snowberry.daily.models import Attempt
from snowberry.moderation import deciding
from snowberry.moderation.access import required_moderator
from snowberry.moderation.models import Decision, Verdict
from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.platform.api.errors import Refusal
from snowberry.races.models import Leg


class WinsAdmin(ReadOnlyAdmin):
    """This lists a way to play's rows that each have a `game`."""

    RESULT = ("game__standing", "time", "game__moves", "game__status")
    actions = ["release", "remove"]

    @admin.display(ordering="game__elapsed_ms")
    def time(self, row: Any) -> str:
        minutes, ms = divmod(row.game.elapsed_ms, 60_000)
        return f"{minutes}:{ms / 1000:06.3f}"

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        try:
            return bool(required_moderator(request))
        except Refusal:
            return False

    @admin.action(description="Release held or removed wins", permissions=["moderate"])
    def release(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self._rule_on_all(request, queryset, Verdict.RELEASE)

    @admin.action(description="Remove wins from the results", permissions=["moderate"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self._rule_on_all(request, queryset, Verdict.REMOVE)

    def _rule_on_all(self, request: HttpRequest, rows: QuerySet[Any], verdict: Verdict) -> None:
        done = sum(self._rule_on(request, row, verdict) for row in rows)
        summary = f"{done} of {len(rows)} {verdict}d."
        why_not = "The others are unfinished, are your own, or were so already."
        self.message_user(request, summary if done == len(rows) else f"{summary} {why_not}")

    def _rule_on(self, request: HttpRequest, row: Any, verdict: Verdict) -> bool:
        win = row.game
        if not win.is_won or win.standing == deciding.standing_after(verdict, win):
            return False
        try:
            deciding.rule_on(required_moderator(request), win.pk, verdict)
        except Refusal:
            return False
        return True


@admin.register(Attempt)
class AttemptAdmin(WinsAdmin):
    list_display = ["day", "player", *WinsAdmin.RESULT]
    list_filter = ["game__standing", "day__date"]
    list_select_related = ["day", "player", "game"]
    search_fields = ["player__username"]


@admin.register(Leg)
class LegAdmin(WinsAdmin):
    list_display = ["entry", "entry__race", "__str__", *WinsAdmin.RESULT]
    list_filter = ["game__standing"]
    list_select_related = ["entry__player", "entry__race", "game"]
    search_fields = ["entry__player__username", "entry__nickname"]
    ordering = ["-entry", "index"]


@admin.register(Rung)
class RungAdmin(WinsAdmin):
    list_display = ["game__player", "number", *WinsAdmin.RESULT]
    list_filter = ["game__standing"]
    list_select_related = ["game__player"]
    search_fields = ["game__player__username"]
    fields = ["number", "game"]


@admin.register(Decision)
class DecisionAdmin(ReadOnlyAdmin):
    list_display = ["at", "case__player", "verdict", "moderator", "undone_at", "undone_by"]
    list_filter = ["verdict", "is_automatic"]
    list_select_related = ["case__player", "moderator", "undone_by"]
    search_fields = ["case__player__username", "moderator__username"]
    ordering = ["-id"]

    def view_on_site(self, decision: Decision) -> str:
        return f"/desk/{decision.case_id}"
