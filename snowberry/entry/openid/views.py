"""The trip to the provider and back: to sign in, to prove who one is, or to join an identity."""

from enum import StrEnum
from typing import cast

from allauth.account.utils import get_next_redirect_url
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from snowberry.entry import proof, ways_in
from snowberry.entry.openid import identities, newcomers, provider
from snowberry.entry.signing_in import sign_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player


class Purpose(StrEnum):
    SIGN_IN = "sign_in"
    PROVE = "prove"
    JOIN = "join"


@never_cache
@rate_limit(action="login")  # type: ignore[untyped-decorator]
def leave_to_sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return HttpResponseRedirect(get_next_redirect_url(request) or "/")
    if request.method != "POST":
        return redirect("account_login")
    return _leave(request, Purpose.SIGN_IN)


@never_cache
@login_required
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def leave_to_prove(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect(proof.page_before(get_next_redirect_url(request) or "/"))
    return _leave(request, Purpose.PROVE)


@never_cache
@proof.required
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def own_identity(request: HttpRequest) -> HttpResponse:
    _require_provider()
    player, error = cast(Player, request.user), ""
    if "join" in request.POST:
        return _leave(request, Purpose.JOIN)
    if "remove" in request.POST:
        try:
            with ways_in.keeping_one(player) as locked:
                identities.of(locked).delete()
            return redirect("openid")
        except Refusal as refusal:
            error = refusal.detail
    context = {"is_joined": identities.of(player).exists(), "error": error}
    return render(request, "entry/openid/identity.html", context)


def _leave(request: HttpRequest, purpose: Purpose) -> HttpResponse:
    _require_provider()
    errand = {"purpose": purpose, "player": request.user.pk, "next": get_next_redirect_url(request)}
    try:
        page = provider.begin(request, errand, ask_afresh=purpose != Purpose.SIGN_IN)
    except Refusal as refusal:
        return _failed(request, refusal)
    # Our Content-Security-Policy lets no form lead to another site, even by a redirect.
    response = render(request, "entry/openid/leaving.html", {"page": page})
    response["Refresh"] = f"0; url={page}"
    return response


@never_cache
@require_GET
def come_back(request: HttpRequest) -> HttpResponse:
    _require_provider()
    try:
        return _act_on(request, provider.finish(request))
    except provider.NotAsked as refusal:
        # The same answer may have come a moment ago, and done its work.
        if request.user.is_authenticated and identities.of(request.user).exists():
            return redirect("/")
        return redirect("openid_name") if newcomers.waiting(request) else _failed(request, refusal)
    except Refusal as refusal:
        return _failed(request, refusal)


def _act_on(request: HttpRequest, answer: provider.Answer) -> HttpResponse:
    errand, account = answer.errand, identities.account_of(answer.subject)
    if errand["player"] != request.user.pk:
        raise provider.NotAsked
    if errand["purpose"] == Purpose.JOIN:
        if not proof.is_fresh(request):
            return redirect(proof.page_before(reverse("openid")))
        identities.join(cast(Player, request.user), answer.subject)
        return HttpResponseRedirect(errand["next"] or reverse("openid"))
    if errand["purpose"] == Purpose.PROVE:
        if account != request.user:
            raise Refusal(403, "other_identity", t("That sign-in is not this account’s."))
        proof.record(request)
        return HttpResponseRedirect(errand["next"] or "/")
    if account:
        return sign_in(request, account, redirect_url=errand["next"])
    return newcomers.welcome(request, answer.subject, errand["next"])


def _failed(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"detail": refusal.detail}
    return render(request, "entry/openid/failed.html", context, status=refusal.status)


def _require_provider() -> None:
    if not settings.SNOWBERRY.oidc:
        raise Http404
