"""What real sockets send and take, against the shapes that the schema gives for it."""

import json

from jsonschema import Draft202012Validator

from tests.support.visitors import batch, hear


def test_every_kind_of_frame_has_just_the_fields_of_its_shape(embedded, lost_game):
    player = embedded.account()
    components = player.read("schema/")["components"]

    def fits(shape, frame):
        schema = {"$ref": f"#/components/schemas/{shape}", "unevaluatedProperties": False}
        Draft202012Validator(schema | {"components": components}).validate(frame)
        return frame

    def send(shape, **frame):
        socket.send(json.dumps(fits(shape, frame)))

    game = player.deal(lost_game["deal"])
    socket = player.socket(f"games/{game['id']}/")
    fits("GameFrame", hear(socket))
    send("PingFrame", type="ping")
    fits("PongFrame", hear(socket, "pong"))
    send("ActionsFrame", type="actions", **batch(game, lost_game["moves"]))
    fits("AckFrame", hear(socket, "ack"))
    send("ActionsFrame", type="actions", **batch(game, ["undo"]))
    assert fits("GameErrorFrame", hear(socket, "error"))["game"]
    player.ok("POST", f"games/{game['id']}/review/", {})
    fits("ReviewFrame", hear(socket, "review"))

    # Only a worker's answer is pushed, and this deal is too hard for a request.
    game = player.deal("ms-11982")
    socket = player.socket(f"games/{game['id']}/")
    hear(socket)
    assert player.ok("POST", f"games/{game['id']}/hint/", {})["status"] == "pending"
    fits("HintFrame", hear(socket, "hint"))

    game = player.win(player.deal())
    league = player.ok("POST", "leagues/", {"name": "Cabin"})
    challenge = player.ok("POST", "challenges/", {"game": game["id"]})
    race = player.ok("POST", "races/", {"deals": 1, "minutes": 5})
    for shape, path in [
        ("LiveLeaderboard", "daily/today/"),
        ("LiveLeague", f"leagues/{league['id']}/"),
        ("LiveLeagueDay", f"leagues/{league['id']}/daily/today/members/"),
        ("LiveInbox", "inbox/"),
        ("LiveChallenge", f"challenges/{challenge['id']}/"),
        ("LiveRace", f"races/{race['id']}/"),
        ("ErrorFrame", "nowhere/"),
    ]:
        fits(shape, hear(player.socket(path)))
