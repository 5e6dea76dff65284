"""The pages on which a pairing's code, or that of a link from the host, signs a browser in."""

from typing import Any

from allauth.account.utils import get_next_redirect_url
from django.conf import settings
from django.forms import CharField, Form, TextInput, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_safe

from snowberry.entry import links, one_time_codes, proof
from snowberry.entry.devices import pairing
from snowberry.entry.devices.actions import arriving_device
from snowberry.entry.models import OneTimeCode
from snowberry.entry.signing_in import sign_in
from snowberry.platform.wording import phrase, t
from snowberry.players import lockouts

_LET_IN_BY_KEY = "let_in_by"
"""A session keeps the hash of the code that signed it in under this key."""

_NO_SUCH_CODE = phrase("That code is wrong, was used already, or is too old.")
_TYPED_AS_SHOWN = {
    "class": "code",
    "autocomplete": "off",
    "autocapitalize": "characters",
    "spellcheck": "false",
}


class CodeForm(Form):
    """It is valid if this browser may use the code, which is then in `found`."""

    code = CharField(label=gettext_lazy("Code"), widget=TextInput(_TYPED_AS_SHOWN))
    found: OneTimeCode

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self._request = request

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        length = len(one_time_codes.letters_of(code))
        if length not in (pairing.LENGTH, links.LENGTH):
            raise ValidationError(
                t(
                    "A device’s code has {short} letters, and a card’s has {long}.",
                    short=pairing.LENGTH,
                    long=links.LENGTH,
                )
            )
        guess = None
        if length == pairing.LENGTH and settings.SNOWBERRY.throttle:
            guess = lockouts.begin_guess(self._request)
            if guess is None:
                raise ValidationError(t("Too many wrong codes. Wait five minutes."), "throttled")
        found = one_time_codes.find(code)
        if not found or found.used_by not in (None, arriving_device(self._request, found.player)):
            raise ValidationError(t(_NO_SUCH_CODE))
        if guess:
            guess.delete()
        self.found = found
        return code


@never_cache
@require_safe
def ask(request: HttpRequest, code: str) -> HttpResponse:
    """A link only asks, so a chat's preview does not spend it, and a stranger's tricks nobody."""
    form = CodeForm(request, {"code": code})
    if _was_let_in_by(request, code):
        response: HttpResponse = redirect("/")
    elif form.is_valid():
        context = {
            "code": code,
            "name": format_html("<bdi>{}</bdi>", form.found.player.name),
            "displaces": request.user.is_authenticated and request.user != form.found.player,
            "preview": None,  # It would repeat the address.
        }
        response = render(request, "entry/sign_in_as.html", context)
    elif form.has_error("code", "throttled"):
        response = _show(request, form)
    else:
        response = render(request, "entry/cold_link.html", {"preview": None}, status=404)
    # With `no-referrer` a browser would also leave out the Origin that the CSRF check needs.
    response["Referrer-Policy"] = "strict-origin"
    response["X-Robots-Tag"] = "noindex"
    return response


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def pair(request: HttpRequest) -> HttpResponse:
    """Signing in changes the CSRF token, so the same form sent again is only redirected."""
    if _was_let_in_by(request, request.POST.get("code", "")):
        return redirect(get_next_redirect_url(request) or "/")
    return _take_code(request)


@csrf_protect
def _take_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _show(request, form)
    found, player = form.found, form.found.player
    onward = get_next_redirect_url(request) or "/"
    if found.is_pairing and request.user == player:
        return redirect(onward)  # The code is left for the device that needs it.
    if not one_time_codes.spend(found, arriving_device(request, player)):
        form.add_error("code", t(_NO_SUCH_CODE))
        return _show(request, form)
    response = sign_in(request, player, redirect_url=onward)
    request.session[_LET_IN_BY_KEY] = found.code_hash
    if found.is_pairing:
        # Anyone who picks up a signed-in phone can pair, so that proves nothing.
        proof.record(request, proof.NEVER)
    return response


def _was_let_in_by(request: HttpRequest, code: str) -> bool:
    is_signed_in = request.user.is_authenticated
    return is_signed_in and request.session.get(_LET_IN_BY_KEY) == one_time_codes.hashed(code)


def _show(request: HttpRequest, form: CodeForm) -> HttpResponse:
    context = {"form": form, "next": get_next_redirect_url(request), "preview": None}
    status = 429 if form.has_error("code", "throttled") else 200
    return render(request, "entry/pair.html", context, status=status)
