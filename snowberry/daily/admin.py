from django.contrib import admin

from snowberry.daily.models import Attempt, Day
from snowberry.fairplay import secrecy
from snowberry.games.admin import OverrulingAdmin
from snowberry.platform.admin import ReadOnlyAdmin


@admin.register(Day)
class DayAdmin(ReadOnlyAdmin):
    list_display = ["date", "level", "number"]
    fields = ["date", "level", "number"]
    list_select_related = ["deal"]
    ordering = ["-date"]

    def level(self, day: Day) -> str:
        return day.deal.level

    def number(self, day: Day) -> str:
        return secrecy.open_number(day.deal) or "(reserved)"


@admin.register(Attempt)
class AttemptAdmin(OverrulingAdmin):
    list_display = ["day", "player", *OverrulingAdmin.RESULT]
    list_filter = ["game__standing", "day__date"]
    list_select_related = ["day", "player", "game"]
    search_fields = ["player__username"]
    why_not = "Unfinished games have no result, and assisted or late wins cannot rank."
