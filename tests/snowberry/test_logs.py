"""No secret goes to a log, whichever message or traceback holds it."""

import io
import logging
import logging.config
from dataclasses import replace

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.mail import EmailMessage
from django.db import IntegrityError, transaction
from django.utils import timezone

from snowberry.config import BadConfig, read_config

log = logging.getLogger("snowberry.anywhere")


@pytest.fixture(params=["text", "json"])
def logged(request):
    """Gives what the site's own handler has written so far, in each format."""
    written = io.StringIO()
    shipped = logging.config.DictConfigurator(settings.LOGGING)
    handler = logging.StreamHandler(written)
    handler.setFormatter(shipped.configure_formatter(shipped.config["formatters"][request.param]))
    for name in shipped.config["handlers"]["console"]["filters"]:
        handler.addFilter(shipped.configure_filter(shipped.config["filters"][name]))
    logging.root.addHandler(handler)
    yield written.getvalue
    logging.root.removeHandler(handler)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("postgres://club:hunter2@db:5432/x", "@db:5432/x"),
        ("redis://:hunter2@cache/0", "@cache/0"),
        ("smtp+tls://me@example.org:p@hunter2@mail:587", "@mail:587"),
        ("rediss://cache/0?password=hunter2&db=1", "&db=1"),
        ("host=db password='a hunter2' user=club", "user=club"),
        ("550 Refused https://cards.example.org/accounts/password/reset/key/1-hunter2/", "550"),
        ("Referer http://cards.example.org:8080/join/hunter2 is bad", "cards.example.org:8080"),
        ("null value\nDETAIL:  Failing row contains (7, argon2$hunter2, Ann).", "null value"),
        ("no such column\nLINE 1: ...WHERE session_key = 'hunter2'", "no such column"),
    ],
)
def test_a_secret_is_left_out_of_a_message_and_of_a_traceback(logged, text, kept):
    log.warning("It failed: %s", text)
    log.error("It failed.", exc_info=OSError(text))
    assert ("hunter2" in logged(), logged().count(kept) >= 2) == (False, True)


def test_the_sites_key_and_its_token_are_left_out(logged, settings):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, metrics_token="open sesame")
    log.warning("It failed with %s and %s.", settings.SECRET_KEY, "open sesame")
    assert "It failed with [hidden] and [hidden]." in logged()
    assert not any(each in repr(settings.SNOWBERRY) for each in (settings.SECRET_KEY, "sesame"))


def test_a_crash_logs_its_route_and_traceback_but_nothing_that_admits_its_sender(
    owner, logged, monkeypatch
):
    def crash(view, request, token):
        raise KeyError(token, request.GET["key"], request.COOKIES)

    monkeypatch.setattr("snowberry.leagues.views.InvitationView.get", crash)
    secrets = ["an-invitation-token", "the-key-of-a-calendar", owner.cookies["sessionid"]]
    assert owner.api("GET", f"invitations/{secrets[0]}/?key={secrets[1]}").status_code == 500
    assert [each for each in secrets if each in logged()] == []
    assert all(each in logged() for each in ("invitations/<slug:token>/", "KeyError"))


def test_a_broken_constraint_does_not_log_the_rows_key(owner, logged):
    key = owner.cookies["sessionid"]
    with pytest.raises(IntegrityError) as broken, transaction.atomic():
        Session.objects.create(session_key=key, expire_date=timezone.now())
    log.error("It failed.", exc_info=broken.value)
    assert (key in logged(), "django_session" in logged()) == (False, True)


def test_a_mail_password_that_smtp_cannot_carry_is_not_logged(
    account, guest, logged, monkeypatch, mails
):
    monkeypatch.setattr(EmailMessage, "send", lambda _: "\0me\0hunter2ü".encode("ascii"))
    account("owner", email="owner@example.org")
    guest.form("/accounts/password/reset/", email="owner@example.org")
    mails()
    assert ("Check EMAIL_URL" in logged(), "hunter2" in logged()) == (True, False)


def test_a_password_that_would_be_read_as_the_databases_name_is_refused_unquoted(tmp_path):
    given = {"DATABASE_URL": "postgres://club:12/hunter2@db/x", "REDIS_URL": "redis://cache"}
    with pytest.raises(BadConfig, match="%2F") as refused:
        read_config(given | {"SNOWBERRY_DATA_DIR": str(tmp_path)})
    assert "hunter2" not in str(refused.value)
