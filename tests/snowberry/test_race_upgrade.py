"""The races that release 2.0 stored, as the upgrade leaves them."""

from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from snowberry.races.models import Entry, Race

STATUSES = {
    "entered": (),
    "done": ("done",),
    "left": ("done", "has_left"),
    "left_late": ("has_left",),
    "withdrawn": ("removed", "has_left"),
    "removed": ("removed",),
}


@pytest.mark.django_db(transaction=True)
def test_races_keep_their_leagues_deleted_or_not_and_entries_their_states(owner, guest):
    league, deleted, now = owner.found_league()["id"], uuid4(), timezone.now()
    owner_id = owner.read("me/")["id"]
    old = MigrationExecutor(connection).migrate([("races", "0001_initial")]).apps
    try:
        over = {"deals": 1, "minutes": 5, "starts_at": now, "ends_at": now, "finished_at": now}
        races = old.get_model("races", "Race").objects
        kept, orphan = (races.create(league=key, **over) for key in (league, deleted))
        for status, flags in STATUSES.items():
            kept.entries.create(nickname=status, **dict.fromkeys(flags, True))
        orphan.entries.create(player_id=owner_id, done=True, played=1, won=1, rank=1)
        orphan.entries.create(nickname="Bot 2", pace="gentle", rank=2)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    assert Race.objects.get(pk=kept.pk).league.name == "Cabin"
    stored = Entry.objects.filter(race=kept.pk).values_list("nickname", "status")
    assert dict(stored) == {status: status for status in STATUSES}
    seen = owner.read(f"races/{orphan.pk}/")
    assert seen["league"] == str(deleted)
    assert [(row["player"], row["done"]) for row in seen["players"]] == [
        ("owner", True),
        ("Computer 2", False),
    ]
    assert guest.refused("GET", f"races/{orphan.pk}/") == (404, "not_found")
