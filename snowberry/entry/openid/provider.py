"""Talking to the provider, through allauth. Of its answer we keep only who the person is."""

import contextlib
import logging
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

import requests
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.base import AuthError
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from django.urls import reverse

from snowberry.config import Oidc
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of
from snowberry.platform.wording import t

log = logging.getLogger(__name__)

REST_SECONDS = 10
"""A provider that did not answer is left alone this long, since each wait holds a thread."""
_RESTING_KEY = "provider-is-down"
_ERROR_CODE = re.compile(r"\b(?:invalid|unauthorized|unsupported)_[a-z_]{1,20}\b")


class Answer(NamedTuple):
    subject: str
    errand: dict[str, Any]
    """This is what `begin` was given."""


class NotAsked(Refusal):
    """This browser did not begin that sign-in, or it is finished or too old."""

    def __init__(self) -> None:
        super().__init__(400, "not_asked", t("It was used already, or is too old."))


def begin(request: HttpRequest, errand: dict[str, Any], *, ask_afresh: bool) -> str:
    """Returns the provider's page. With `ask_afresh`, being signed in there is not enough."""
    extra = {"prompt": "login"} if ask_afresh else {}
    with _talking(request):
        return str(
            _Provider(request).redirect(request, "login", data=errand, auth_params=extra).url
        )


def finish(request: HttpRequest) -> Answer:
    """Reads the provider's answer from the address that it sent the browser back to."""
    with _talking(request):
        try:
            OAuth2CallbackView.adapter_view(_Endpoints(request))(request)
        except _Answered as answered:
            return answered.answer
    raise NotAsked


@contextlib.contextmanager
def _talking(request: HttpRequest) -> Iterator[None]:
    """Turns whatever goes wrong at the provider into a `Refusal`, and a line for the host."""
    detail = t("{provider} is not answering. Try again shortly.", provider=_oidc().label)
    down = Refusal(503, "unavailable", detail)
    if caches["process"].get(_RESTING_KEY):
        raise down
    unknown_keys = request.session.unknown_keys  # type: ignore[attr-defined]
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        # All of requests' errors are `OSError`s. The rest come of an answer that is not OpenID's.
        log.error("No answer from SNOWBERRY_OIDC_ISSUER. (%s: %s)", type(error).__name__, error)
        if isinstance(error, requests.Timeout):
            caches["process"].set(_RESTING_KEY, True, REST_SECONDS)
        raise down from None
    finally:
        # allauth opens the session afresh, which would forget another site's cookie.
        request.session.unknown_keys |= unknown_keys  # type: ignore[attr-defined]


def _oidc() -> Oidc:
    assert settings.SNOWBERRY.oidc
    return settings.SNOWBERRY.oidc


class _Answered(Exception):
    def __init__(self, answer: Answer) -> None:
        self.answer = answer


class SocialAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    """Stops allauth once it has checked the answer, since the rules for accounts are ours."""

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        raise _Answered(Answer(sociallogin.account.uid, sociallogin.state["data"]))

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: Any = None,
        exception: Exception | None = None,
        extra_context: Any = None,
    ) -> NoReturn:
        if "state" not in extra_context:
            raise NotAsked
        if isinstance(exception, OSError):
            raise exception
        label = _oidc().label
        if error == AuthError.CANCELLED:
            raise Refusal(403, "declined", t("{provider} did not sign you in.", provider=label))
        # The provider's own text is left out, since it can quote the secret or a token.
        named = _ERROR_CODE.search(f"{exception} {request.GET.get('error')}")
        cause = named[0] if named else (exception and exception.__cause__) or "no reason given"
        log.error("The provider's answer was not accepted. Check SNOWBERRY_OIDC_*. (%s)", cause)
        detail = t(
            "The answer from {provider} could not be used. If that goes on, tell the host.",
            provider=label,
        )
        raise Refusal(400, "bad_answer", detail)


class _Endpoints(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request, _oidc().issuer)

    def get_provider(self) -> "_Provider":
        return _Provider(self.request)

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return address_of(request, reverse("openid_callback"))


class _Provider(OpenIDConnectProvider):  # type: ignore[misc]
    def __init__(self, request: HttpRequest) -> None:
        oidc = _oidc()
        app = SocialApp(
            provider=self.id,
            provider_id=oidc.issuer,
            name=oidc.label,
            client_id=oidc.client_id,
            secret=oidc.client_secret,
            settings={
                "server_url": oidc.issuer,
                "scope": ["openid", "profile"],
                "oauth_pkce_enabled": True,
                "fetch_userinfo": False,
            },
        )
        super().__init__(request, app=app)

    def get_oauth2_adapter(self, request: HttpRequest) -> _Endpoints:
        return _Endpoints(request)

    def extract_extra_data(self, data: Any) -> dict[str, Any]:
        return {}

    def extract_common_fields(self, data: Any) -> dict[str, Any]:
        return {}

    def extract_email_addresses(self, data: Any) -> list[Any]:
        return []
