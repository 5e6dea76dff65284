from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from django.core.exceptions import ValidationError
from pydantic import AfterValidator, Field

from snowberry.coach.shapes import TimeSpent
from snowberry.deals.models import USUAL_CELLS
from snowberry.games.shapes import Cells, Game, Position
from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Instant, Shape
from snowberry.platform.wording import t
from snowberry.players import refused_names
from snowberry.players.models import FormerName
from snowberry.players.names import LONGEST_NAME, is_readable, tidied
from snowberry.races import models
from snowberry.races.models import Pace, State
from snowberry.timetable import LONGEST_TITLE, MOST_DEALS, MOST_MINUTES
from solver.analysis.difficulty import Level


def _readable(text: str) -> str:
    text = tidied(text)
    if text and not is_readable(text):
        raise ValueError(t("A title or a nickname can have visible characters only."))
    return text


def _allowed(nickname: str) -> str:
    try:
        refused_names.check(nickname)
    except ValidationError as error:
        raise ValueError(error.message) from None
    if nickname and FormerName.like(nickname).exists():
        raise ValueError(t("That name is taken, or looks too much like one that is."))
    return nickname


Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(_readable)]
Nickname = Annotated[
    str, Field(max_length=LONGEST_NAME), AfterValidator(_readable), AfterValidator(_allowed)
]
Deals = Annotated[int, Field(ge=1, le=MOST_DEALS)]
Minutes = Annotated[int, Field(ge=1, le=MOST_MINUTES)]


class Joining(Shape):
    nickname: Nickname | None = None
    """What a guest is called in this race. It is marked if an account in the race has that name."""


class RaceSettings(Shape):
    deals: Deals
    minutes: Minutes
    title: Title = ""
    level: Level | None = None
    cells: Cells = USUAL_CELLS
    undo: bool = True

    def stored(self) -> dict[str, Any]:
        """Returns the settings as a race stores them."""
        settings = self.model_dump(include=set(RaceSettings.model_fields), mode="json")
        return settings | {"level": settings["level"] or ""}


class NewRace(Joining, RaceSettings):
    id: UUID | None = None
    """One of the client's own making, with which sending this again is safe."""
    starts_at: Instant | None = None
    """Makes it a tournament, which starts by itself and can be joined late."""
    league: UUID | None = None
    """One that the maker owns. Only its members then see the race."""
    visitors: bool = False
    """On a site for members, lets in anyone who has this race's link."""


class RaceChanges(Shape):
    """What is not named stays. A null `level` is any, and a null `starts_at` is the host's word."""

    deals: Deals | None = None
    minutes: Minutes | None = None
    title: Title | None = None
    level: Level | None = None
    cells: Cells | None = None
    undo: bool | None = None
    visitors: bool | None = None
    starts_at: Instant | None = None

    def stored(self) -> dict[str, Any]:
        """Returns the settings that were named, as a race stores them."""
        named = self.model_fields_set
        settings = self.model_dump(
            include={*RaceSettings.model_fields, "visitors"}, exclude_none=True
        )
        if "level" in named:
            settings["level"] = self.level.value if self.level else ""
        if "starts_at" in named:
            settings["starts_at"] = self.starts_at
        return settings


class Handicap(Shape):
    cells: Cells
    """As many as the race has takes the handicap away."""


class Seeking(Joining):
    pace: Pace | None = None
    """Wait no longer, and race computers at this pace."""


class Pairing(Shape):
    race: UUID | None
    """Null while waiting: ask again in a second. It stays the same until one is done with it."""
    is_under_way: bool
    """Whether it is a race that one entered earlier, and whose cards are dealt by now."""


