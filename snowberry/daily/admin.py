from django.contrib import admin

from snowberry.daily.models import Day
from snowberry.fairplay import secrecy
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
