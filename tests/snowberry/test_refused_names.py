"""Names that pose as the site or its staff, and abuse, are refused on every route."""

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command

from snowberry.platform.club import change_club
from snowberry.players import refused_names
from snowberry.players.models import Player
from snowberry.players.renaming import rename
from tests.support.visitors import PASSWORD

POSING = [
    *("Admin", "ADMIN", "admin1", "4dm1n", "Adrnin", "Admln", "Àdmin", "\u0410dmin", "Ad-min"),
    *("A d m i n", "a.d.m.i.n", "SiteAdmin", "xXAdminXx", "adminbob", "admin_bob", "Aaadmin"),
    *("Snowberry Staff", "Snow Berry", "Sn0wberry", "TeamSnowberry", "Ann (staff)", "The Host"),
    *("Host 2", "Cabin Support", "Mod", "Modérateur", "\uff21dmin", "サイト管理者", "ad\u3164min"),
    *("Maple House", "maplehouse", "Maple House Team", "MapIe House"),
    *("Staff", "Staff Ann", "The Staff", "Club Staff", "Maple House Staff", "Official Staff"),
    *("Tournament Staff", "League Staff", "Race Host"),
]
ABUSE = ["Fuck you", "xfuCkx", "fuuuuck", "f u c k", "Sh1t", "BigShit", "$hit", "Scunthorpe cunt"]
INNOCENT = [
    *("Scunthorpe", "Badminton", "Padmini", "Stafford", "Anna Host", "Ghost", "Hosta", "Mood"),
    *("Dick", "Hancock", "Yamashita", "Ashit", "S. Hit", "Marc Untel", "Nazir", "Nazl\u0131"),
    *("Naz L", "Therapist", "Nigeria", "Modesty", "Cabin", "The Club", "Maple", "Strawberry"),
    *("Ann of Maple House", "Penistone", "Cummings", "Sniggers", "Player 481516", "田中", "Иван"),
    *("Ann Staff", "Leopold STAFF", ""),
]


@pytest.fixture(autouse=True)
def club(visitor):
    change_club(name="Maple House")
    yield
    change_club(name="", refused_words="")


def refusal(name, **who):
    try:
        refused_names.check(name, **who)
    except ValidationError as error:
        return error.message
    return ""


def test_posing_and_abuse_are_refused_however_they_are_spelled():
    assert [name for name in POSING if "could pass for" not in refusal(name)] == []
    assert [name for name in ABUSE if "not allowed" not in refusal(name)] == []


def test_innocent_names_pass():
    assert [name for name in INNOCENT if refusal(name)] == []


def test_the_host_adds_words_which_are_text_and_no_patterns():
    change_club(refused_words="Matron\r\n\r\nhead nurse\r\n*grinch*\r\n(.+\r\n*\r\nШиш")
    refused = ["matr0n", "The Matron", "HeadNurse", "Head-Nurse 2", "xgrinchy", "шиш"]
    assert [name for name in refused if not refusal(name)] == []
    assert [name for name in ("Matrona", "Nurse", "Ann") if refusal(name)] == []


def test_every_route_that_sets_a_name_refuses(guest, owner, admin):
    player = Player.objects.get(username="owner")
    for page in (
        guest.form("/accounts/signup/", username="Admin", password1=PASSWORD),
        admin.form(f"/admin/players/player/{player.pk}/change/", username="Admin", is_active="on"),
        admin.form(f"/host/members/{player.pk}/", name="Admin"),
        guest.api("POST", "races/", {"deals": 1, "minutes": 5, "nickname": "Admin"}),
        guest.api("POST", "races/now/", {"nickname": "Admin"}),
    ):
        assert "could pass for this site" in page.text
    assert sorted(Player.objects.values_list("username", flat=True)) == ["keeper", "owner"]


def test_a_real_admin_may_be_called_so_but_nothing_abusive():
    call_command("createsuperuser", username="admin", interactive=False, verbosity=0)
    with pytest.raises(CommandError, match="not allowed"):
        call_command("createsuperuser", username="shit", interactive=False)
    assert [each.name for each in Player.objects.admins()] == ["admin"]


def test_an_account_keeps_a_name_that_is_refused_later(account, admin, visitor):
    account("Matron")
    change_club(refused_words="matron")
    page = f"/admin/players/player/{Player.objects.named('Matron').pk}/change/"
    assert admin.form(page, username="Matron", is_active="on", hidden="on").status_code == 302
    assert visitor().sign_in("Matron").read("me/")["hidden"]


def test_a_name_that_was_taken_away_stays_taken_after_its_account_goes(account, guest):
    leaver = account("Rude Word")
    rename(Player.objects.named("Rude Word"), "Ann")
    for _ in ("while the account is there", "and when it has gone"):
        for name in ("rude word", "Rude W0rd"):
            assert "is taken" in guest.form("/accounts/signup/", username=name).text
            assert guest.refused("POST", "races/now/", {"nickname": name}) == (400, "invalid")
        leaver.api("POST", "me/deletion/", {"password": PASSWORD})
    assert not Player.objects.exists()
