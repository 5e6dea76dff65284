"""An invitation's own page, and the host's pages that make and withdraw invitations."""

from typing import NamedTuple
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from snowberry.club.access import host_required
from snowberry.club.invitations import actions, cards, holding
from snowberry.club.invitations.forms import InvitationForm
from snowberry.club.models.invitations import Invitation, Invitations
from snowberry.club.paging import page_of
from snowberry.leagues.actions import MOST_MEMBERS
from snowberry.membership.models import League
from snowberry.platform.api.views import address_of
from snowberry.platform.wording import t
from snowberry.players.models import Player


class _Offer(NamedTuple):
    """What an invitation holds for whoever has opened it."""

    league: League | None
    next_page: str


@never_cache
def invitation_page(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it uses nothing up, since a chat opens every link."""
    invitation = Invitation.objects.filter(token=token).first()
    member = request.user if isinstance(request.user, Player) else None
    if invitation is None:
        return holding.ended_page(request)
    offer = _offer_of(invitation, member)
    if member and invitation.used_by.contains(member):
        return redirect(offer.next_page)
    if not invitation.is_usable:
        return holding.ended_page(request)
    if member and request.method == "POST" and (offer.league or invitation.makes_admin):
        is_accepted = actions.accept(invitation, member)
        return redirect(offer.next_page) if is_accepted else holding.ended_page(request)
    told = {"invitation": invitation, **offer._asdict()}
    response = render(request, "club/invitations/welcome.html", told)
    if member is None:
        holding.hold(response, invitation)
    return response


def _offer_of(invitation: Invitation, member: Player | None) -> _Offer:
    if invitation.makes_admin:
        return _Offer(None, "/host/")
    league = invitation.league
    if league is None:
        return _Offer(None, "/")
    member_ids = league.member_ids
    if member and member.pk in member_ids:
        return _Offer(None, f"/leagues/{league.pk}")
    if len(member_ids) >= MOST_MEMBERS:
        return _Offer(None, "/")
    return _Offer(league, f"/leagues/{league.pk}" if member else "/")


def _invitations() -> Invitations:
    return Invitation.objects.filter(makes_admin=False).select_related("league")


@host_required
def invitations(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        asked = form.cleaned_data
        made = actions.make(
            asked["key"],
            note=asked["note"],
            is_for_many=asked["people"] == "many",
            ends_at=form.ends_at,
            league=asked["league"],
        )
        return redirect("host_invitation", made.pk)
    page = page_of(request, _invitations().usable_first())
    told = {
        "form": form,
        "page": page,
        "usable": [each for each in page if each.is_usable],
        "ended": [each for each in page if not each.is_usable],
        "sheets": cards.recent_sheets().order_by("-made_at"),
    }
    return render(request, "club/invitations/list.html", told)


@host_required
def one_invitation(request: HttpRequest, key: UUID) -> HttpResponse:
    invitation = get_object_or_404(_invitations(), pk=key)
    link = address_of(request, invitation.path)
    told = {
        "invitation": invitation,
        "link": link,
        "is_local": cards.is_local(link),
        "page": page_of(request, invitation.used_by.filter(is_guest=False).order_by("-pk")),
    }
    return render(request, "club/invitations/one.html", told)


@host_required
@require_POST
def withdraw(request: HttpRequest, key: UUID) -> HttpResponse:
    actions.withdraw(key)
    messages.success(request, t("The invitation is withdrawn. Those who used it stay members."))
    return redirect("host_invitations")
