"""Notices whose league, reaction or challenge has gone are deleted, and the rest gain arguments."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

OF_RACES = ("race_scheduled", "race_weekly")
OF_LEAGUES = ("reaction", "week_decided", "week_won", "race_cancelled", *OF_RACES)
AT_ONCE = 500


def name_the_leagues_of_races(apps: Apps, _: object) -> None:
    """Each had its league's name, but not its id. All who were told of a race were told alike."""
    notices = apps.get_model("inbox", "Notice").objects
    races = apps.get_model("races", "Race").objects
    for code, race_id in set(notices.filter(code__in=OF_RACES).values_list("code", "subject")):
        alike = notices.filter(code=code, subject=race_id)
        told = alike.first().arguments
        league_id = races.filter(pk=race_id).values_list("league", flat=True).first()
        name = told.get("name") or told["league"]
        alike.update(arguments=told | {"league": str(league_id), "name": name})


def delete_those_of_leagues_left(apps: Apps, _: object) -> None:
    notices = apps.get_model("inbox", "Notice").objects
    memberships = apps.get_model("leagues", "Membership").objects.values_list("league", "player")
    members = {(str(league_id), player_id) for league_id, player_id in memberships}
    given = apps.get_model("leagues", "Reaction").objects.values_list(
        "giver__league", "day", "giver__player", "receiver__player"
    )
    reactions = {" ".join(map(str, each)) for each in given.iterator()}
    rows = notices.filter(code__in=OF_LEAGUES)
    gone = [
        key
        for key, code, subject, player_id, told in rows.values_list(
            "pk", "code", "subject", "player", "arguments"
        ).iterator()
        if (told["league"], player_id) not in members
        or (code == "reaction" and subject not in reactions)
    ]
    for first in range(0, len(gone), AT_ONCE):
        notices.filter(pk__in=gone[first : first + AT_ONCE]).delete()


def mend_those_of_challenges(apps: Apps, _: object) -> None:
    answers = apps.get_model("inbox", "Notice").objects.filter(code="challenge_answered")
    challenges = apps.get_model("challenges", "Challenge").objects

    def answers_to(challenge: Any) -> Any:
        return answers.filter(player=challenge.player_id, arguments__challenge=str(challenge.pk))

    for challenge in challenges.filter(game__standing="removed"):
        answers_to(challenge).delete()
    for challenge in challenges.filter(game__assisted=True, replies__isnull=False).distinct():
        for notice in answers_to(challenge):
            notice.arguments["sender_assisted"] = True
            notice.save(update_fields=["arguments"])


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0002_made_at"),
        ("inbox", "0001_initial"),
        ("leagues", "0002_club_life"),
        ("play", "0006_refereed"),
        ("races", "0001_initial"),
    ]
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (
            name_the_leagues_of_races,
            delete_those_of_leagues_left,
            mend_those_of_challenges,
        )
    ]
