from tests.support.sites import fresh_name
from tests.support.visitors import hear, tell


def test_sockets_follow_a_lost_cookie_a_sign_in_and_a_rename(embedded):
    player, account = embedded.visitor(), embedded.account()
    game = player.deal()
    del player.cookies["sessionid"]
    socket = player.socket(f"games/{game['id']}/")
    hear(socket, "game")
    tell(socket, game, "1a")
    game = hear(socket, "ack")["game"]
    player.sign_in(account.name)
    assert hear(socket, "error")["code"] == "signed_out"

    player.ok("POST", "me/guest-games/", {"keep": True})
    socket = player.socket(f"games/{game['id']}/")
    assert hear(socket, "game")["game"]["player"] == account.name
    name = fresh_name()
    embedded.sql(f"UPDATE players_player SET username = '{name}' WHERE username = '{account.name}'")
    tell(socket, game, "2b")
    assert hear(socket, "ack")["game"]["player"] == name
