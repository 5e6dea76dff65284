"""Schemathesis against our own schema, signed in: once with real ids, and once with any."""

import json
import subprocess
import sys
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from tests.support.processes import wait_for
from tests.support.push_service import PushService
from tests.support.puzzles import stock
from tests.support.racing import Race

# Every other operation has to succeed with the real ids.
ALWAYS_REFUSED = {
    "delete_me": 403,  # The password is not guessed.
    "post_mortem": 409,  # The day is open.
    "start_drill": 409,  # A mistake comes back a day later.
}
# A kind or a theme that is out of stock gets a 503 until a worker has mined one.
NO_PUZZLE_YET = 'checks.not_a_server_error.expected-statuses = ["2xx", "4xx", 503]'


def league_with(player, mate):
    league = player.ok("POST", "leagues/", {"name": "Cabin"})
    mate.ok("POST", f"invitations/{league['invite']}/")
    return league


def finished_race(site, player):
    race = Race(player)
    racer = race.send(player, "start")["you"]
    race.began_ago(site)
    race.resign(player)
    return {"path.race_id": race.id, "path.racer_id": racer["id"], "path.index": 0}


def desk_ids(site, player):
    """Makes the player a moderator, with one case to decide and one decision to undo."""
    site.sql(f"UPDATE players_player SET is_moderator = true WHERE username = '{player.name}'")
    suspect, own = site.account(), player.win(player.ok("POST", "climbs/")["game"])
    wins = [suspect.win(suspect.ok("POST", "climbs/")["game"]) for _ in range(2)]
    waiting, decided = (player.ok("POST", "desk/cases/", {"game": win["id"]}) for win in wins)
    decided = player.ok("POST", f"desk/cases/{decided['id']}/", {"verdict": "release"})
    return {
        "report": {"body.player": suspect.name, "body.game": wins[0]["id"], "body.reason": "Quick"},
        "check": {"path.game_id": own["id"]},
        "ask_for_look": {"path.game_id": own["id"]},
        "take_up_win": {"body.game": wins[0]["id"]},
        "case": {"path.case_id": waiting["id"]},
        "decide": {"path.case_id": waiting["id"]},
        "undo_decision": {"path.decision_id": decided["decisions"][0]["id"]},
    }


def real_ids(site, player, browser):
    """Those for all operations, and by operation those of its own, where it would spoil others'."""
    stock(site)
    mate = site.account()
    daily = mate.start_daily()
    player.start_daily()
    mate.win(site.backdate_start(daily))
    mate_id, league, lobby = mate.read("me/")["id"], league_with(player, mate), Race(player, mate)
    challenge = mate.ok("POST", "challenges/", {"game": mate.win(mate.deal("3"))["id"]})
    reviewed = player.act(player.deal(), "1a")
    player.ok("POST", f"games/{reviewed['id']}/review/")
    wait_for(lambda: player.read(f"games/{reviewed['id']}/review/")["status"] == "done")
    won, resigned, game = player.win(player.deal()), player.deal(), player.deal()
    player.ok("POST", f"games/{game['id']}/review/")
    attempt = player.ok("POST", "puzzles/attempts/")
    player.ok("POST", f"games/{attempt['id']}/resign/")
    tournaments = f"leagues/{league['id']}/tournaments/"
    *soon, later, last = ((datetime.now(UTC) + timedelta(days=n)).isoformat() for n in range(1, 5))
    cancelled, changed = (
        player.ok("POST", tournaments, {"deals": 1, "minutes": 5, "starts_at": at}) for at in soon
    )
    (key,) = parse_qs(urlsplit(player.read(tournaments)["calendar"]).query)["key"]
    over, spare = finished_race(site, player), {"path.league_id": league_with(player, mate)["id"]}
    shared = {
        "game_id": game["id"],
        "date": daily["daily"],
        "rival_id": mate_id,
        "other": game["id"],
        "member_id": mate_id,
        "name": mate.name,
        "league_id": league["id"],
        "token": league["invite"],
        "challenge_id": challenge["id"],
        "climb_id": player.ok("POST", "climbs/")["id"],
        "attempt_id": attempt["id"],
        "race_id": lobby.id,
        "racer_id": lobby.read(mate)["you"]["id"],
    }
    return {f"path.{name}": value for name, value in shared.items()}, {
        "subscribe": {
            "body.endpoint": browser.endpoint,
            **{f"body.keys.{name}": key for name, key in browser.subscription["keys"].items()},
        },
        **desk_ids(site, player),
        "sign_device_out": {"path.device_id": site.visitor().sign_in(player.name).device_id()},
        "start_game": {"body.deal": "2"},
        "read_position": {"body.deal": "4"},
        "analyse": {"body.deal": "4"},
        "resign": {"path.game_id": resigned["id"]},
        "issue_challenge": {"body.game": won["id"]},
        "league_calendar": {"query.key": key},
        "schedule_tournament": {"body.starts_at": later},
        "cancel_tournament": {"path.race_id": cancelled["id"]},
        "change_tournament": {"path.race_id": changed["id"], "body.starts_at": last},
        "tries": {"path.game_id": reviewed["id"]},
        "finish_race": over,
        "replace_invite": spare,
        "remove_member": spare,
        "delete_league": {"path.league_id": league_with(player, mate)["id"]},
        "change_league": {"path.league_id": league_with(player, mate)["id"]},
        "change_race": {"path.race_id": Race(player).id},
        "start_race": {"path.race_id": Race(player).id},
        "leave_race": {"path.race_id": Race(player).id},
        "race_replay": over,
        "rematch": over,
    }


