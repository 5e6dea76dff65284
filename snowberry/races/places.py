"""The order of a race: most deals won, then the least time, then the most cards home."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any
from uuid import UUID

from django.db.models import F, FilteredRelation, Q

from game.cards import DECK
from snowberry.play.ways import Places
from snowberry.races.models import DONE, Race, Who
from snowberry.races.queries import field_of

_MS = timedelta(milliseconds=1)


@dataclass(slots=True)
class Place:
    """An entry as it stands. A crowd's are read several times a second, too often for models."""

    id: int
    player_id: int | None
    nickname: str
    pace: str
    cells: int | None
    is_host: bool
    played: int
    won: int
    held: int
    elapsed_ms: int
    cards_home: int
    done: bool
    began_as_guest: bool
    username: str | None
    is_guest: bool | None
    is_active: bool | None
    hidden: bool | None
    simulated: bool | None
    game_id: UUID | None
    """The game of the deal that it is on, once that is dealt."""
    seq: int | None
    deal_cards: int = 0
    moves_at: datetime | None = None
    """When a computer next sends a card home."""
    rank: int = 1

    @property
    def started(self) -> bool:
        return bool(self.played or self.game_id or self.pace)

    @property
    def result(self) -> tuple[int, int, int, bool]:
        """Lower is better."""
        return -self.won, self.elapsed_ms, -self.cards_home, not self.started

    @property
    def who(self) -> Who:
        return Who(
            self.nickname, self.pace, self.username, self.is_guest, self.is_active, self.hidden
        )


_COLUMNS = (
    *("pk", "player", "nickname", "pace", "cells", "is_host", "played", "won", "held"),
    *("elapsed_ms", "cards_home", "done", "began_as_guest", "player__username"),
    *("player__is_guest", "player__is_active", "player__hidden", "player__simulated"),
    *("leg__game", "leg__game__seq"),
)


def places_in(race: Race, now: datetime, **only: Any) -> list[Place]:
    """Returns the best first. `only` filters the entries, and ranks are then among those."""
    current = FilteredRelation("legs", condition=Q(legs__index=F("played")))
    entries = field_of(race).filter(**only).annotate(leg=current, done=Q(status__in=DONE))
    places = []
    for *columns, home in entries.values_list(*_COLUMNS, "leg__game__position__home"):
        places.append(place := Place(*columns))
        place.deal_cards = sum(home.values()) if home else 0
    if race.starts_at and (computers := {each.id: each for each in places if each.pace}):
        for key, script in field_of(race).filter(pk__in=computers).values_list("pk", "script"):
            _follow(computers[key], script, race, now)
    for place in places:
        place.cards_home += place.deal_cards
    places.sort(key=lambda place: (place.result, place.id))
    for ahead, (before, place) in enumerate(pairwise(places), start=1):
        place.rank = before.rank if place.result == before.result else ahead + 1
    return places


def ms_run(race: Race, now: datetime) -> int:
    """Reads a computer's clock. It plays on when the people are done, or resigning could win."""
    starts_at, ends_at = race.span
    return ((ends_at if race.finished_at else min(now, ends_at)) - starts_at) // _MS


def _follow(computer: Place, script: list[list[Any]], race: Race, now: datetime) -> None:
    until = ms_run(race, now)
    for moves in script:
        for ms, _, cards in moves:
            if ms <= until:
                computer.deal_cards = cards
            elif cards != computer.deal_cards:
                computer.moves_at = race.span[0] + ms * _MS
                return
        is_won = computer.deal_cards == len(DECK)
        computer.played += 1
        computer.won += is_won
        computer.elapsed_ms = moves[-1][0] if is_won else computer.elapsed_ms
        computer.cards_home += computer.deal_cards
        computer.deal_cards = 0
    computer.done = computer.played == race.deals


def is_rated(places: list[Place]) -> bool:
    return not any(place.pace or place.cells is not None for place in places)


def for_rating(places: Iterable[Place]) -> Places:
    """Gives each result as one number, which unlike a rank does not change with anyone else's.

    A guest could sign in only when winning, and a held win may not stand, so neither is rated.
    """
    return {
        each.player_id: None
        if each.held
        else (-each.won << 48) + (each.elapsed_ms << 16) - each.cards_home
        for each in places
        if each.player_id and each.started and not (each.is_guest or each.began_as_guest)
    }
