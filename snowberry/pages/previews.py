"""What a chat shows for a link. It is the same whoever asks, only reads, and names no deal."""

import contextlib
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.core.validators import slug_re
from django.utils import dateformat, timezone

from snowberry.challenges.queries import challenge_named
from snowberry.deals.models import USUAL_CELLS
from snowberry.membership.queries import invited_to
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import clock_text, counted
from snowberry.races.queries import race_named


class Picture(NamedTuple):
    """One of those in scripts/link-pictures.html."""

    path: str
    alt: str


class Preview(NamedTuple):
    title: str
    description: str
    picture: Picture


_SITE = Picture("previews/site.jpg", "Playing cards on a blanket, by the fire in a log cabin")
_INVITATION = Picture("previews/invitation.jpg", "Five court cards, gathered on a blanket")
_CHALLENGE = Picture("previews/challenge.jpg", "Two kings, with a stopwatch between them")
_RACE = Picture("previews/race.jpg", "Three jacks, racing to a finish line")

PLAIN = Preview(
    "Snowberry Cabin Solitaire",
    "A daily FreeCell deal, a live leaderboard, and a coach that shows where a game turned.",
    _SITE,
)


def preview_of(route: str, parts: Mapping[str, str]) -> Preview:
    """`route` is a name in routes.json. A link that leads nowhere is like any other page."""
    with contextlib.suppress(Refusal):
        if route == "join" and slug_re.match(parts["token"]):
            return _of_invitation(parts["token"])
        if route == "challenge" and (key := _uuid(parts["id"])):
            return _of_challenge(key)
        if route in ("race", "raceWatch", "raceCompare") and (key := _uuid(parts["id"])):
            return _of_race(key)
    return PLAIN


def _of_invitation(token: str) -> Preview:
    description = "You are invited to a private FreeCell league: one deal a day, the same for all."
    return Preview(f"Join {invited_to(token).name}", description, _INVITATION)


def _of_challenge(challenge_id: UUID) -> Preview:
    game = challenge_named(challenge_id).game
    sender = game.player
    name = f"{sender.name} (simulated)" if sender.simulated else sender.name
    title = "A FreeCell challenge" if sender.hidden or sender.is_guest else f"{name} challenges you"
    result = [
        f"Won in {clock_text(game.elapsed_ms)} and {counted(game.moves, 'move')}",
        *_cells(game.deal.cells),
        *(["with help"] if game.assisted else []),
    ]
    return Preview(title, f"{', '.join(result)}. Can you beat that on the same deal?", _CHALLENGE)


def _of_race(race_id: UUID) -> Preview:
    race = race_named(race_id)
    kind = "tournament" if race.scheduled else "race"
    if race.is_for_league:  # The link alone does not open it, so it tells nothing either.
        return Preview(f"A league’s FreeCell {kind}", "Its members can sign in to see it.", _RACE)
    terms = [
        f"{counted(race.deals, 'deal')} in {counted(race.minutes, 'minute')}",
        *_cells(race.cells),
        *([] if race.undo else ["without undo"]),
    ]
    now = timezone.now()
    if race.state_at(now) == "finished":
        call = "See the results."
    elif race.scheduled and race.starts_at:  # A chat keeps this, so it never says "tomorrow".
        call = f"From {dateformat.format(race.starts_at, 'l j F, H:i')} UTC."
    else:
        call = "Join in, with or without an account." if race.is_open_at(now) else "Watch it live."
    return Preview(race.title or f"A FreeCell {kind}", f"{', '.join(terms)}. {call}", _RACE)


def _cells(cells: int) -> list[str]:
    return [] if cells == USUAL_CELLS else [f"with {counted(cells, 'cell')}"]


def _uuid(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None
