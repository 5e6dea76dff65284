"""Each reader gets their own language, and nobody else's."""

import pytest

from tests.support.languages import TRANSLATED, said
from tests.support.racing import Race

NEEDS_ACCOUNT = "This needs an account. Sign up or sign in."
NEW_DEVICE = "A new device signed in to your account."
CHOICE = "/accounts/language/"


def speaking(browser, accepted):
    browser.headers["Accept-Language"] = accepted
    return browser


def language_of(browser, path="/"):
    return browser.get(path).text.split('<html lang="')[1][:2]


@pytest.mark.parametrize("language", TRANSLATED)
def test_detail_follows_the_browser_and_the_code_does_not(guest, language):
    answer = speaking(guest, f"xx, {language}-ZZ;q=0.8").api("GET", "leagues/").json()
    assert answer == {"code": "account_required", "detail": said(language, NEEDS_ACCOUNT)}


@pytest.mark.parametrize("accepted", ["", "*", "it", "\\"])
def test_any_other_header_gets_english(guest, accepted):
    assert speaking(guest, accepted).api("GET", "leagues/").json()["detail"] == NEEDS_ACCOUNT


def test_a_choice_made_while_signed_out_follows_the_account_and_can_be_taken_back(guest, visitor):
    assert guest.form(f"{CHOICE}?next=/daily", language="fr").headers["location"] == "/daily"
    assert language_of(guest, "/accounts/signup/") == "fr"
    guest.sign_up("ada")
    tablet = speaking(visitor(), "de").sign_in("ada")
    assert [language_of(tablet, path) for path in ("/", "/accounts/ways-in/")] == ["fr", "fr"]
    assert tablet.notices() == [said("fr", NEW_DEVICE)]
    assert tablet.form(f"{CHOICE}?next=//example.org", language="").headers["location"] == "/"
    assert tablet.notices() == [said("de", NEW_DEVICE)]


def test_an_accounts_language_does_not_stay_on_a_shared_computer(owner):
    assert owner.ok("PATCH", "me/", {"language": "ja"})["language"] == "ja"
    assert owner.refused("PATCH", "me/", {"language": "xx"}) == (400, "invalid")
    owner.sign_out()
    assert language_of(owner) == "en"


def test_the_shell_that_a_process_keeps_is_each_readers_own(visitor):
    asked = ["de", "en", "ja", "de"]
    assert [language_of(speaking(visitor(), each), "/daily") for each in asked] == asked


def test_a_links_preview_is_in_the_language_that_asks(owner, guest):
    page = speaking(guest, "es").get(f"/races/{Race(owner).id}").text
    assert f'og:title" content="{said("es", "A FreeCell race")}"' in page


@pytest.mark.django_db(transaction=True)
def test_a_shared_frame_is_worded_for_each_of_its_readers(owner, stranger, guest, watch):
    race = Race(owner, stranger)
    stranger.ok("PATCH", "me/", {"language": "de"})
    sockets = [watch(each, f"races/{race.id}/") for each in (stranger, owner)]
    for socket in sockets:
        socket.comes_to(size=2)
    race.send(speaking(guest, "ja"), "join")
    names = [{row["player"] for row in each.comes_to(size=3)["players"]} for each in sockets]
    assert [each - {"owner", "stranger"} for each in names] == [{said("de", "Guest")}, {"Guest"}]


@pytest.mark.parametrize("language", TRANSLATED)
def test_one_stored_review_is_worded_for_whoever_reads_it(owner, lost_game, coach_works, language):
    game = owner.act(owner.deal(lost_game["deal"]), *lost_game["moves"])
    path = f"games/{game['id']}/review/"
    speaking(owner, language).ok("POST", path)
    coach_works()
    own, english = owner.read(path), speaking(owner, "en").read(path)
    assert own["losing_seq"] == english["losing_seq"]
    assert " the " in english["summary"]
    assert [each for each in ("{", "|", "move ", " the ") if each in own["summary"]] == []


@pytest.mark.django_db(transaction=True)
def test_a_workers_review_reaches_each_socket_in_its_own_language(
    owner, visitor, watch, coach_works
):
    game, tablet = owner.win(owner.deal()), visitor().sign_in("owner")
    tablet.cookies["language"] = "fr"
    sockets = [watch(each, f"games/{game['id']}/") for each in (owner, tablet)]
    for socket in sockets:
        socket.comes_to(type="game")
    path = f"games/{game['id']}/review/"
    owner.ok("POST", path)
    coach_works()
    pushed = [socket.comes_to(type="review")["summary"] for socket in sockets]
    assert pushed == [each.read(path)["summary"] for each in (owner, tablet)]
    assert len(set(pushed)) == 2
