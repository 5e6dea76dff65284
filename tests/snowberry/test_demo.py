import pytest
from django.core.management import CommandError, call_command

from game.log import replay
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from snowberry.players.models import Player


def test_a_simulated_sunday_shows_every_way_to_play_on_monday(guest, clock, capsys, seeded_deals):
    clock.set("2027-03-22T23:00")
    call_command("simulate", days=1)
    told = capsys.readouterr().out.split()
    assert not Player.objects.filter(simulated=False).exists()
    for game in Game.objects.filter(seq__gt=0):
        *_, last = replay(game.start, log_of(game))
        assert last.after.to_json() == game.position
    rows = guest.read("daily/2027-03-21/leaderboard/")["results"]
    assert rows
    assert all(row["simulated"] for row in rows)

    host = guest.sign_in("Sim Marten", told[-1])
    glance = host.read("me/glance/")
    assert glance["daily"]["attempt"] is None
    assert glance["games"]
    assert glance["drills_due"]
    assert glance["race"]["starts_at"] > "2027-03-23"
    profile = host.read("players/Sim Marten/")
    assert profile["rating"]["history"]
    assert profile["puzzle_rating"]["history"]
    assert any(badge["earned"] for badge in profile["badges"])
    assert host.read("me/climbing/")["latest"]["game"]["moves"]

    races = [each for each in host.read("races/")["results"] if each["state"] == "finished"]
    assert sorted(race["round"] for race in races) == [1, 2]
    race = f"races/{races[0]['id']}/"
    for racer in host.read(race)["players"][:2]:
        assert host.read(f"{race}players/{racer['id']}/deals/0/")["actions"]

    leagues = host.read("leagues/")["results"]
    assert any(each["is_pair"] for each in leagues)
    league = next(f"leagues/{each['id']}/" for each in leagues if "Club" in each["name"])
    assert host.read(f"{league}champions/")["results"]
    day = host.read(f"{league}daily/today/members/")["results"]
    assert {row["state"] for row in day} >= {"ranked", "assisted", "playing", "resigned", "absent"}
    assert any(row["reactions"] for row in day)
    for side in ("sent", "received"):
        assert host.read(f"challenges/?side={side}")["results"][0]["reply"]["won"]
    kinds = {notice["code"] for notice in host.read("inbox/")["results"]}
    assert kinds >= {"challenge_answered", "race_scheduled", "week_summary"}

    assert {"unranked"} <= {game.standing for game in Game.objects.filter(clock="player")}
    cases = host.read("desk/cases/")["results"]
    assert len(cases) >= 2
    # The best simulated player plans with the solver, and on some deals is held for that too.
    assert Game.objects.get(player__username="Sim Magpie").standing == "held"
    progress = host.read("me/progress/")
    *earlier, this_week = progress["periods"]
    assert all([earlier, this_week["accuracy"], this_week["thinking_ms"]])
    assert progress["habits"]
    assert progress["next_step"]
    assert max(entry["tries"] for entry in host.read("me/history/")["results"]) == 2

    levels = host.get(next(word for word in told if word.startswith("/admin/")))
    assert "<table" in levels.text
    assert host.get("/admin/players/player/").status_code == 403
    with pytest.raises(CommandError, match="has players"):
        call_command("simulate")
