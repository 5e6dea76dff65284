"""The pages that ask for a mail, and those on which its code is typed."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any, cast

from allauth.account.utils import get_next_redirect_url, passthrough_next_redirect_url
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from snowberry.entry import proof
from snowberry.entry.mail import addresses, asking, changing, codes
from snowberry.entry.mail.forms import AddressForm, CodeForm, OwnAddressForm
from snowberry.entry.models import Mail
from snowberry.entry.signing_in import sign_in
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player

View = Callable[[HttpRequest], HttpResponse]


def _needs_mail(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not settings.SNOWBERRY.email_url:
            raise Http404
        return view(request)

    return never_cache(guarded)


def ask_for_reset(request: HttpRequest) -> HttpResponse:
    """Replaces allauth's page, which looks the address up while the request waits."""
    form = AddressForm(_posted(request))
    if form.is_valid():
        with _refusals_on(form):
            if settings.SNOWBERRY.email_url:
                asking.ask(request, Mail.Kind.RESET, form.cleaned_data["email"])
            return redirect("account_reset_password_done")
    return render(request, "account/password_reset.html", {"form": form})


@_needs_mail
def ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _onward(request)
    form = AddressForm(_posted(request))
    if form.is_valid():
        with _refusals_on(form):
            asking.ask(request, Mail.Kind.SIGN_IN, form.cleaned_data["email"])
            return redirect(_with_next(request, "mail_sign_in_code"))
    return render(request, "entry/mail/sign_in.html", {"form": form})


@_needs_mail
def sign_in_by_code(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _onward(request)

    def accept(mail: Mail) -> HttpResponse:
        accounts = addresses.confirmed_accounts(mail.address)
        if chosen := request.POST.get("account") or mail.player_id:
            accounts = [account for account in accounts if str(account.pk) == str(chosen)]
        if not accounts:
            raise codes.SpentCode
        if len(accounts) > 1:
            context = {"accounts": accounts, "code": codes.code_of(mail)}
            return render(request, "entry/mail/choose.html", context)
        codes.use(mail, accounts[0])
        return sign_in(request, accounts[0], redirect_url=get_next_redirect_url(request))

    return _code_page(request, Mail.Kind.SIGN_IN, accept, asked_on="mail_sign_in")


@login_required
@_needs_mail
def ask_to_prove(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    if request.method == "POST" and addresses.is_confirmed(player):
        try:
            asking.ask(request, Mail.Kind.PROOF, player.email, player)
            return redirect(_with_next(request, "mail_proof_code"))
        except Refusal as refusal:
            messages.error(request, refusal.detail)
    return redirect(proof.page_before(get_next_redirect_url(request) or "/"))


@login_required
@_needs_mail
def prove_by_code(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)

    def accept(mail: Mail) -> HttpResponse:
        if mail.address != player.email or not addresses.is_confirmed(player):
            raise codes.SpentCode
        codes.use(mail, player)
        proof.record(request)
        return _onward(request)

    return _code_page(request, Mail.Kind.PROOF, accept, asked_on="mail_proof")


@never_cache
@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def own_address(request: HttpRequest) -> HttpResponse:
    """Whoever sets the address can take the account, so an open session is not enough."""
    player = cast(Player, request.user)
    form = OwnAddressForm(
        _posted(request), initial={"email": request.GET.get("email", player.email)}
    )
    if not form.errors and not proof.is_fresh(request):
        typed = {"email": form.cleaned_data["email"]} if form.is_valid() else request.GET
        return redirect(proof.page_before(reverse("account_email", query=typed)))
    if form.is_valid():
        with _refusals_on(form):
            return _save_address(request, player, form.cleaned_data["email"])
    context = {"form": form, "is_confirmed": addresses.is_confirmed(player)}
    return render(request, "entry/mail/address.html", context)


def _save_address(request: HttpRequest, player: Player, address: str) -> HttpResponse:
    is_confirmed = addresses.is_confirmed(player)
    is_unchanged = is_confirmed and address == player.email
    needs_code = bool(address and settings.SNOWBERRY.email_url) and not is_unchanged
    if needs_code:
        asking.ask(request, Mail.Kind.CONFIRM, address, player)
    # A confirmed address stays until the new one is confirmed, so a slip locks nobody out.
    if not (is_unchanged or (is_confirmed and needs_code)):
        changing.set_address(request, player, address, confirmed=False)
    if needs_code:
        return redirect(_with_next(request, "mail_confirm_code"))
    said = t("Your address is saved.") if address else t("Your account now has no address.")
    messages.success(request, said)
    return redirect("account_email")


@login_required
@_needs_mail
def confirm_by_code(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)

    def accept(mail: Mail) -> HttpResponse:
        if mail.used_at is None:
            changing.set_address(request, player, mail.address, confirmed=True)
            codes.use(mail, player)
        return HttpResponseRedirect(get_next_redirect_url(request) or reverse("account_email"))

    return _code_page(request, Mail.Kind.CONFIRM, accept, asked_on="account_email")


def _code_page(
    request: HttpRequest, kind: Mail.Kind, accept: Callable[[Mail], HttpResponse], asked_on: str
) -> HttpResponse:
    """Takes a code, and hands its mail to `accept`. `asked_on` names the page that sends one."""
    latest = codes.asked_by(request, kind).first()
    if latest is None:
        if request.method == "POST":
            messages.error(request, codes.SpentCode().detail)
        return redirect(_with_next(request, asked_on))
    form = CodeForm(_posted(request))
    if form.is_valid():
        with _refusals_on(form, "code"):
            return accept(codes.check(request, kind, form.cleaned_data["code"]))
    context: dict[str, Any] = {
        "form": form,
        "address": latest.address,
        "asked_on": _with_next(request, asked_on),
        "is_sign_in": kind == Mail.Kind.SIGN_IN,
        # A stranger must not learn that sending was tried, since then the address has an account.
        "has_failed": kind != Mail.Kind.SIGN_IN and latest.state == Mail.State.FAILED,
    }
    return render(request, "entry/mail/code.html", context)


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextlib.contextmanager
def _refusals_on(form: Form, field: str | None = None) -> Iterator[None]:
    """Shows a refusal on the form, which keeps what was typed."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(field, refusal.detail)


def _with_next(request: HttpRequest, page: str) -> str:
    return cast(str, passthrough_next_redirect_url(request, reverse(page), "next"))


def _onward(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(get_next_redirect_url(request) or "/")
