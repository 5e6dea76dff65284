"""A database of an earlier release, migrated where it lies."""

import json

import pytest

from tests.support import migrated
from tests.support.processes import wait_for
from tests.support.releases import FIRST, LATEST, RELEASES
from tests.support.visitors import Visitor

# Stops a restore short of its last step, so that the database is as release 1.0 had it.
RESTORE_AS_RELEASED = f"""
from pathlib import Path
from snowberry.hosting import backups
backups.call_command = lambda *_, **__: None
backups.restore(Path({str(FIRST.path("backup"))!r}))
"""
WHO_AND_WHAT_IS_THERE = """
from django.test import Client
for cookie in {}:
    browser = Client(HTTP_HOST="localhost", HTTP_COOKIE="sessionid=" + cookie)
    me = browser.get("/api/v1/me/").json()
    print(me["id"], me["is_guest"])
print(Score.objects.exists(), Result.objects.exists())
"""
GAVE_UP = {
    "seq": 0,
    "verdict": "unknown",
    "summary": "The coach could not tell whether this game can be won.",
}


@pytest.mark.stores
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_an_upgrade_on_postgresql_keeps_everyone_signed_in_and_stores_what_a_recount_gives(
    release, service, tmp_path
):
    name = f"upgraded_{release.version.replace('.', '_')}"
    service.sql(f"CREATE DATABASE {name}")
    url = service.stores.database_url(name)
    site = release.site(tmp_path, **service.stores.environment() | {"DATABASE_URL": url})
    if release == LATEST:
        migrated.load_postgres(url)
    site.manage("restore", release.path("backup"))
    people = {cookie: each["me/"] for cookie, each in release.kept()["answers"].items()}
    *found, counted = site.run(WHO_AND_WHAT_IS_THERE.format(list(people))).splitlines()
    assert found == [f"{me['id']} {me['is_guest']}" for me in people.values()]
    assert counted == "True True"
    assert site.manage("recount").endswith("corrected 0.\n")


def test_the_jobs_that_1_0_left_waiting_are_done_and_one_given_up_can_be_asked_again(tmp_path):
    site = FIRST.site(tmp_path, seconds_later=60)
    site.run(RESTORE_AS_RELEASED)
    site.sql("DELETE FROM coach_question")
    site.sql("UPDATE deals_deal SET is_studied = false WHERE id IN (SELECT deal_id FROM play_game)")
    site.sql(f"""
        INSERT INTO coach_question (game_id, topic, seq, asked_at, tries, answer)
        SELECT id, 'review', seq, started_at, 0,
            CASE status WHEN 'playing' THEN '{json.dumps(GAVE_UP)}' END
        FROM play_game WHERE kind = 'casual'
    """)
    waiting = """SELECT 1 FROM coach_question WHERE answer IS NULL
        UNION SELECT 1 FROM deals_deal WHERE NOT is_studied
            AND id IN (SELECT deal_id FROM play_game)"""
    assert site.sql(waiting)
    cookie = next(iter(FIRST.kept()["answers"]))
    with site, Visitor(site.url, cookies={"sessionid": cookie}) as player:
        wait_for(lambda: not site.sql(waiting), "the jobs", seconds=120)
        game = player.read("games/?kind=casual&status=playing")["results"][0]
        review = f"games/{game['id']}/review/"
        assert player.read(review)["verdict"] == "unknown"
        wait_for(lambda: player.ok("POST", review)["verdict"] == "winnable")
