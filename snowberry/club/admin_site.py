"""Django's admin, behind the same guard as the host's pages, and led by what a host may need."""

import functools
from typing import Any

from allauth.account.utils import get_next_redirect_url
from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from snowberry.entry import proof, staff

_OF_ACCOUNTS = ("/admin/players/", "/admin/auth/")
_EVERYDAY = ("Player", "League", "Race", "Decision", "LevelReport")


class AdminSite(admin.AdminSite):
    site_header = site_title = "Snowberry"
    index_template = "admin/club_index.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) and staff.is_cleared(request)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Accounts and rights need the same recent proof here as on the host's pages."""

        @functools.wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if request.path.startswith(_OF_ACCOUNTS) and not proof.is_fresh(request):
                return redirect(proof.page_before(request.get_full_path()))
            return view(request, *args, **kwargs)

        return super().admin_view(guarded, cacheable)

    @method_decorator(never_cache)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Takes the place of Django's own form, which has no rate and no second factor."""
        then = get_next_redirect_url(request) or reverse("admin:index")
        if not request.user.is_authenticated:
            return redirect_to_login(then)
        if not request.user.is_staff:
            raise PermissionDenied
        return staff.detour(request, then) or redirect(then)

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        tables = [table for app in self.get_app_list(request) for table in app["models"]]
        everyday = [each for name in _EVERYDAY for each in tables if each["object_name"] == name]
        others = [each for each in tables if each not in everyday]
        return super().index(request, {"everyday": everyday, "diagnostic": others})
