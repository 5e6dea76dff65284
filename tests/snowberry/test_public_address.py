"""Every absolute link follows SNOWBERRY_URL, although a proxy's `Host` may lack the port."""

import io
import re
from dataclasses import replace

import pytest
from django.core.management import call_command

from snowberry.players.models import Player
from tests.support.sites import ROOT

PUBLIC = "http://cards.example.org:8080"


@pytest.fixture(autouse=True)
def _behind_a_proxy(settings):
    settings.SNOWBERRY = replace(settings.SNOWBERRY, url=PUBLIC)


def test_a_reset_link_has_it_by_mail_by_command_and_in_the_admin(account, admin, guest, mails):
    account("owner", email="owner@example.org")
    guest.form("/accounts/password/reset/", email="owner@example.org")
    printed, chosen = io.StringIO(), Player.objects.named("owner").pk
    call_command("reset_link", "owner", stdout=printed)
    page = admin.proved().form(
        "/admin/players/player/", action="make_reset_links", _selected_action=chosen
    )
    for text in (mails()[0].body, printed.getvalue(), page.text):
        assert f"{PUBLIC}/accounts/password/reset/key/" in text


@pytest.mark.parametrize("path", ["games/", "daily/today/leaderboard/"])
def test_the_link_to_a_next_page_has_it(owner, stranger, win_daily, path):
    win_daily(owner)
    win_daily(stranger)
    owner.deal()
    assert owner.read(f"{path}?limit=1")["next"].startswith(f"{PUBLIC}/api/v1/{path}?")


@pytest.mark.parametrize("page", ["/deal/ms-7", "/offline.html"])
def test_the_client_is_told_it_for_the_links_that_players_share(guest, page):
    assert f'data-address="{PUBLIC}"' in guest.get(page).text


def test_only_one_function_makes_an_address_from_the_request():
    asking = re.compile(r"build_absolute_uri|get_host\(")
    files = [path for path in ROOT.glob("snowberry/**/*.py") if asking.search(path.read_text())]
    assert files == [ROOT / "snowberry/platform/api/views.py"]
