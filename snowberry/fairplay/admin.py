from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.deals.models import Deal
from snowberry.fairplay.secrecy import reserved_deals
from snowberry.platform.admin import ReadOnlyAdmin


@admin.register(Deal)
class DealAdmin(ReadOnlyAdmin):
    list_display = ["id", "cells", "verdict", "level", "par", "at_least", "in_pool", "is_studied"]
    list_filter = ["cells", "verdict", "level", "in_pool", "is_studied"]
    search_fields = ["=id"]

    def get_exclude(self, request: HttpRequest, obj: Deal | None = None) -> list[str]:
        # A stored position may be a puzzle's, and its line the solution.
        return ["line"] if obj and obj.board else []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        # Admins play the daily too.
        return Deal.objects.exclude(reserved_deals())
