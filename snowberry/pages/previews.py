"""What a chat shows for a link. It is the same whoever asks, only reads, and names no deal."""

import contextlib
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.core.validators import slug_re
from django.utils import dateformat, timezone

from snowberry.challenges.queries import challenge_named
from snowberry.deals.models import USUAL_CELLS
from snowberry.membership.invitations import invitation_with
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import Phrase, clock_text, move_count, phrase, sentences, t
from snowberry.players.models import Player
from snowberry.races.queries import race_named


class Picture(NamedTuple):
    """A picture that is drawn in scripts/link-pictures.html."""

    path: str
    alt: Phrase


class Preview(NamedTuple):
    title: str
    description: str
    picture: Picture

    @property
    def alt(self) -> str:
        return t(self.picture.alt)


_SITE = Picture(
    "previews/site.jpg", phrase("Playing cards on a blanket, by the fire in a log cabin")
)
_INVITATION = Picture("previews/invitation.jpg", phrase("Five court cards, gathered on a blanket"))
_CHALLENGE = Picture("previews/challenge.jpg", phrase("Two kings, with a stopwatch between them"))
_RACE = Picture("previews/race.jpg", phrase("Three jacks, racing to a finish line"))

_WINS = {
    (False, False): phrase("Won in {time} and {moves}."),
    (False, True): phrase("Won in {time} and {moves}, with help."),
    (True, False): phrase("Won in {time} and {moves}, with {cells}."),
    (True, True): phrase("Won in {time} and {moves}, with {cells}, with help."),
}
"""The keys say whether the game had fewer cells, and whether it had help."""
_RACE_SETTINGS = {
    (False, True): phrase("{deals} in {minutes}."),
    (False, False): phrase("{deals} in {minutes}, without undo."),
    (True, True): phrase("{deals} in {minutes}, with {cells}."),
    (True, False): phrase("{deals} in {minutes}, with {cells}, without undo."),
}
"""The keys say whether the race has fewer cells, and whether it allows undo."""


def plain_preview() -> Preview:
    description = t(
        "A daily FreeCell deal, a live leaderboard, and a coach that shows where a game turned."
    )
    return Preview("Snowberry Cabin Solitaire", description, _SITE)


def preview_of(route: str, parts: Mapping[str, str]) -> Preview:
    """`route` is a name in routes.json. A link that leads nowhere is like any other page."""
    with contextlib.suppress(Refusal):
        if route == "join" and slug_re.match(parts["token"]):
            return _of_invitation(parts["token"])
        if route == "challenge" and (key := _uuid(parts["id"])):
            return _of_challenge(key)
        if route in ("race", "raceWatch", "raceCompare") and (key := _uuid(parts["id"])):
            return _of_race(key)
    return plain_preview()


def _of_invitation(token: str) -> Preview:
    league, _, sender = invitation_with(token)
    name = _public_name(sender) if sender else None
    if league.is_pair:
        title = (
            t("{name} invites you to the daily FreeCell", name=name)
            if name
            else t("An invitation to the daily FreeCell")
        )
        about = t("Play the same deal each day, and see each other’s times.")
        return Preview(title, about, _INVITATION)
    title = (
        t("{name} invites you to {league}", name=name, league=league.name)
        if name
        else t("Join {league}", league=league.name)
    )
    about = t("You are invited to a private FreeCell league: one deal a day, the same for all.")
    return Preview(title, about, _INVITATION)


def _public_name(player: Player) -> str | None:
    """A chat keeps what it is shown, so a hidden player is not named to it."""
    if player.hidden or player.is_guest:
        return None
    return t("{name} (simulated)", name=player.name) if player.simulated else player.name


def _of_challenge(challenge_id: UUID) -> Preview:
    game = challenge_named(challenge_id).game
    name, cells = _public_name(game.player), game.deal.cells
    title = t("{name} challenges you", name=name) if name else t("A FreeCell challenge")
    won = t(
        _WINS[cells != USUAL_CELLS, game.assisted],
        time=clock_text(game.elapsed_ms),
        moves=move_count(game.moves),
        cells=_cell_count(cells),
    )
    return Preview(title, sentences(won, t("Can you beat that on the same deal?")), _CHALLENGE)


def _of_race(race_id: UUID) -> Preview:
    race = race_named(race_id)
    if race.is_for_league:  # The link alone does not open it, so it tells nothing either.
        title = (
            t("A league’s FreeCell tournament") if race.scheduled else t("A league’s FreeCell race")
        )
        return Preview(title, t("Its members can sign in to see it."), _RACE)
    settings = t(
        _RACE_SETTINGS[race.cells != USUAL_CELLS, race.undo],
        deals=phrase(("{count} deal", "{count} deals"), count=race.deals),
        minutes=phrase(("{count} minute", "{count} minutes"), count=race.minutes),
        cells=_cell_count(race.cells),
    )
    now = timezone.now()
    if race.state_at(now) == "finished":
        call = t("See the results.")
    elif race.scheduled and race.starts_at:  # A chat keeps this, so it never says "tomorrow".
        start = dateformat.format(race.starts_at, t("l j F, H:i", context="Django date format"))
        call = t("From {start} UTC.", start=start)
    elif race.is_open_at(now):
        call = t("Join in, with or without an account.")
    else:
        call = t("Watch it live.")
    title = t("A FreeCell tournament") if race.scheduled else t("A FreeCell race")
    return Preview(race.title or title, sentences(settings, call), _RACE)


def _cell_count(count: int) -> Phrase:
    return phrase(("{count} cell", "{count} cells"), count=count)


def _uuid(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None
