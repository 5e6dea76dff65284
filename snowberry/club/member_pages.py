"""The host's pages of members. Each change goes through the function that holds its rules."""

import logging
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy

from snowberry.club.access import host_of, host_required
from snowberry.club.fields import Key
from snowberry.club.invitations import cards
from snowberry.club.paging import page_of
from snowberry.entry import proof, ways_in
from snowberry.membership.models import Membership
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players import names
from snowberry.players.actions import change_player, delete_player
from snowberry.players.models import Player
from snowberry.players.renaming import rename
from snowberry.players.roles import Role, give_role, role_of
from snowberry.portability import downloads

log = logging.getLogger(__name__)


def _accounts() -> QuerySet[Player]:
    return Player.objects.filter(is_guest=False)


def _with_leagues() -> QuerySet[Player]:
    named = Membership.objects.filter(league__is_pair=False).select_related("league")
    return _accounts().prefetch_related(Prefetch("memberships", named, "in_leagues"))


@host_required
def members(request: HttpRequest) -> HttpResponse:
    """The newest come first, so that their names are easy to look over."""
    found = _with_leagues().order_by("-pk")
    sought = request.GET.get("q", "").replace("\0", "").strip()
    if sought:
        in_name = Q(name_key__contains=names.key(sought))
        found = found.filter(in_name | Q(email__icontains=sought))
    told = {
        "page": page_of(request, found),
        "sought": sought,
    }
    return render(request, "club/members.html", told)


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy(
            "They are told. The old name still signs in, and nobody can take it."
        ),
        max_length=names.LONGEST_NAME,
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(
        label=gettext_lazy("Role"),
        help_text=gettext_lazy("A moderator judges wins and names. An admin also has these pages."),
        coerce=Role,
        choices=[
            (Role.MEMBER, gettext_lazy("Member")),
            (Role.MODERATOR, gettext_lazy("Moderator")),
            (Role.ADMIN, gettext_lazy("Admin")),
        ],
    )


class LinkForm(forms.Form):
    key = Key()


@host_required
def member(request: HttpRequest, key: int) -> HttpResponse:
    player, sent = get_object_or_404(_with_leagues(), pk=key), request.POST
    # Either of these hands over rights or an account, which an open laptop must not be enough for.
    if ("role" in sent or "key" in sent) and not proof.is_fresh(request):
        return redirect(proof.page_before(request.path))
    told: dict[str, Any] = {
        "member": player,
        "name_form": NameForm(sent if "name" in sent else None, initial={"name": player.name}),
        "role_form": RoleForm(sent if "role" in sent else None, initial={"role": role_of(player)}),
        "link_form": LinkForm(sent if "key" in sent else None),
    }
    try:
        if told["link_form"].is_valid():
            sheet = cards.make_card(told["link_form"].cleaned_data["key"], player)
            return redirect("host_cards", sheet.pk)
        if _change(request, player, told["name_form"], told["role_form"]):
            messages.success(request, t("Your changes are saved."))
            return redirect(request.path if _is_still_host(request) else "/")
    except ValidationError as error:
        told["name_form"].add_error("name", error)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect(request.path)
    return render(request, "club/member.html", told)


def _change(request: HttpRequest, player: Player, name: NameForm, role: RoleForm) -> bool:
    if name.is_valid():
        rename(player, name.cleaned_data["name"])
    elif role.is_valid():
        if role.cleaned_data["role"] != Role.MEMBER and not ways_in.of(player):
            detail = t("They have no way in of their own yet. Have them add one first.")
            raise Refusal(409, "no_way_in", detail)
        give_role(player, role.cleaned_data["role"])
    elif "suspend" in request.POST:
        _refuse_oneself(request, player)
        change_player(player, is_active=False)
    elif "let_back_in" in request.POST:
        change_player(player, is_active=True)
    else:
        return False
    return True


def _is_still_host(request: HttpRequest) -> bool:
    return Player.objects.admins().filter(pk=host_of(request).pk).exists()


def _refuse_oneself(request: HttpRequest, player: Player) -> None:
    if player == host_of(request):
        raise Refusal(409, "own_account", t("You cannot do that to your own account here."))


@host_required
@proof.required
def download(request: HttpRequest, key: int) -> HttpResponse | StreamingHttpResponse:
    """It is a page first, so that giving a proof leads to a page and not to a file."""
    player = get_object_or_404(_accounts(), pk=key)
    if request.method != "POST":
        return render(request, "club/member_data.html", {"member": player})
    log.warning("Player %s downloaded the data of player %s.", host_of(request).pk, key)
    saved_as = {"Content-Disposition": f'attachment; filename="snowberry-member-{key}.json"'}
    return StreamingHttpResponse(downloads.as_json(player), "application/json", headers=saved_as)


@host_required
@proof.required
def delete(request: HttpRequest, key: int) -> HttpResponse:
    player = _accounts().filter(pk=key).first()
    if player and request.method != "POST":
        return render(request, "club/member_delete.html", {"member": player})
    try:
        if player:  # Otherwise the form was sent twice.
            _refuse_oneself(request, player)
            delete_player(player)
            messages.success(request, t("The account and its games are deleted."))
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("host_members")
