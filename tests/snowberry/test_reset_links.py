"""Without mail, only the host can make a link that resets a password."""

import io
import re
from dataclasses import replace

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from snowberry import settings as shipped
from snowberry.players.models import Player

LINK = re.compile(r"[\w:/.]*/accounts/password/reset/key/[\w-]+/")
NEW_PASSWORD = {"password1": "another blanket", "password2": "another blanket"}


def link_by_command(name):
    printed = io.StringIO()
    call_command("reset_link", name, stdout=printed, stderr=io.StringIO())
    return printed.getvalue().strip()


def ask_in_the_admin(browser, name):
    chosen = Player.objects.named(name).pk
    return browser.form(
        "/admin/players/player/", action="make_reset_links", _selected_action=chosen
    )


def test_asking_for_a_reset_without_mail_prints_nothing(account, guest, settings, capfd, workers):
    settings.EMAIL_BACKEND = shipped.EMAIL_BACKEND  # In place of the tests' outbox.
    account("owner", email="owner@example.org")
    guest.form("/accounts/password/reset/", email="owner@example.org")
    workers("send_mail")
    assert "reset/key" not in "".join(capfd.readouterr())


@pytest.mark.parametrize("page", ["password/reset/", "password/reset/done/"])
def test_without_mail_the_pages_say_to_ask_the_host_and_ask_for_no_address(guest, page):
    text = guest.get(f"/accounts/{page}").text
    assert ("whoever hosts" in text, "<form" in text, "server’s log" in text) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize("page", ["signup/", "email/"])
@pytest.mark.parametrize("url", ["", "filemail://"])
def test_a_page_that_takes_an_address_says_if_no_mail_is_sent(owner, guest, settings, page, url):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, email_url=url)
    text = (owner if page == "email/" else guest).get(f"/accounts/{page}").text
    assert ("sends no mail" in text) == (not url)


@pytest.mark.parametrize("by", ["command", "admin"])
def test_the_hosts_link_sets_a_password_once_for_an_account_with_no_address(
    owner, admin, guest, visitor, by
):
    made = link_by_command("OWNER") if by == "command" else ask_in_the_admin(admin, "owner").text
    link = LINK.search(made)[0]
    guest.form(guest.get(link).headers["location"], **NEW_PASSWORD)
    assert guest.sign_in("owner", "another blanket").read("me/")["name"] == "owner"
    assert "gone cold" in visitor().get(link).text


def test_the_admin_records_that_a_link_was_made_and_keeps_no_copy(owner, admin):
    page = ask_in_the_admin(admin, "owner")
    assert "no-store" in page.headers["cache-control"]
    assert [entry.change_message for entry in LogEntry.objects.all()] == ["Made a reset link."]


def test_staff_who_may_only_look_cannot_make_a_link(owner, stranger):
    Player.objects.filter(username="stranger").update(is_staff=True)
    Player.objects.named("stranger").user_permissions.add(
        Permission.objects.get(codename="view_player")
    )
    assert not LINK.search(ask_in_the_admin(stranger, "owner").text)


def test_no_link_is_made_for_a_banned_account_or_an_unknown_name(owner, admin):
    Player.objects.filter(username="owner").update(is_active=False)
    page = ask_in_the_admin(admin, "owner").text
    assert ("is banned" in page, LINK.search(page)) == (True, None)
    for name, reason in [("owner", "is banned"), ("nobody", "No account is named nobody")]:
        with pytest.raises(CommandError, match=reason):
            link_by_command(name)
