import pytest
from django.core.management import CommandError, call_command

from game.log import replay
from snowberry.leagues.models import Reaction
from snowberry.play.models import Game
from snowberry.play.queries import log_of


def test_simulated_players_are_marked_and_their_games_replay(guest, capsys):
    call_command("simulate", days=1)
    password = capsys.readouterr().out.split()[-1]
    rows = guest.read("daily/2027-03-23/leaderboard/")["results"]
    assert len(rows) > 5
    assert all(row["simulated"] for row in rows)
    for game in Game.objects.all():
        *_, last = replay(game.start, log_of(game))
        assert last.after.to_json() == game.position
    assert guest.sign_in("Sim Marten", password).read("daily/today/")["attempt"] is None
    assert guest.read("me/climbing/")["latest"]["game"]["moves"]
    assert Reaction.objects.exists()
    with pytest.raises(CommandError, match="has players"):
        call_command("simulate")
