"""Real sockets, workers and races, in both modes."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.processes import wait_for
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD, batch, hear, tell, winning_line


def table(player, game, **options):
    return player.socket(f"games/{game['id']}/", **options)


def routine_game(player, *moves):
    """One whose next moves take the short cut, which waits for the deal to be studied."""
    game = player.act(player.deal(), *moves)
    return wait_for(lambda: (known := player.game(game))["level"] and known)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, "no such frame")
    return closed.value.rcvd.code


def has(name):
    return lambda frame: name in [row["player"] for row in frame["results"]]


def test_a_commit_is_acknowledged_and_pushed_to_the_games_other_sockets(site):
    player = site.visitor()
    game = player.deal()
    with table(player, game) as here, table(player, game, url=site.urls[-1]) as there:
        assert hear(here)["game"]["seq"] == hear(there)["game"]["seq"] == 0
        tell(here, game, "1a", "2b")
        ack = hear(here)
        assert (ack["type"], ack["seq"], ack["game"]["line"]) == ("ack", 2, ["1a", "2b"])
        assert hear(there)["game"] == ack["game"]
        player.act(ack["game"], "undo")
        assert hear(here)["game"]["line"] == hear(there)["game"]["line"] == ["1a"]


def test_a_socket_that_was_alone_tells_one_that_has_just_joined(site):
    player = site.visitor()
    game = routine_game(player, "1a")
    here = table(player, game)
    tell(here, game, "2b")
    game = hear(here, "ack")["game"]
    there = table(player, game, url=site.urls[-1])
    assert hear(there)["seq"] == 2
    tell(here, game, "3c")
    # The push for move 2 may still be on its way, but the one for move 1 is never passed on.
    assert hear(there, where=lambda frame: frame["seq"] != 2)["seq"] == 3


def test_moves_sent_together_each_reach_their_own_game_and_two_for_one_game_do_not_both(site):
    players = [site.visitor() for _ in range(6)]
    games = [routine_game(player, "1a") for player in players]
    sockets = [table(player, game) for player, game in zip(players, games, strict=True)]
    rival = table(players[0], games[0])
    for socket in (*sockets, rival):
        hear(socket)
    for column, (socket, game) in enumerate(zip(sockets, games, strict=True), start=2):
        tell(socket, game, f"{column}b")
    tell(rival, games[0], "8b")

    *answers, rivals = (hear(s, where=lambda f: f["type"] != "game") for s in (*sockets, rival))
    assert [answer["game"]["line"] for answer in answers[1:]] == [["1a", f"{n}b"] for n in "34567"]
    assert {answers[0].get("code"), rivals.get("code")} == {None, "out_of_sync"}
    assert answers[0]["game"] == rivals["game"] == players[0].game(games[0])
    assert len(players[0].read(f"games/{games[0]['id']}/actions/")["results"]) == 2


@pytest.mark.stores
def test_a_locked_game_keeps_no_other_waiting(service):
    stuck, other = service.visitor(), service.visitor()
    games = [routine_game(player, "1a") for player in (stuck, other)]
    waiting, free = [table(stuck, games[0]) for _ in range(3)], table(other, games[1])
    assert [hear(socket)["seq"] for socket in (*waiting, free)] == [1] * 4
    with psycopg.connect(service.env["DATABASE_URL"]) as holder:
        holder.execute("SELECT FROM play_game WHERE id = %s FOR UPDATE", [games[0]["id"]])
        for socket in waiting:
            tell(socket, games[0], "2b")
        wait_for(lambda: "lock timeout" in service.stores.postgres.output())
        tell(free, games[1], "2b")
        game = hear(free, "ack")["game"]
        tell(free, game, *winning_line(game))
        assert hear(free, "ack")["game"]["status"] == "won"
    assert [hear(socket, "ack")["seq"] for socket in waiting] == [2, 2, 2]


def test_bad_frames_are_refused_and_the_socket_lives_on(site):
    player = site.visitor()
    game, typed = player.deal(), {"type": "actions"}
    frames = {
        json.dumps(typed | batch(game, ["1h"])): "illegal_move",
        json.dumps(typed | batch(game | {"seq": 3}, ["1a"])): "out_of_sync",
        json.dumps(typed | batch(game, ["restart"] * 501)): "invalid",
        json.dumps(batch(game, ["1a"])): "invalid",
        json.dumps({"padding": "x" * 65_536}): "too_large",
        "[" * 5000: "invalid",
        b"binary": "invalid",
    }
    with table(player, game) as socket:
        for frame, code in frames.items():
            socket.send(frame)
            assert hear(socket, "error")["code"] == code
        socket.send('{"type": "from the future"}')
        tell(socket, game, "1a")
        assert hear(socket)["seq"] == 1


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
ACTION = st.fixed_dictionaries({"do": JSON | st.sampled_from(["1a", "undo"]), "at": JSON})
FRAME = st.fixed_dictionaries(
    {
        "type": st.just("actions"),
        "seq": JSON | st.just(0),
        "actions": JSON | st.lists(ACTION, max_size=3),
    }
)


def test_no_frame_breaks_the_server(site):
    player = site.visitor()
    with table(player, player.deal()) as socket:
        hear(socket)

        @settings(max_examples=200)
        @given(st.text() | st.binary() | (JSON | FRAME).map(json.dumps))
        def send(frame):
            socket.send(frame)
            socket.send('{"type": "ping"}')
            while (answer := hear(socket))["type"] != "pong":
                assert answer.get("code") not in ("server_error", "unavailable")

        send()


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_refused(site, origin):
    player = site.visitor()
    for path in (f"games/{player.deal()['id']}/", "daily/today/"):
        with pytest.raises(InvalidStatus, match="403"):
            player.socket(path, origin=origin)
        with player.socket(path, origin=site.url) as socket:
            assert hear(socket)["type"] in ("game", "leaderboard")


def test_a_socket_to_what_is_not_ones_own_is_closed(site):
    game, stranger = site.visitor().deal(), site.visitor()
    assert close_code(table(stranger, game)) == 4401
    stranger.deal()
    for path in (f"games/{game['id']}/", "daily/2999-01-01/", "nowhere/"):
        assert close_code(stranger.socket(path)) == 4404


def test_sockets_close_on_sign_up_sign_out_and_a_new_password(site):
    player, name = site.visitor(), fresh_name()
    game = player.deal()

    def after(event, who=player):
        socket = table(who, game, url=site.urls[-1])
        hear(socket)
        event()
        return close_code(socket)

    assert after(lambda: player.sign_up(name)) == 4401
    other_device = site.visitor().sign_in(name)
    fields = {"oldpassword": PASSWORD, "password1": "new blanket", "password2": "new blanket"}
    assert after(lambda: player.form("/accounts/password/change/", **fields), other_device) == 4401
    assert after(player.sign_out) == 4401


@pytest.mark.parametrize("earlier", [[], ["2b"]], ids=["first move", "later move"])
def test_a_socket_stops_acting_even_if_it_never_heard_of_the_sign_out(site, earlier):
    player = site.account()
    game = routine_game(player, *earlier)
    with table(player, game) as socket:
        hear(socket)
        site.sql(f"DELETE FROM django_session WHERE session_key = '{player.cookies['sessionid']}'")
        tell(socket, game, "1a")
        assert close_code(socket) == 4401
    assert site.visitor().sign_in(player.name).game(game)["line"] == earlier


def test_a_win_reaches_watchers_on_another_web_process_and_hiding_takes_it_off(site):
    player = site.account()
    with site.visitor(web=-1).socket("daily/today/?by=moves") as board:
        assert not has(player.name)(hear(board))
        won = player.win(site.backdate_start(player.start_daily()))
        rows = hear(board, where=has(player.name))["results"]
        assert (player.name, won["elapsed_ms"]) in [
            (row["player"], row["elapsed_ms"]) for row in rows
        ]
        player.ok("PATCH", "me/", {"hidden": True})
        hear(board, where=lambda frame: not has(player.name)(frame))


def test_a_leagues_live_board_is_for_members_only_and_only_while_they_are(site):
    owner, mate = site.account(), site.account(web=-1)
    league = owner.ok("POST", "leagues/", {"name": "Cabin"})
    path = f"leagues/{league['id']}/daily/today/members/"
    assert close_code(mate.socket(path)) == 4404
    mate.ok("POST", f"invitations/{league['invite']}/")
    with mate.socket(path) as board:
        owner.win(site.backdate_start(owner.start_daily()))
        hear(board, where=lambda frame: frame["day"]["results"][0]["state"] == "ranked")
        owner.ok("DELETE", f"leagues/{league['id']}/members/{mate.read('me/')['id']}/")
        assert close_code(board) == 4404


def test_a_worker_pushes_hints_and_reviews(site, lost_game):
    player = site.visitor()
    for game, route, expected in [
        (player.deal("ms-11982"), "hint", {"verdict": "lost", "move": None}),
        (
            player.act(player.deal(lost_game["deal"]), *lost_game["moves"]),
            "review",
            {"last_winnable": lost_game["last_winnable"]},
        ),
    ]:
        with table(player, game) as socket:
            hear(socket)
            assert player.api("POST", f"games/{game['id']}/{route}/").status_code == 202
            assert (expected | {"seq": game["seq"]}).items() <= hear(socket, route).items()


def test_of_two_devices_racing_one_wins_and_the_log_is_whole(site):
    player = site.account()
    with ThreadPoolExecutor(6) as threads:
        starts = list(threads.map(lambda _: player.api("POST", "daily/today/attempt/"), range(6)))
        assert sorted(start.status_code for start in starts) == [200] * 5 + [201]
        assert len({start.json()["id"] for start in starts}) == 1
        game = starts[0].json()
        path = f"games/{game['id']}/actions/"
        moves = list(
            threads.map(lambda n: player.api("POST", path, batch(game, [f"{n}a"])), range(1, 7))
        )
    assert sorted(move.status_code for move in moves) == [200] + [409] * 5
    assert len(player.read(path)["results"]) == player.read("me/stats/")["played"] == 1


def test_a_request_is_at_most_64_kb_however_it_is_sent(site):
    player = site.visitor()
    token = {"X-CSRFToken": player.cookies["csrftoken"], "Content-Type": "application/json"}
    fits = b'{"deal": "1"}'.ljust(65_536)
    for body, status in [
        (fits, 201),
        (iter([fits]), 201),
        (fits + b" ", 413),
        (iter([fits, b" "]), 413),
    ]:
        assert player.post("/api/v1/games/", content=body, headers=token).status_code == status


def test_workers_fill_the_schedule_and_the_pool_with_studied_deals(site):
    site.wait_until_idle()
    kept = """SELECT DISTINCT verdict, line <> '' FROM deals_deal
        WHERE in_pool OR reserved"""
    assert site.sql(kept) == [("winnable", True)]
