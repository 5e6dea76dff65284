"""“Download everything” has each table that holds a player's rows, and tells no secret."""

import json

import pytest
from django.apps import apps

from snowberry.coach.models import Guide, Question
from snowberry.leagues import champions
from snowberry.players.models import Player
from snowberry.puzzles import supply
from tests.support.jobs import finish
from tests.support.moderating import like_solver, queue, report
from tests.support.puzzles import FINISH, solution
from tests.support.racing import Race

# For each table, the list of the download that has it, and what a row's item there must hold.
DOWNLOADED = {
    "play.Game": ("games", lambda row: {"id": row.pk}),
    "play.Action": ("actions", lambda row: {"game": row.game_id, "seq": row.seq, "do": row.do}),
    "play.Result": ("results", lambda row: {"game": row.game_id, "won": row.won}),
    "play.Totals": ("statistics", lambda row: {"cells": row.cells, "played": row.played}),
    "coach.Question": ("answers", lambda row: {"game": row.game_id, "seq": row.seq}),
    "coach.Guide": ("hints", lambda row: {"game": row.game_id, "move": row.given["0"]}),
    "coach.Grade": ("grades", lambda row: {"game": row.game_id, "mistakes": row.faults}),
    "rankings.Rating": ("ratings", lambda row: {"kind": row.kind, "mu": row.mu}),
    "rankings.RatingChange": ("rating_changes", lambda row: {"event": row.event}),
    "inbox.Notice": ("inbox", lambda row: {"id": row.pk}),
    "entry.DeviceSession": ("devices", lambda row: {"id": row.device}),
    "reminders.Choices": ("reminders", lambda row: {"hour": row.hour}),
    "daily.Attempt": ("games", lambda row: {"id": row.game_id, "daily": row.day_id}),
    "daily.Placing": ("medals", lambda row: {"day": row.day_id, "place": 1}),
    "daily.Streak": ("profile", lambda row: {"daily_streak": {"current": 0, "best": row.best}}),
    "races.Entry": ("races", lambda row: {"id": row.race_id, "rank": row.rank}),
    "races.Leg": ("races", lambda row: {"games": [row.game_id]}),
    "climbs.Climb": ("climbs", lambda row: {"id": row.pk}),
    "climbs.Rung": ("climbs", lambda row: {"games": [row.game_id]}),
    "puzzles.PuzzleAttempt": ("puzzle_attempts", lambda row: {"id": row.pk, "result": row.result}),
    "puzzles.Drill": ("drills", lambda row: {"source": row.source_id, "position": row.board}),
    "leagues.League": ("memberships", lambda row: {"league": row.name, "is_owner": True}),
    "leagues.Membership": ("memberships", lambda row: {"league": row.league.name}),
    "leagues.Reaction": ("reactions", lambda row: {"day": row.day, "reaction": row.kind}),
    "leagues.Champion": ("weeks_won", lambda row: {"since": row.monday, "wins": row.wins}),
    "challenges.Challenge": ("challenges_sent", lambda row: {"id": row.pk}),
    "challenges.Reply": ("challenges_received", lambda row: {"id": row.challenge_id}),
    "moderation.Case": ("cases", lambda row: {"game": row.game_id}),
    "moderation.Report": ("reports_made", lambda row: {"reason": row.reason}),
}
EXEMPT = {
    "moderation.Evidence": "It can name a game in another's case. `cases` words the player's own.",
    "moderation.Decision": "It is a moderator's log. `cases` has those about the player.",
    "account.EmailAddress": "It is allauth's copy of the address, which `player` has.",
    "account.EmailConfirmation": "Addresses are confirmed by a code, so it is empty.",
    "socialaccount.SocialAccount": "`identities` has it, as test_openid.py checks.",
    "socialaccount.SocialToken": "No token is kept, so it is empty.",
    "admin.LogEntry": "It is the site's record of what an admin did to other players.",
    "entry.Mail": "It is a credential for minutes, and then the host’s record of sending.",
    "players.FormerName": "`player` has them.",
    "players.Player_groups": "An admin's rights are the site's settings.",
    "players.Player_user_permissions": "An admin's rights are the site's settings.",
    "rankings.Score": "It is a sort key, worked out from `games`.",
    "profiles.StoredCareer": "It is a part of the sum that `profile` has.",
    "coach.Ungraded": "It lasts only while a game waits for its grade.",
    "moderation.KnownLine": "It is worked out from a game's log, and lasts three days.",
    "moderation.SharedBrowser": "It lasts three days, and `cases` has any evidence made from it.",
    "entry.CodeTry": "It counts wrong codes for an hour.",
    "entry.UserHandle": "It is a random name, which only the account's passkeys use.",
    "mfa.Authenticator": "`authenticators` has it without its secret, as test_passkeys.py checks.",
    "club.Invitation": "It is the host's, and leads to a player only through its league's owner.",
    "club.Invitation_used_by": "It is the host's record, for 30 days after the invitation ends.",
    "entry.OneTimeCode": "It is a credential, of which only a hash is kept.",
    "reminders.Subscription": "It is a browser's credential.",
    "reminders.Reminder": "It lasts three days, so that none is sent twice.",
    "leagues.Weight": "It is worked out from a game's log.",
    "leagues.Champion_rivals": "It says who was a member when a league's week closed.",
    "leagues.Weekly": "It is a league's timetable, which stays when its owner goes.",
    "leagues.Weekly_races": "It is a league's timetable, which stays when its owner goes.",
    "races.Race": "It leads to a player only through its league's owner, and is not theirs.",
    "races.RaceDeal": "It is a deal of such a race.",
    "races.Seeker": "It lasts only while a player waits for a rival.",
}
ACCOUNT = {"username": "name", "date_joined": "joined_at"}
"""Those of the account's own columns that the download calls by another name."""
EXEMPT_COLUMNS = {
    "They are credentials.": {"password", "signed_up_from"},
    "They follow from the name.": {"name_key", "skeleton", "outline"},
    "They are the site's own marks.": {"id", "is_active", "is_guest", "is_staff", "is_superuser"},
    "It is the site's setting.": {"is_moderator"},
    "`profile` has it.": {"simulated"},
}


