from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.daily.actions import overrule
from snowberry.daily.models import Attempt, Day
from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.play.models import Standing


@admin.register(Day)
class DayAdmin(ReadOnlyAdmin):
    list_display = ["date", "level", "number"]
    fields = ["date", "level", "number"]
    list_select_related = ["deal"]
    ordering = ["-date"]

    def level(self, day: Day) -> str:
        return day.deal.level

    def number(self, day: Day) -> str:
        return str(day.deal)


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = ["day", "player", "game__standing", "time", "game__moves", "game__status"]
    list_filter = ["game__standing", "day__date"]
    list_select_related = ["day", "player", "game"]
    search_fields = ["player__username"]
    actions = ["release", "remove"]

    @admin.display(ordering="game__elapsed_ms")
    def time(self, attempt: Attempt) -> str:
        minutes, ms = divmod(attempt.game.elapsed_ms, 60_000)
        return f"{minutes}:{ms / 1000:06.3f}"

    def has_overrule_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("daily.change_attempt")

    @admin.action(description="Release: rank held or removed wins", permissions=["overrule"])
    def release(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> None:
        self._overrule(request, queryset, Standing.RANKED)

    @admin.action(description="Remove wins from the board", permissions=["overrule"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> None:
        self._overrule(request, queryset, Standing.REMOVED)

    def _overrule(
        self, request: HttpRequest, attempts: QuerySet[Attempt], standing: Standing
    ) -> None:
        changed = [attempt for attempt in attempts if overrule(attempt, standing)]
        for attempt in changed:
            self.log_change(request, attempt, f"Now {standing}.")
        note = "Unfinished games have no result, and assisted or late wins cannot rank."
        summary = f"{len(changed)} of {len(attempts)} now {standing}."
        self.message_user(
            request, summary if len(changed) == len(attempts) else f"{summary} {note}"
        )
