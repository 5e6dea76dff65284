import gzip
import json
from unittest.mock import ANY

import psycopg
import pytest
from django.core import signing

from tests.support import migrated
from tests.support.processes import snowberry, wait_for
from tests.support.releases import FIRST, LATEST, RELEASES
from tests.support.sites import EmbeddedSite
from tests.support.visitors import Visitor


def rows_in(backup):
    with gzip.open(backup, "rt") as file:
        return sorted(file)


@pytest.fixture(scope="module")
def club(embedded, tmp_path_factory):
    """A backup made while its server runs, and a player and a guest who are in it."""
    guest = embedded.visitor()
    guest.deal()
    player = embedded.account()
    won = player.win(embedded.backdate_start(player.start_daily()))
    player.ok("POST", "leagues/", {"name": "Zoë’s “club”"})
    player.ok("POST", f"games/{won['id']}/review/")
    wait_for(lambda: player.read(f"games/{won['id']}/review/")["status"] == "done")
    backup = tmp_path_factory.mktemp("club") / "club.backup"
    embedded.manage("backup", backup)
    return backup, player, guest


def test_one_file_restores_accounts_and_guests_and_play_goes_on(club, tmp_path):
    backup, player, guest = club
    assert snowberry(tmp_path / "data", "manage", "restore", backup).returncode == 0
    assert "already has players" in snowberry(tmp_path / "data", "manage", "restore", backup).stderr
    with EmbeddedSite(tmp_path) as site:
        games = [game["id"] for game in guest.read("games/")["results"]]
        for name in set(guest.cookies) - {"csrftoken"}:  # Either of a guest's cookies is enough.
            with Visitor(site.url, cookies={name: guest.cookies[name]}) as back:
                assert [game["id"] for game in back.read("games/")["results"]] == games
        restored = site.visitor().sign_in(player.name)
        assert restored.read("me/stats/")["best_ms"] == player.read("me/stats/")["best_ms"]
        assert (
            restored.read("me/games.json")["games"][0]["actions"]
            == player.read("me/games.json")["games"][0]["actions"]
        )
        assert restored.win(restored.deal())["status"] == "won"


def corrected(answer, release):
    """Returns a kept answer with the changes that the changelog names."""
    if release.version not in ("1.0", "2.0"):
        return answer
    if findings := answer.get("findings"):
        return answer | {"findings": {key: findings[key] for key in findings.keys() - {"frozen"}}}
    if "closes_at" in answer and not answer["closed"]:  # A day that was open closes later.
        return answer | {"closes_at": answer["closes_at"].replace("T01", "T13")}
    if ghost := answer.get("ghost"):  # The kept win claimed 48 s, and arrived after 20 ms.
        return answer | {"ghost": ghost | {"elapsed_ms": 20, "home": ANY}}
    if "never_lost" in answer and "moments" in answer:  # The coach's sentences were reworded.
        reworded = dict.fromkeys(("text", "advice", "lesson"), ANY)
        return answer | {"moments": [each | reworded for each in answer["moments"]]}
    if "commonest" in answer:  # Old games are graded again, in idle time.
        return dict.fromkeys(answer, ANY)
    # Release 2.0 counted a held win as a best climb. Its kept guest has no other.
    if any(
        (each["kind"], each["standing"]) == ("climb", "held") for each in answer.get("games", [])
    ):
        return answer | {"profile": [answer["profile"][0] | {"best_climb": 0}]}
    return answer


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_what_a_release_stored_opens_whole_and_answers_alike(release, tmp_path):
    # The first was kept just before 13:00 UTC, while yesterday could still be given a deal.
    site = release.site(tmp_path, seconds_later=62 if release == FIRST else 0)
    if release in (FIRST, LATEST):  # A site that has been started must undo its newer migrations.
        migrated.copy_sqlite(tmp_path / "data")
    site.manage("restore", release.path("backup"))
    assert site.manage("recount").endswith("corrected 0.\n")
    with site:
        for cookie, answers in release.kept()["answers"].items():
            with Visitor(site.url, cookies={"sessionid": cookie}) as player:
                for path, answer in answers.items():
                    assert known_to(answer, player.read(path)) == corrected(answer, release), path
                game = player.read("games/?status=playing")["results"][0]
                assert player.win(player.act(game, "undo"))["status"] == "won"


