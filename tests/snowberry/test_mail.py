"""Codes by mail, through a real SMTP server."""

import environ
import pytest

from snowberry.config import read_config
from snowberry.entry.mail import asking, codes
from snowberry.entry.mail.failures import failed_mail
from snowberry.entry.models import Mail
from snowberry.players.actions import change_player, delete_player
from snowberry.players.models import Player
from tests.support.mail_server import MailServer
from tests.support.visitors import PASSWORD

ADDRESS = "family@example.org"
ASK, TYPE = "/accounts/code/", "/accounts/code/type/"
SPENT = "That code no longer works"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with MailServer(tmp_path_factory.mktemp("mail")) as server:
        yield server


@pytest.fixture
def post(running, settings, configure, monkeypatch, tmp_path):
    running.taken.clear()
    monkeypatch.setenv("SSL_CERT_FILE", str(running.authority_file))
    url = read_config({"EMAIL_URL": running.url, "SNOWBERRY_DATA_DIR": str(tmp_path)}).email_url
    configure(email_url=url)
    for name, value in environ.Env.email_url_config(url).items():
        setattr(settings, name, value)
    return running


@pytest.fixture
def code_after(post, workers):
    def send(browser, page, address=ADDRESS, **more):
        assert browser.form(page, email=address, **more).status_code == 302
        workers("send_mail")
        return post.last_code()

    return send


@pytest.fixture
def confirmed(account, code_after):
    def make(name, address=ADDRESS):
        browser = account(name)
        browser.form(
            "/accounts/email/confirm/", code=code_after(browser, "/accounts/email/", address)
        )
        return browser

    return make


def name_in(browser):
    return browser.read("me/")["name"]


def test_a_confirmed_address_signs_in_and_the_guest_is_asked_about(confirmed, guest, code_after):
    confirmed("ada")
    guest.deal()
    code = code_after(guest, ASK, ADDRESS.upper())
    assert guest.form(f"{TYPE}?next=/daily", code=code).headers["location"] == "/daily"
    assert (name_in(guest), guest.read("me/")["guest_games"]) == ("ada", True)
    assert code.replace(" ", "") not in str(list(Mail.objects.values()))


def test_an_address_that_was_only_typed_gets_no_code_and_a_stranger_cannot_tell(
    confirmed, account, visitor, post, workers
):
    confirmed("ada")
    account("bo", email="bo@example.org")
    post.taken.clear()
    pages = set()
    for address in (ADDRESS, "bo@example.org", "nobody@example.org"):
        browser = visitor()
        browser.form(ASK, email=address)
        workers("send_mail")
        page = browser.form(TYPE, code="0000 0000").text.replace(address, "")
        pages.add("".join(line for line in page.splitlines() if "csrf" not in line))
    assert (len(pages), [mail["To"] for mail in post.taken]) == (1, [ADDRESS])


def test_a_family_chooses_the_account_after_the_code(confirmed, stranger, guest, code_after):
    for name in ("ada", "bo"):
        confirmed(name)
    code = code_after(guest, ASK)
    page = guest.form(TYPE, code=code).text
    assert ("<bdi>ada<" in page, "<bdi>bo<" in page, name_in(guest)) == (True, True, None)
    assert SPENT in guest.form(TYPE, code=code, account=stranger.read("me/")["id"]).text
    guest.form(TYPE, code=code, account=Player.objects.named("bo").pk)
    assert name_in(guest) == "bo"


def test_a_code_is_refused_in_another_browser(confirmed, guest, visitor, code_after):
    confirmed("ada")
    other = visitor()
    other.form(ASK, email="other@example.org")
    assert "That is not the code" in other.form(TYPE, code=code_after(guest, ASK)).text
    assert name_in(other) is None


def test_a_code_runs_out(confirmed, guest, code_after, clock):
    confirmed("ada")
    code = code_after(guest, ASK)
    clock.wait(minutes=codes.MINUTES)
    assert SPENT in guest.form(TYPE, code=code).text


def test_five_wrong_guesses_end_a_code(confirmed, guest, code_after):
    confirmed("ada")
    code = code_after(guest, ASK)
    for guess in range(codes.MOST_GUESSES):
        guest.form(TYPE, code=f"{guess:08}")
    assert SPENT in guest.form(TYPE, code=code).text


def test_a_code_can_be_sent_twice_but_not_used_later(confirmed, guest, visitor, code_after, clock):
    confirmed("ada")
    code, twins = code_after(guest, ASK), [visitor(), visitor()]
    for twin in twins:
        twin.take_cookies_of(guest)
    for browser in (guest, twins[0]):
        browser.form(TYPE, code=code)
    clock.wait(minutes=2)
    assert SPENT in twins[1].form(TYPE, code=code).text
    assert list(map(name_in, [guest, *twins])) == ["ada", "ada", None]