def fuzz(site, player, folder, shared, own):
    """Gives each request's method and path, with its answer."""

    def lines_for(parameters):
        written = {name: x if isinstance(x, bool) else str(x) for name, x in parameters.items()}
        return [f'parameters."{name}" = {json.dumps(value)}' for name, value in written.items()]

    # Values taken from earlier answers, such as times, would make each run a different one.
    config = ["phases.fuzzing.extra-data-sources.responses = false", *lines_for(shared)]
    own = own | {"delete_me": {"body.by_sign_in": False}}  # Or it would delete the player.
    sections = {name: lines_for(each) for name, each in own.items()}
    for name, lines in (sections | {"start_puzzle": [NO_PUZZLE_YET]}).items():
        config += ["[[operations]]", f'include-operation-id = "{name}"', *lines]
    folder.mkdir()
    (folder / "schemathesis.toml").write_text("\n".join(config))
    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/v1/schema/"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--phases", "fuzzing", "--max-examples", "10", "--seed", "1"),
            *("--generation-database", "none", "--suppress-health-check", "all"),
            *("--header", f"Cookie: {player.cookie_header()['Cookie']}"),
            *("--header", f"X-CSRFToken: {player.cookies['csrftoken']}"),
            *("--report", "har", "--report-har-path", "report.har"),
        ],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"With {shared or 'any ids'}:\n{done.stdout}{done.stderr}"
    statuses = defaultdict(list)
    for each in json.loads((folder / "report.har").read_text())["log"]["entries"]:
        request, answer = each["request"], each["response"]
        if answer["status"] >= 500:
            assert json.loads(answer["content"]["text"])["code"] == "no_puzzle_yet"
        statuses[request["method"], unquote(urlsplit(request["url"]).path)].append(answer["status"])
    return statuses


@pytest.mark.stores
def test_generated_requests_reach_every_route_and_find_no_error_or_misfit(service, tmp_path):
    # On PostgreSQL, which refuses values that SQLite lets through.
    player = service.account()
    with PushService() as pushes:
        shared, own = real_ids(service, player, pushes.browser())
        statuses = fuzz(service, player, tmp_path / "real ids", shared, own)
        fuzz(service, player, tmp_path / "any ids", {}, {})
    player.ok("DELETE", "me/reminders/subscription/")

    # Refusals fit the schema too, so a route that was only ever refused would otherwise pass.
    unreached = {}
    for path, operations in player.read("schema/")["paths"].items():
        for method, operation in operations.items():
            name = operation["operationId"]
            given = shared | own.get(name, {})
            ids = {key.removeprefix("path."): value for key, value in given.items()}
            seen = statuses[method.upper(), path.format(**ids)]
            if min(seen, default=500) >= 300 and ALWAYS_REFUSED.get(name) not in seen:
                unreached[name] = seen
    assert unreached == {}
