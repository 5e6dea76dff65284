import csv
import io
import json

from snowberry.play.models import Action, Game
from snowberry.players.models import Player
from snowberry.portability import downloads
from tests.support.visitors import PASSWORD


def test_games_download_as_json_with_their_logs(owner, stranger):
    game = owner.act(owner.deal(), "1a", "undo")
    stranger.deal()
    download = owner.read("me/games.json")
    (entry,) = download["games"]
    assert [action["do"] for action in entry.pop("actions")] == ["1a", "undo"]
    assert (entry, download["player"]["name"]) == (game, "owner")


def test_a_download_read_in_pieces_has_each_game_and_action_once(owner, clock, monkeypatch):
    monkeypatch.setattr(downloads, "GAMES_A_READ", 2)
    monkeypatch.setattr(downloads, "ACTIONS_A_READ", 2)
    logs, moves = {}, ["1a", "2b", "undo", "3b", "undo"]
    for count in range(6):
        clock.wait(seconds=count == 3)  # So three games share each moment.
        game = owner.deal(f"ms-{count + 1}")
        logs[game["id"]] = moves[:count]
        if count:
            owner.act(game, *moves[:count])
    entries = owner.read("me/games.json")["games"]
    assert len(entries) == len(logs)
    assert {each["id"]: [action["do"] for action in each["actions"]] for each in entries} == logs


def test_a_game_played_on_during_a_download_matches_its_log(owner):
    game = owner.act(owner.deal(), "1a")
    pieces = downloads.as_json(Player.objects.get())
    begun = next(pieces) + next(pieces)
    owner.act(game, "2b")
    (entry,) = json.loads(begun + "".join(pieces))["games"]
    assert (entry["seq"], len(entry["actions"])) == (1, 1)


def test_a_spreadsheet_is_told_that_the_download_is_utf_8(account):
    player = account("Zoë")
    player.deal()
    content = player.get("/api/v1/me/games.csv").content
    assert content.startswith(b"\xef\xbb\xbfid,player,")
    assert "Zoë".encode() in content


def test_a_name_stays_text_in_a_spreadsheet(account):
    player = account("-2-3")
    player.act(player.deal(), "1a", "2b")
    response = player.get("/api/v1/me/games.csv", headers={"Accept": "text/csv"})
    (row,) = csv.DictReader(io.StringIO(response.text))
    assert (row["player"], row["deal"], row["line"]) == ("'-2-3", "ms-1", "1a 2b")


def test_deleting_an_account_takes_its_games_and_passes_on_its_league(owner, stranger, win_daily):
    league = owner.found_league(name="Kept")
    owner.found_league(name="Alone")
    stranger.join(league)
    win_daily(owner)
    assert owner.refused("POST", "me/deletion/", {"password": "guess"}) == (403, "wrong_password")
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (Player.objects.count(), Game.objects.count(), Action.objects.count()) == (1, 0, 0)
    assert stranger.read("daily/today/leaderboard/")["results"] == []
    assert stranger.read(f"leagues/{league['id']}/")["is_owner"]
