"""Every way to play, state and viewer, crossed with every route that could tell a secret.

A viewer can be told a deal's `number`, its `par`, a solver's `line` or the player's `moves`, or be
let start or analyse a `copy` of the deal. Nobody here agrees to be marked as assisted.
"""

import contextlib
import itertools
import json
import re
from collections import defaultdict

import pytest
from django.contrib import admin as django_admin
from django.db import transaction

from game import format_board
from snowberry.coach import reviews
from snowberry.deals import drawing
from snowberry.deals.models import Deal
from snowberry.play.ways import ways
from snowberry.urls import socket_patterns
from tests.support.scenes import SCENES
from tests.support.telling import COPY, LINE, MOVES, NUMBER, PAR, told_by

VIEWERS = ("player", "rival", "mate", "stranger", "guest", "admin")
NOTHING, OPEN, ALL = "", "number copy", "number par line moves copy"
OWN_ALL = "number par line copy"
"""A player's own moves are left out, since they are always told those."""
SHOWN = "par moves copy"
"""A puzzle's shared game tells this much. It has no number."""
# In every state but the first, the player has also tried to share the game and have it reviewed.
TOLD = {
    ("casual", "in play"): ("number line copy", OPEN, OPEN, OPEN, OPEN, ALL),
    ("casual", "assisted"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("casual", "won"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("casual", "resigned"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("practice", "in play"): ("number line copy", OPEN, OPEN, OPEN, OPEN, ALL),
    ("practice", "assisted"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("practice", "won"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("practice", "resigned"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    # The mate has resigned, and so may see how the day is won. The rival is still playing.
    ("daily", "in play"): (NOTHING, NOTHING, "par line", NOTHING, NOTHING, NOTHING),
    ("daily", "assisted"): ("par line", NOTHING, "par line", NOTHING, NOTHING, NOTHING),
    ("daily", "won"): ("par line", NOTHING, "par line moves", NOTHING, NOTHING, NOTHING),
    ("daily", "resigned"): ("par line", NOTHING, "par line", NOTHING, NOTHING, NOTHING),
    ("daily", "out of time"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("daily", "after the close"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("race", "in play"): (NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING),
    ("race", "won"): ("par", NOTHING, NOTHING, NOTHING, NOTHING, NOTHING),
    ("race", "resigned"): (NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING),
    ("race", "out of time"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("race", "after the close"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("climb", "in play"): (NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING),
    ("climb", "won"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    ("climb", "resigned"): (OWN_ALL, ALL, ALL, ALL, ALL, ALL),
    # A puzzle is secret only from those who have it open, and its goal is its par.
    ("puzzle", "in play"): (NOTHING, NOTHING, "line copy", "copy", "copy", "par copy"),
    ("puzzle", "won"): ("par line copy", NOTHING, *[f"line {SHOWN}"] * 4),
    ("puzzle", "resigned"): ("par line copy", NOTHING, *[f"line {SHOWN}"] * 4),
    ("drill", "in play"): ("copy", "copy", "copy", "copy", "copy", SHOWN),
    ("drill", "won"): ("par line copy", *[f"line {SHOWN}"] * 5),
    ("drill", "resigned"): ("par line copy", *[f"line {SHOWN}"] * 5),
}

GAME, DAY, LEAGUE = "games/{game_id}/", "daily/{date}/", "leagues/{league_id}/"
RACE, PUZZLE = "races/{race_id}/", "puzzles/attempts/{attempt_id}/"
# These answer only of whoever asks, so they are asked only by those who have a game of the deal.
OWN = [
    *("GET games/", "GET me/games.json", "GET me/games.csv", "GET me/glance/", "GET me/stats/"),
    *("GET me/history/", "GET me/progress/", "GET me/next-step/"),
    *("GET me/numbers/", "GET me/coaching/", "GET me/climbing/", "GET me/puzzles/"),
    *("GET inbox/", "GET races/", "GET challenges/"),
]
# Those that change something come last, and each viewer's changes are undone.
ASKED = [
    *(f"GET {GAME}{part}" for part in ("", "actions/", "challenge/", "review/", "review/tries/")),
    *(f"GET {GAME}{part}" for part in ("replay/", "comparisons/", "comparisons/{other}/")),
    *(f"GET {DAY}{part}" for part in ("", "leaderboard/", "post-mortem/")),
    *(f"GET {DAY}ghosts/", f"GET {DAY}ghosts/{{rival_id}}/"),
    f"GET {LEAGUE}{DAY}members/",
    *(f"GET {RACE}{part}" for part in ("", "players/", "players/{racer_id}/deals/{index}/")),
    *("GET climbs/{climb_id}/", f"GET {PUZZLE}", f"GET {PUZZLE}explanation/"),
    *("GET players/{name}/", "GET me/pocket/", "GET challenges/{challenge_id}/"),
    *(f"POST {GAME}{part}" for part in ("review/", "hint/", "practice/", "unsent/")),
    *(f"POST {PUZZLE}retry/", f"POST {DAY}attempt/", f"POST {RACE}join/"),
    "POST challenges/{challenge_id}/",
]
BODIES = {
    f"POST {GAME}practice/": {"seq": 0},
    f"POST {GAME}unsent/": {"seq": 0, "actions": [{"do": "restart", "at": 7}]},
}
TAKING_A_COPY = ["POST analysis/reading/", "POST analysis/", "POST games/"]
# A scene is set up through these, and each answers with what a route above does.
SETTING_UP = [
    *(f"PATCH {GAME}", f"POST {GAME}actions/", f"POST {GAME}resign/", "POST challenges/"),
    *("POST climbs/", "POST puzzles/attempts/", "POST puzzles/drills/"),
    *("POST races/", f"POST {RACE}start/"),
]
# These tell nothing of any deal, or answer with a race as `GET` does.
SILENT = [
    *("GET me/", "PATCH me/", "POST me/deletion/", "POST me/guest-games/"),
    *("GET me/guest-games/latest/", "GET me/calendar/", "GET players/{name}/calendar/"),
    *("POST reports/", f"GET {GAME}check/", f"POST {GAME}check/", "GET desk/cases/"),
    # These are for moderators, and test_desk.py says when they tell a win's moves.
    *("POST desk/cases/", "GET desk/cases/{case_id}/", "POST desk/cases/{case_id}/"),
    "POST desk/decisions/{decision_id}/undo/",
    *("GET me/devices/", "DELETE me/devices/{device_id}/", "POST me/pairings/"),
    "DELETE me/pairings/",
    *("GET me/reminders/", "PATCH me/reminders/"),
    *(f"{method} me/reminders/subscription/" for method in ("PUT", "DELETE")),
    *("GET standings/", "GET climbs/standings/", "GET inbox/unread/", "POST inbox/read/"),
    *("POST invitations/", "GET daily/{date}/mates/"),
    *("GET leagues/", "POST leagues/", "GET invitations/{token}/", "POST invitations/{token}/"),
    *(f"{method} {LEAGUE}" for method in ("GET", "PATCH", "DELETE")),
    *(f"GET {LEAGUE}{part}" for part in ("standings/", "champions/", "calendar.ics")),
    *(f"POST {LEAGUE}invite/", f"DELETE {LEAGUE}members/{{member_id}}/"),
    f"PUT {LEAGUE}{DAY}members/{{member_id}}/reaction/",
    *(f"{method} {LEAGUE}tournaments/" for method in ("GET", "POST")),
    *(f"{method} {LEAGUE}tournaments/{{race_id}}/" for method in ("PATCH", "DELETE")),
    *("GET tournaments/", "GET tournaments/calendar.ics", "POST races/now/", "DELETE races/now/"),
    *(f"GET {RACE}qr/", f"PATCH {RACE}"),
    *(f"POST {RACE}{part}" for part in ("finish/", "rematch/", "leave/")),
    *(f"{method} {RACE}players/{{racer_id}}/" for method in ("PATCH", "DELETE")),
]
SOCKETS = [
    GAME,
    DAY,
    RACE,
    f"{LEAGUE}{DAY}members/",
    "challenges/{challenge_id}/",
]
SILENT_SOCKETS = ["inbox/", LEAGUE]
# One view serves every page. It adds a link's preview or some answers only to these.
PAGES = ["/", "/daily", "/races/{race_id}", "/challenge/{challenge_id}", "/replay/{game_id}"]


@pytest.fixture
def viewers(account, guest, admin, unthrottled):
    guest.deal("ms-2")
    return {name: account(name) for name in VIEWERS[:4]} | {"guest": guest, "admin": admin}


@pytest.fixture(scope="module")
def solved():
    return {}


@pytest.fixture(autouse=True)
def same_work_once(seeded_deals, solved, monkeypatch):
    """Every scene is dealt the first winnable deal, whatever its level, so searches repeat."""

    def remembering(search):
        def remembered(*asked):
            if (key := (search, repr(asked))) not in solved:
                solved[key] = search(*asked)
            return solved[key]

        return remembered

    def at_any_level(level, seconds):
        return drawing.winnable_deal()

    for module in ("daily.schedule", "climbs.dealing", "deals.drawing"):
        monkeypatch.setattr(f"snowberry.{module}.winnable_at", at_any_level)
    for module, name in [
        (drawing, "estimate_difficulty"),
        (drawing, "short_win"),
        (reviews, "review"),
    ]:
        monkeypatch.setattr(module, name, remembering(getattr(module, name)))


def filled(templates, names):
    for template in templates:
        if set(re.findall(r"{(\w+)}", template)) <= names.keys():
            yield template, template.format(**names)


def answers(scene, viewer, watch):
    """Yields each route with the text of its answer, for the player's game and the viewer's own."""
    games = {scene.game["id"], scene.games.get(viewer, scene.game)["id"]}
    every_names = [scene.names | {"game_id": game} for game in sorted(games)]
    for names in every_names:
        if "attempt_id" in names:
            names["attempt_id"] = names["game_id"]

    def each_of(templates):
        found = {pair for names in every_names for pair in filled(templates, names)}
        return sorted(found, key=lambda pair: templates.index(pair[0]))

    with transaction.atomic():
        for template, path in each_of(PAGES if viewer in scene.games else PAGES[2:]):
            yield template, viewer.get(path).raise_for_status().text
        for template, route in each_of(OWN + ASKED if viewer in scene.games else ASKED):
            method, path = route.split()
            query = f"?at={scene.deal.number or 1}" if path == "me/numbers/" else ""
            answer = viewer.api(method, path + query, BODIES.get(template))
            assert answer.status_code < 500, route
            yield template, answer.text
        transaction.set_rollback(True)
    for template, path in each_of(SOCKETS):
        yield f"socket {template}", json.dumps(watch(viewer, path).comes_to())


def takes_a_copy(scene, viewer, route):
    given = [{"board": format_board(scene.deal.layout)}]
    given += [{"deal": scene.deal.number}] if scene.deal.number else []
    with transaction.atomic():
        codes = {viewer.api(*route.split(), body).json().get("code") for body in given}
        transaction.set_rollback(True)
    return codes != {"deal_reserved"}


def admin_pages(scene, admin):
    """Yields each list that has rows, and the page of the row that is nearest to the scene."""
    for model in django_admin.site._registry:
        if not model._default_manager.exists():
            continue
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        listing = admin.get(base).raise_for_status().text
        rows = [row for row in listing.split("<tr") if "/change/" in row]
        if model is Deal:  # The other deals' pars and lines are no secret.
            rows = [row for row in rows if scene.deal.pk in row]
        yield base, "".join(rows) if model is Deal else listing
        rows.sort(key=lambda row: (scene.game["id"] not in row, ">player<" not in row))
        if rows and (link := re.search(rf'href="({base}[^"/]+/change/)', rows[0])):
            yield base, admin.get(link[1]).raise_for_status().text


def routes_by_fact(scene, viewer, watch, is_admin):
    """Stops asking once a viewer has been told everything, since nothing is left to find."""
    routes = defaultdict(set)
    with contextlib.closing(answers(scene, viewer, watch)) as texts:
        for route, text in itertools.chain(texts, admin_pages(scene, viewer) if is_admin else []):
            for fact in told_by(text, scene.deal):
                routes[fact].add(route)
            if routes.keys() == {NUMBER, PAR, LINE, MOVES}:
                break
    if route := next((each for each in TAKING_A_COPY if takes_a_copy(scene, viewer, each)), None):
        routes[COPY].add(route)
    return routes


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("way", "state"), TOLD)
def test_each_viewer_is_told_what_the_table_says_and_no_more(
    way, state, viewers, clock, workers, watch
):
    scene = SCENES[way](viewers, clock, workers)
    getattr(scene, state.replace(" ", "_"))()
    routes = {
        name: routes_by_fact(scene, viewers[name], watch, name == "admin") for name in VIEWERS
    }
    routes["player"].pop(MOVES)
    wrong = {
        f"{name}, {fact}": sorted(routes[name][fact]) or "no route tells it"
        for name, allowed in zip(VIEWERS, TOLD[way, state], strict=True)
        for fact in set(routes[name]) ^ set(allowed.split())
    }
    assert not wrong, json.dumps(wrong)


def test_the_table_knows_every_way_route_and_socket(guest):
    assert {way for way, _ in TOLD} == {way.kind for way in ways()} | {"drill"}
    paths = guest.read("schema/")["paths"]
    routes = {f"{method.upper()} {path[8:]}" for path in paths for method in paths[path]}
    assert routes == {*OWN, *ASKED, *TAKING_A_COPY, *SETTING_UP, *SILENT}
    sockets = {re.sub(r"<\w+:(\w+)>", r"{\1}", str(each.pattern)) for each in socket_patterns}
    served = {path.removeprefix("ws/v1/") for path in sockets if path.endswith("/")} - {""}
    assert served == {*SOCKETS, *SILENT_SOCKETS}