SESSION_SALT = "django.contrib.sessions.SessionStore"
LONG_ADDRESS = "a" * 248 + "@example.org"
# Each table's rows as release 1.0 could store them on SQLite, beyond those in its kept backup.
ODD_ROWS = {
    "players.player": [
        [
            *(9, "!", None, False, LONG_ADDRESS, False, True, "2026-12-25 12:00:00+00:00"),
            *("Émile", "emlle", "emlle", False, False, False, False, "2026-12-25"),
        ]
    ],
    "account.emailaddress": [[1, LONG_ADDRESS, False, False, 9]],
}
LOAD_UNMENDED = """
from pathlib import Path
from snowberry.hosting import backups
backups.LONGEST_ADDRESS, backups.call_command = 1000, lambda *_, **__: None
backups.restore(Path({!r}))
"""
STORED = """
from django.contrib.sessions.models import Session
from allauth.account.models import EmailAddress
from snowberry.players.models import Player
print(repr(Player.objects.named("émile").email), EmailAddress.objects.count())
print(Session.objects.get(pk="named").get_decoded())
"""


@pytest.mark.parametrize("way", ["upgrade", pytest.param("restore", marks=pytest.mark.stores)])
def test_the_odd_accounts_of_release_1_0_are_mended(way, tmp_path, request):
    secret = FIRST.kept()["secret_key"]
    settings = {"SNOWBERRY_SECRET_KEY": secret}
    named = {"guest": 2, "account_authentication_methods": [{"username": "Émile"}]}
    signed = signing.dumps(named, key=secret, salt=SESSION_SALT)
    odd = ODD_ROWS | {"sessions.session": [["named", signed, "2099-01-01 00:00:00+00:00"]]}
    with gzip.open(FIRST.path("backup")) as kept, gzip.open(tmp_path / "odd", "wt") as file:
        for entry in map(json.loads, kept):
            more = odd.get(entry.get("table"), []) if isinstance(entry, dict) else []
            file.writelines(f"{json.dumps(each)}\n" for each in (entry, *more))

    def manage(*arguments):
        done = snowberry(tmp_path, "manage", *arguments, **settings)
        assert done.returncode == 0, done.stderr
        return done

    if way == "restore":
        service = request.getfixturevalue("service")
        service.sql("CREATE DATABASE odd")
        settings["DATABASE_URL"] = service.stores.database_url("odd")
        settings["REDIS_URL"] = service.stores.redis_url
        manage("migrate")  # As under Compose, so that the restore has to go back first.
        mending = manage("restore", tmp_path / "odd")
    else:
        manage("shell", "--command", LOAD_UNMENDED.format(str(tmp_path / "odd")))
        mending = manage("migrate")
    assert "too long for mail" in mending.stderr
    stored = manage("shell", "--verbosity", "0", "--command", STORED)
    assert stored.stdout.splitlines() == ["'' 0", "{'guest': 2}"]


def known_to(old, new):
    """An answer without the fields that were added since, or the end added to a page's query."""
    if isinstance(old, str) and old.startswith("/") and str(new).startswith(f"{old}&"):
        return old
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: known_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list):
        return [known_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_a_backup_that_was_cut_short_restores_nothing(club, tmp_path):
    migrated.copy_sqlite(tmp_path)
    (tmp_path / "cut").write_bytes(club[0].read_bytes()[:-200])
    assert (
        "Nothing was restored" in snowberry(tmp_path, "manage", "restore", tmp_path / "cut").stderr
    )
    own_key = (tmp_path / "secret-key").read_text()
    assert snowberry(tmp_path, "manage", "restore", club[0]).returncode == 0
    assert [path.read_text() for path in tmp_path.glob("secret-key.old-*")] == [own_key]
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("s*")} == {0o600}


@pytest.mark.stores
def test_a_clubs_data_moves_from_sqlite_to_postgresql_whole(club, service, tmp_path):
    service.sql("CREATE DATABASE moved")
    moved = {
        "DATABASE_URL": service.stores.database_url("moved"),
        "REDIS_URL": service.stores.redis_url,
    }
    # Through pipes, as under Compose.
    with club[0].open("rb") as backup, (tmp_path / "again").open("wb") as again:
        restoring = snowberry(tmp_path, "manage", "restore", "-", stdin=backup, **moved)
        backing_up = snowberry(tmp_path, "manage", "backup", "-", stdout=again, **moved)
    assert (restoring.stderr, "the PostgreSQL database moved at" in backing_up.stderr) == ("", True)
    assert rows_in(tmp_path / "again") == rows_in(club[0])
    with psycopg.connect(moved["DATABASE_URL"]) as database:
        fresh = "SELECT nextval('players_player_id_seq') > max(id) FROM players_player"
        assert database.execute(fresh).fetchone() == (True,)
