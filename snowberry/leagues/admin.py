from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.leagues import actions
from snowberry.membership.models import League


@admin.register(League)
class LeagueAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "owner"]
    fields = ["name", "owner"]
    readonly_fields = ["owner"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: League, form: Any, change: bool) -> None:
        actions.update(obj.pk, name=obj.name)

    def delete_model(self, request: HttpRequest, obj: League) -> None:
        actions.delete_as_admin(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[League]) -> None:
        for league in queryset.order_by("pk"):
            actions.delete_as_admin(league.pk)
