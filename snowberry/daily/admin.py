from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.daily.actions import judge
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
    list_display = ["day", "player", "standing", "time", "moves", "finished_at"]
    list_filter = ["standing", "day__date"]
    list_select_related = ["day", "player"]
    search_fields = ["player__username"]
    actions = ["release", "remove"]

    @admin.display(ordering="elapsed_ms")
    def time(self, attempt: Attempt) -> str:
        minutes, ms = divmod(attempt.elapsed_ms, 60_000)
        return f"{minutes}:{ms / 1000:06.3f}"

    def has_judge_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("daily.change_attempt")

    @admin.action(description="Release: rank held or removed wins", permissions=["judge"])
    def release(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> None:
        self._judge(request, queryset, Standing.RANKED)

    @admin.action(description="Remove wins from the board", permissions=["judge"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> None:
        self._judge(request, queryset, Standing.REMOVED)

    def _judge(self, request: HttpRequest, attempts: QuerySet[Attempt], standing: Standing) -> None:
        changed = [attempt for attempt in attempts if judge(attempt, standing)]
        for attempt in changed:
            self.log_change(request, attempt, f"Now {standing}.")
        note = "Unfinished games have no result, and assisted or late wins cannot rank."
        summary = f"{len(changed)} of {len(attempts)} now {standing}."
        self.message_user(
            request, summary if len(changed) == len(attempts) else f"{summary} {note}"
        )
