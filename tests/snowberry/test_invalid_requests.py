"""What does not fit its shape is refused in a plain sentence, and no date is a server error."""

import json

import pytest

from tests.support.racing import Race

RACE = {"deals": 1, "minutes": 10}
NOT_A_MOMENT = "“starts_at” must be a date and a time with its zone, such as 2026-12-25T19:30:00Z."
REFUSALS = [
    ("POST games/", {"deal": "1", "cells": 5}, "cells", "Cells must be at most 4."),
    ("POST games/", {"deal": "1", "cells": "2"}, "cells", "Cells must be a whole number."),
    ("POST games/", {"deal": True}, "deal", "Deal is the wrong type of value."),
    ("POST games/", {"pick": "lucky"}, "pick", 'Pick must be "random" or "winnable".'),
    ("POST games/", {"deal": "1", "id": "7"}, "id", "“id” must be a UUID."),
    ("POST games/", {"board": "x" * 4001}, "board", "Board can have at most 4,000 characters."),
    ("POST games/", {}, "", "Give one of a deal, a pick and a board."),
    ("POST games/", [], "", "The request must be a JSON object."),
    ("POST races/", {"deals": 1}, "minutes", "Minutes must be given."),
    ("POST races/", RACE | {"deals": 0}, "deals", "Deals must be at least 1."),
    ("POST races/", RACE | {"undo": 1}, "undo", "Undo must be true or false."),
    ("POST races/", RACE | {"starts_at": "2027-04-01T12:00"}, "starts_at", NOT_A_MOMENT),
    ("POST leagues/", {"name": ""}, "name", "Name cannot be empty."),
    ("PATCH me/", {"preferences": {"deck": 100}}, "preferences.deck", "“deck” must be at most 99."),
    (
        "PATCH me/",
        {"lessons": {"{0} x": 1}},
        "lessons.{0} x",
        "“{0} x” is not a name that can be used here.",
    ),
    ("GET me/stats/?cells=many", None, "cells", "Cells must be a whole number."),
    ("GET standings/?on=soon", None, "on", "“on” must be a date, such as 2026-12-25."),
    (
        "GET games/?started_from=0001-01-01T00:00:00Z",
        None,
        "started_from",
        "“started_from” cannot be before 1900-01-01T00:00:00Z.",
    ),
]
EXTREMES = {
    "date": ["0000-01-01", "0001-01-01", "9000-01-01", "9999-12-31", "1e30"],
    "date-time": [
        f"{moment}{offset}"
        for moment in ("0001-01-01T00:00:00", "2027-03-26T12:00:00", "9999-12-31T23:59:59")
        for offset in ("+23:59", "-23:59")
    ],
}


def test_a_refusal_names_the_field_and_its_fault(owner):
    for route, body, field, sentence in REFUSALS:
        answer = owner.api(*route.split(), body)
        assert answer.json() == {"code": "invalid", "field": field, "detail": sentence}
        assert answer.status_code == 400


@pytest.mark.django_db(transaction=True)
def test_a_socket_refuses_in_the_same_words(owner, watch):
    socket = watch(owner, f"games/{owner.deal()['id']}/")
    socket.send("{")
    socket.comes_to(code="invalid", detail="The request is not well-formed JSON.")
    socket.send(json.dumps({"seq": 0, "actions": [{"do": "1a", "at": 1}]}))
    socket.comes_to(code="invalid", field="type", detail="Type must be given.")
    socket.send(json.dumps({"type": "actions", "seq": 0, "actions": [{"do": "1a", "at": -1}]}))
    socket.comes_to(code="invalid", field="actions.0.at", detail="“at” must be at least 0.")


@pytest.mark.usefixtures("seeded_deals", "unthrottled")
def test_a_moment_in_a_body_is_kept_in_utc_or_refused(owner):
    league, lobby = owner.found_league(), Race(owner, starts_at="2027-03-30T12:00:00Z")
    routes = [("POST", "races/"), ("PATCH", lobby.path)]
    routes.append(("POST", f"leagues/{league['id']}/tournaments/"))
    for method, path in routes:
        answers = [
            owner.api(method, path, RACE | {"starts_at": moment}).json()
            for moment in EXTREMES["date-time"]
        ]
        assert [each.get("code") or each["starts_at"] for each in answers] == [
            *["invalid"] * 2,
            "2027-03-25T12:01:00Z",
            "2027-03-27T11:59:00Z",
            *["invalid"] * 2,
        ]


@pytest.mark.usefixtures("unthrottled")
def test_no_date_in_any_address_is_a_server_error(owner):
    league, tried = owner.found_league(), set()
    owner.deal()
    for template, methods in owner.get("/api/v1/schema/?format=json").json()["paths"].items():
        path = template.replace("{league_id}", league["id"])
        for parameter in methods.get("get", {}).get("parameters", []):
            name, is_in_path = parameter["name"], parameter["in"] == "path"
            form = "date" if name == "date" else parameter["schema"].get("format")
            for value in EXTREMES.get(form, ()):
                address = path.replace("{date}", value)
                answer = owner.get(address, params={} if is_in_path else {name: value})
                assert answer.status_code in (200, 400, 404), (address, name, value)
                tried.add(name)
    assert tried >= {"date", "on", "started_from", "started_before"}
