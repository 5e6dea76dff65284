import functools
from collections.abc import Callable
from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import password_changed
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.decorators import method_decorator

from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of
from snowberry.players import reset_links
from snowberry.players.actions import change_player, delete_player, set_email
from snowberry.players.models import Player
from snowberry.players.renaming import rename

# A player has one address, on their own page.
admin.site.unregister(EmailAddress)


def _showing_refusals(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @functools.wraps(view)
    def shown(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(request.get_full_path())

    return shown


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean_usable_password(self) -> str:
        if self.cleaned_data["usable_password"] == "false":
            raise ValidationError("That may be their only way in. To shut them out, ban them.")
        return "true"


@admin.register(Player)
@method_decorator(_showing_refusals, "changelist_view")
@method_decorator(_showing_refusals, "changeform_view")
@method_decorator(_showing_refusals, "delete_view")
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_active", "hidden", "is_moderator", "is_staff", "last_seen"]
    list_filter = ["is_active", "hidden", "is_moderator", "is_staff", "simulated"]
    search_fields = ["username", "email"]
    readonly_fields = ["date_joined", "last_seen"]
    change_password_form = PasswordForm
    actions = ["make_reset_links", "ban", "let_back_in"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "hidden", "allow_watching"]}),
        ("Rights", {"fields": ["is_active", "is_moderator", "is_staff", "is_superuser", "groups"]}),
        ("Dates", {"fields": ["date_joined", "last_seen"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.filter(is_guest=False)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        """Each change goes through the function that holds its rules."""
        if not change:
            super().save_model(request, obj, form, change)
            return
        changes = {name: form.cleaned_data[name] for name in form.changed_data if name != "groups"}
        name, email = changes.pop("username", None), changes.pop("email", None)
        change_player(obj, **changes)
        if name:
            try:
                rename(obj, name)
            except ValidationError as error:  # It was taken since the form was checked.
                raise Refusal(409, "name_taken", error.messages[0]) from None
        if email is not None:
            set_email(obj, email)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        response = super().user_change_password(request, id, form_url)
        if response.status_code == 302:
            password_changed.send(Player, request=request, user=self.get_object(request, id))
        return response

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Their games go with them, though an admin may not delete a game by itself.
        return [f"{player}, with all their games" for player in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            delete_player(player)

    @admin.action(description="Make a link to reset the password", permissions=["change"])
    def make_reset_links(self, request: HttpRequest, queryset: QuerySet[Player]) -> HttpResponse:
        """The links are on a page of their own, since a message would be kept in a cookie."""
        links = {}
        for player in queryset:
            try:
                links[player] = address_of(request, reset_links.new_path(player))
            except reset_links.Banned as error:
                self.message_user(request, str(error), "error")
            else:
                self.log_change(request, player, "Made a reset link.")
        context = self.admin_site.each_context(request) | {"title": "Reset links", "links": links}
        return TemplateResponse(request, "admin/reset_links.html", context)

    @admin.action(description="Ban: sign out and take off every board", permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self._set_active(request, queryset.exclude(username=request.user.get_username()), False)

    @admin.action(description="Lift the ban", permissions=["change"])
    def let_back_in(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self._set_active(request, queryset, True)

    def _set_active(self, request: HttpRequest, players: QuerySet[Player], active: bool) -> None:
        for player in players:
            change_player(player, is_active=active)
            self.log_change(request, player, "Ban lifted." if active else "Banned.")
        self.message_user(request, f"Changed {len(players)}.")