class Racer(Shape):
    id: int
    """The id of this place in this race. Names can repeat."""
    player: str
    kind: Literal["account", "guest", "computer", "gone"]
    """`gone` is a deleted or banned player."""
    has_profile: bool
    simulated: bool
    is_host: bool
    owns_league: bool
    """Whether it is a race of their own league, from which no host can remove them."""
    cells: int
    rank: int
    """Equal results share one."""
    won: int
    held: int
    """Wins that are held, or were left without a rank. Each counts if it is released."""
    elapsed_ms: int
    """From the shared start to the latest win, and 0 without one."""
    cards_home: int
    """The cards home in all their deals."""
    played: int
    """How many deals they have won or resigned, which is the index of the one they are on."""
    deal_cards: int
    """Cards home in the deal they are on, and 0 between deals."""
    started: bool
    """Whether they have been dealt cards."""
    done: bool
    began_as_guest: bool
    """They signed in after they were dealt cards, so this race does not rate them."""
    rating_change: int | None
    evening_wins: int
    """First places in this race and those that it is a rematch of, once each has finished."""
    evening_points: int
    """One for each rival beaten in those."""


class RaceHeading(Shape):
    id: UUID
    title: str
    state: State
    starts_at: datetime | None
    ends_at: datetime | None
    """The time limit."""
    finished_at: datetime | None
    """Set once the results are stored, which is a few seconds after a time limit."""
    scheduled: bool
    """A tournament: it starts by itself, and can be joined late."""
    public: bool
    league: UUID | None
    deals: int
    minutes: int
    cells: int
    undo: bool
    round: int
    """1, and one more for each rematch."""
    size: int
    """The size of the whole field."""


class Race(RaceHeading):
    level: Level | None
    """Null for any, and whenever someone has fewer than four cells."""
    rated: bool
    """A race with a handicap or a computer is not. Only accounts are rated, against each other."""
    can_join: bool
    visitors: bool
    """Whether its host lets in those who are not members of the site."""
    started: int
    """How many of the field have been dealt cards. A rank is among these."""
    done: int
    """How many of the field are done."""
    can_stop_waiting: bool
    """Whether all who are not done have been away for a minute. Anyone who is can then end it."""
    host: str | None
    rematch: UUID | None
    players: list[Racer]
    """The first 20."""
    you: Racer | None = None
    removed: bool = False
    """Whether the host has removed the caller."""
    owns_league: bool = False
    """Whether it is a race of the caller's own league, in which they can do what a host can."""
    game: Game | None = None
    """The caller's current one, or their last. Null before the start."""


class LiveRace(Race):
    """Sent on connecting and on each change, at most four times a second."""

    type: Literal["race"]


class RacesQuery(PageQuery):
    game: UUID | None = None
    """Only the race that this game of one's own was played in."""


class RaceSummary(RaceHeading):
    rank: int | None
    """One's own, once the results are stored."""
    ranked: int
    """How many have a rank, which those who never came do not."""
    won: int
    rating_change: int | None
    winner: str | None


class Races(Shape):
    results: list[RaceSummary]
    next: str | None


class Racers(Shape):
    results: list[Racer]
    next: str | None


class RaceMove(Shape):
    do: str
    """A move, `undo` or `restart`."""
    at: int
    """In ms since this game was dealt, on the server's clock."""


class RaceReplay(Shape):
    player: str
    game: UUID | None
    """Null for a computer's."""
    deal: str | None
    won: bool
    held: bool
    start: Position
    elapsed_ms: int
    """Until it was won, resigned or out of time."""
    actions: list[RaceMove]
    status: Literal["pending", "done"]
    """The status of the two fields below. While it is pending, ask again."""
    needed: list[int | Literal["lost", "unknown"]]
    """The shortest win found after each count of actions, from 0."""
    losing_seq: int | None
    """How many actions were made once the game was proved lost."""
    time: TimeSpent | None = None
    """For a person's win, once the status is done."""


class NextRace(Shape):
    id: UUID
    title: str
    state: State
    starts_at: datetime | None
    ends_at: datetime | None
    joined: bool = False
    empty: bool = False
    """It is a public tournament that nobody is in."""


def next_race(race: models.Race, now: datetime, joined: bool = False) -> NextRace:
    return NextRace.model_validate(vars(race) | {"state": race.state_at(now), "joined": joined})
