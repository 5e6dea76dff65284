from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path

from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.profiles import levels
from snowberry.profiles.models import LevelReport


@admin.register(LevelReport)
class LevelReportAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        """Offers only the report. The usual pages would show deals, coming dailies among them."""
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="profiles_levelreport_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        simulated = "simulated" in request.GET
        context = self.admin_site.each_context(request) | {
            "title": "Levels against results",
            "simulated": simulated,
            "tables": levels.tables(simulated=simulated),
            "latest": f"{levels.LATEST_RESULTS:,}",
            "days": levels.LATEST_DAYS,
            "games_a_day": levels.GAMES_A_DAY,
            "fewest": levels.FEWEST_GAMES,
        }
        return render(request, "admin/levels.html", context)
