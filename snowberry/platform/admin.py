"""What the apps' admin pages share."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from snowberry.platform.models import Job


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Shows rows that only the app's actions may write."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin):
    # A subject can be the number of a coming daily, and an owner a visitor's address.
    list_display = ["name", "lane", "due_at", "tries"]
    exclude = ["subject", "owner"]
    list_filter = ["lane", "name"]
