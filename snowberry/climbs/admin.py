from django.contrib import admin

from snowberry.climbs.models import Rung
from snowberry.games.admin import OverrulingAdmin


@admin.register(Rung)
class RungAdmin(OverrulingAdmin):
    list_display = ["game__player", "number", *OverrulingAdmin.RESULT]
    list_filter = ["game__standing"]
    list_select_related = ["game__player"]
    search_fields = ["game__player__username"]
    fields = ["number", "game"]
