"""The host's pages that turn a list of names into members and cards."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from snowberry.club.access import host_required
from snowberry.club.invitations import cards
from snowberry.club.invitations.forms import ListForm, MembersForm
from snowberry.club.invitations.name_lists import MOST_NAMES
from snowberry.entry import proof
from snowberry.platform.api.shapes import MOST_BYTES
from snowberry.platform.wording import t

MOST_KB = MOST_BYTES // 1024 - 24
"""A list is sent again with the names that were found in it, and both must fit in one request."""


@host_required
def name_list(request: HttpRequest) -> HttpResponse:
    """Shows what was understood of a list. Only the last of its forms has a `key`, and makes."""
    is_sent = request.method == "POST"
    members = MembersForm(request.POST if "key" in request.POST else None, auto_id="members_%s")
    ticked = request.POST.getlist("name")
    if members.is_valid():
        try:
            return _make(members, ticked)
        except ValidationError as error:
            members.add_error(None, error)
    form = ListForm(request.POST, request.FILES) if is_sent else ListForm()
    columns = [int(each) for each in request.POST.getlist("column") if _is_number(each)]
    found = form.read(columns)
    checked = cards.check(found.names) if found else []
    told = {
        "form": form,
        "members": members,
        "found": found,
        "good": [each for each in checked if not each.problem],
        "refused": [each for each in checked if each.problem],
        "ticked": ticked,
        "most_kb": MOST_KB,
    }
    return render(request, "club/invitations/names.html", told)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 6


def _make(members: MembersForm, names: list[str]) -> HttpResponse:
    if not 0 < len(names) <= MOST_NAMES:
        raise ValidationError(t("Tick between 1 and {most} names.", most=MOST_NAMES))
    sheet = cards.make_members(members.cleaned_data["key"], names, members.cleaned_data["league"])
    return redirect("host_cards", sheet.pk)


@host_required
@proof.required
def card_sheet(request: HttpRequest, key: UUID) -> HttpResponse:
    sheet = cards.recent_sheets().filter(pk=key).first()
    return cards.page(request, cards.unused_cards(sheet) if sheet else [])