@pytest.mark.parametrize(
    "happens", [delete_player, lambda ada: change_player(ada, is_active=False)]
)
def test_a_code_opens_no_account_that_has_since_closed(confirmed, guest, code_after, happens):
    confirmed("ada")
    code = code_after(guest, ASK)
    happens(Player.objects.named("ada"))
    guest.form(TYPE, code=code)
    assert name_in(guest) is None


def test_a_double_tap_sends_one_mail_and_a_flood_is_stopped(confirmed, guest, post, workers, clock):
    confirmed("ada")
    post.taken.clear()
    for _ in range(asking.HOURLY_FROM_A_BROWSER):
        assert [guest.form(ASK, email=ADDRESS).status_code for _ in range(2)] == [302, 302]
        clock.wait(minutes=1)
    assert "Too many mails" in guest.form(ASK, email=ADDRESS).text
    workers("send_mail")
    assert len(post.taken) == asking.HOURLY_FROM_A_BROWSER


def test_a_confirmed_address_stays_until_the_new_one_is_and_is_then_told(
    confirmed, code_after, post, workers
):
    ada = confirmed("ada")
    code = code_after(ada, "/accounts/email/", "new@example.org")
    assert Player.objects.named("ada").email == ADDRESS
    ada.form("/accounts/email/confirm/", code=code)
    workers("send_mail")
    assert ada.read("me/games.json")["confirmed_addresses"] == ["new@example.org"]
    assert (post.taken[-1]["To"], "no longer" in post.taken[-1].get_content()) == (ADDRESS, True)


def test_an_address_that_is_the_only_way_in_cannot_be_removed(confirmed, visitor, code_after):
    confirmed("ada")
    Player.objects.update(password="!")
    ada = visitor()
    ada.form(TYPE, code=code_after(ada, ASK))
    assert "your only way in" in ada.form("/accounts/email/", email="").text


def test_a_code_is_a_fresh_proof(confirmed, code_after, clock):
    ada = confirmed("ada")
    clock.wait(hours=1)
    assert ada.refused("POST", "me/deletion/", {"by_sign_in": True}) == (403, "proof_required")
    ada.form("/accounts/prove/mail/type/", code=code_after(ada, "/accounts/prove/mail/"))
    ada.ok("POST", "me/deletion/", {"by_sign_in": True})


def test_an_open_session_cannot_change_the_address_until_it_gives_a_proof(owner, clock):
    clock.wait(hours=1)
    refused = owner.form("/accounts/email/", email=ADDRESS)
    assert refused.headers["location"].startswith("/accounts/prove/")
    assert Player.objects.named("owner").email == ""
    owner.proved().form("/accounts/email/", email=ADDRESS)
    assert Player.objects.named("owner").email == ADDRESS


def test_a_451_is_tried_again_and_the_host_sees_it_meanwhile(account, guest, post, workers, clock):
    account("ada", email=ADDRESS)
    post.refusals.append(f"451 Try {ADDRESS} later")
    guest.form("/accounts/password/reset/", email=ADDRESS)
    workers("send_mail")
    assert ([each.error for each in failed_mail()], post.taken) == (["451 Try [hidden] later"], [])
    clock.wait(seconds=20)
    workers("send_mail")
    assert "/accounts/password/reset/key/" in post.taken[0].get_content()
    assert not failed_mail()


def test_a_550_is_final_and_the_page_that_waits_for_it_says_so(owner, post, workers, clock):
    post.refusals.append("550 No such box")
    owner.form("/accounts/email/", email=ADDRESS)
    for _ in range(2):
        workers("send_mail")
        clock.wait(minutes=1)
    assert post.taken == []
    assert "could not be sent" in owner.get("/accounts/email/confirm/").text


def test_a_mail_is_in_its_readers_language(confirmed, guest, code_after, post):
    confirmed("ada").ok("PATCH", "me/", {"language": "de"})
    code_after(guest, ASK)
    assert post.taken[-1]["Subject"] == "[Snowberry] Dein Code"


def test_without_mail_no_code_is_offered(guest):
    assert ASK not in guest.get("/accounts/login/").text
    assert guest.get(ASK).status_code == 404


def test_strangers_on_her_network_cannot_use_up_the_codes_of_her_own_browser(confirmed, visitor):
    (ada := confirmed("ada")).sign_out()
    flood = [visitor().form(ASK, email=ADDRESS) for _ in range(11)]
    assert "Try again tomorrow" in flood[-1].text
    assert ada.form(ASK, email=ADDRESS).status_code == 302


def test_a_new_address_outlives_the_proof_that_is_asked_for_meanwhile(owner, post, clock):
    clock.wait(hours=1)
    proof_page = owner.form("/accounts/email/", email=ADDRESS).headers["location"]
    owner.form(proof_page, password=PASSWORD)
    assert f'value="{ADDRESS}"' in owner.get(proof_page, follow_redirects=True).text
