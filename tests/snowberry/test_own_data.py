import csv
import io

from snowberry.play.models import Action, Game
from snowberry.players.models import Player
from tests.support.visitors import PASSWORD


def test_games_download_as_json_with_their_logs(owner, stranger):
    game = owner.act(owner.deal(), "1a", "undo")
    stranger.deal()
    download = owner.read("me/games.json")
    (entry,) = download["games"]
    assert [action["do"] for action in entry.pop("actions")] == ["1a", "undo"]
    assert (entry, download["player"]["name"]) == (game, "owner")


def test_a_name_stays_text_in_a_spreadsheet(account):
    player = account("-2-3")
    player.act(player.deal(), "1a", "2b")
    response = player.get("/api/v1/me/games.csv", headers={"Accept": "text/csv"})
    (row,) = csv.DictReader(io.StringIO(response.text))
    assert (row["player"], row["deal"], row["line"]) == ("'-2-3", "ms-1", "1a 2b")


def test_deleting_an_account_takes_its_games_and_passes_on_its_league(owner, stranger, win_daily):
    league = owner.ok("POST", "leagues/", {"name": "Kept"})
    owner.ok("POST", "leagues/", {"name": "Alone"})
    stranger.ok("POST", f"invitations/{league['invite']}/")
    win_daily(owner)
    assert owner.refused("POST", "me/deletion/", {"password": "guess"}) == (403, "wrong_password")
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (Player.objects.count(), Game.objects.count(), Action.objects.count()) == (1, 0, 0)
    assert stranger.read("daily/today/leaderboard/")["results"] == []
    assert stranger.read(f"leagues/{league['id']}/")["is_owner"]