def tables_of_players():
    """Each table that leads to a player by foreign keys, with a shortest way there."""
    ways = {Player: []}
    for reached in (queue := [Player]):
        for model in apps.get_models(include_auto_created=True):
            keys = [key for key in model._meta.concrete_fields if key.related_model is reached]
            if keys and model not in ways:
                ways[model] = [keys[0].name, *ways[reached]]
                queue.append(model)
    return {model._meta.label: "__".join(way) for model, way in ways.items() if way}


def test_every_table_with_a_players_rows_is_downloaded_or_exempt():
    assert sorted(tables_of_players()) == sorted([*DOWNLOADED, *EXEMPT])


def test_every_column_of_an_account_is_downloaded_or_exempt(owner):
    columns = {ACCOUNT.get(each.name, each.name) for each in Player._meta.concrete_fields}
    missing = columns - owner.read("me/games.json")["player"].keys()
    assert missing == set().union(*EXEMPT_COLUMNS.values())


def ask(player, topic, game):
    return player.ok("POST", f"games/{game['id']}/{topic}/", {"accept_assisted": True})


@pytest.fixture
def regular(owner, stranger, win_daily, clock, workers):
    """A player who has done a little of everything."""
    league = owner.found_league(stranger)
    owner.ok("PATCH", "me/reminders/", {"hour": 7})
    win = win_daily(owner, 60)
    queue(win, like_solver(win, percent=60))
    report(owner, "stranger")
    win_daily(stranger, 70)
    for giver, receiver in [(owner, stranger), (stranger, owner)]:
        result = f"leagues/{league['id']}/daily/today/members/{receiver.read('me/')['id']}/"
        giver.ok("PUT", f"{result}reaction/", {"reaction": "fire"})
    owner.challenge(owner.win(owner.deal()))
    owner.ok("POST", f"challenges/{stranger.challenge(stranger.win(stranger.deal()))['id']}/")

    lost = owner.deal("694108424")
    ask(owner, "hint", lost)
    ask(owner, "review", owner.act(lost, "86", "1b", "73", "5c", "5d", "35", "8a"))
    owner.deal()
    supply.store(FINISH)
    puzzle = owner.ok("POST", "puzzles/attempts/", {"kind": FINISH.kind})
    owner.act(puzzle["game"], *solution(FINISH))
    owner.resign(owner.ok("POST", "climbs/")["game"])
    race = Race(owner)
    race.send(owner, "start")
    clock.wait(seconds=10)
    race.resign(owner)

    clock.wait(days=7)
    for task in ("coach", "puzzles.find"):
        workers(task)
    finish(champions.decide_weeks)
    return owner


def test_the_download_has_every_row_of_those_tables(regular):
    lists = regular.read("me/games.json")
    lists["answers"] = lists["reviews"] + lists["hints"]
    lists["actions"] = [
        {"game": game["id"], "seq": seq, **action}
        for game in lists["games"]
        for seq, action in enumerate(game["actions"])
    ]
    ways, player = tables_of_players(), Player.objects.get(username="owner")
    for table, (name, fields_of) in DOWNLOADED.items():
        rows = apps.get_model(table).objects.filter(**{ways[table]: player})
        assert rows, f"`regular` must make a row of {table}."
        for row in rows:
            wanted = json.loads(json.dumps(fields_of(row), default=str))
            assert any(wanted.items() <= item.items() for item in lists[name]), (table, wanted)
    (review,) = lists["reviews"]
    assert review == {"game": review["game"], **regular.read(f"games/{review['game']}/review/")}


def test_the_coachs_part_of_a_daily_waits_for_the_close(owner, clock, coach_works):
    game = owner.start_daily()
    hint = ask(owner, "hint", game)
    ask(owner, "review", owner.resign(owner.act(game, hint["move"])))
    coach_works()
    download = owner.read("me/games.json")
    assert download["reviews"] == download["grades"] == download["hints"] == []
    assert download["games"][0]["deal"] is None
    clock.wait(days=2)
    download = owner.read("me/games.json")
    assert download["hints"] == [{"game": game["id"], "seq": 0, "move": hint["move"]}]
    assert len(download["reviews"]) == 1


def test_a_hint_does_not_bring_the_line_that_it_follows(owner):
    ask(owner, "hint", owner.deal())
    download = owner.get("/api/v1/me/games.json").text
    ahead = Guide.objects.get().line.split()[1:4]
    assert " ".join(ahead) not in download
    assert json.dumps(ahead, separators=(",", ":"))[1:-1] not in download


def test_a_review_that_a_viewer_asked_for_is_no_free_help(owner, coach_works):
    ask(owner, "review", owner.resign(owner.act(owner.deal(), "1a")))
    coach_works()
    Question.objects.update(for_viewers=True)
    again = owner.deal()
    assert owner.read("me/games.json")["reviews"] == []
    owner.win(again)
    assert len(owner.read("me/games.json")["reviews"]) == 1
