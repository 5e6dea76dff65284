"""Schemathesis against our own schema, signed in, with real ids mixed in."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest


def succeeded(report):
    return {
        (each["request"]["method"], urlsplit(each["request"]["url"]).path.removeprefix("/api/v1/"))
        for each in json.loads(report.read_text())["log"]["entries"]
        if 200 <= each["response"]["status"] < 300
    }


@pytest.mark.stores
def test_generated_requests_find_no_server_error_and_answers_fit_the_schema(service, tmp_path):
    # On PostgreSQL, which refuses values that SQLite lets through.
    player = service.account()
    league = player.ok("POST", "leagues/", {"name": "Cabin"})
    known = {"game_id": player.deal()["id"], "league_id": league["id"], "date": "today"}
    for name, parameters in {"real ids": known, "any ids": {}}.items():
        lines = [f'"path.{key}" = "{value}"' for key, value in parameters.items()]
        (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *lines]))
        done = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{service.url}/api/v1/schema/",
                ),
                *("--checks", "not_a_server_error,response_schema_conformance"),
                *("--phases", "fuzzing", "--max-examples", "10", "--seed", "1"),
                *("--generation-database", "none", "--suppress-health-check", "all"),
                *("--header", f"Cookie: {player.cookie_header()['Cookie']}"),
                *("--header", f"X-CSRFToken: {player.cookies['csrftoken']}"),
                *("--exclude-operation-id", "delete_league"),
                *("--report", "har", "--report-har-path", f"{name}.har"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"With {name}:\n{done.stdout}{done.stderr}"

    # Refusals fit the schema too, so a run that was signed out would otherwise pass.
    game, league = f"games/{known['game_id']}/", f"leagues/{league['id']}/"
    assert succeeded(tmp_path / "real ids.har") >= {
        *(("GET", path) for path in ("me/", "me/stats/", "games/", game, league, "daily/today/")),
        *(("POST", path) for path in ("leagues/", f"{game}hint/", "daily/today/attempt/")),
        ("PATCH", "me/"),
    }
