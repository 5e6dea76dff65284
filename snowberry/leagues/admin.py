from django.contrib import admin
from django.http import HttpRequest

from snowberry.leagues.models import League


@admin.register(League)
class LeagueAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "owner"]
    fields = ["name", "owner"]
    readonly_fields = ["owner"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
