"""A race as its players and spectators are told it: counts, and never a rival's moves."""

from collections.abc import Collection
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, Sum
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS, Deal
from snowberry.games import shapes as play
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races import dealing, entering, finishing, presence, queries, shapes
from snowberry.races.models import Entry, Leg, Race
from snowberry.races.standings import Place, is_rated, places_in
from snowberry.rankings.ratings import changes_in

SHOWN = 20
"""Of the field, so that an answer's size does not grow with it."""


class RaceReading:
    """A race as it stands. Reading is what moves a race on, so it needs no worker."""

    def __init__(self, race_id: UUID, present: Collection[int] = ()) -> None:
        """The players who are `present` are dealt any cards that are due to them."""
        self.now = now = timezone.now()
        race = queries.race_named(race_id)
        presence.note(race, present, now)
        if finishing.finish_if_over(race, now) or _stop_waiting_unasked(race, present, now):
            race = queries.race_named(race_id)
        self.race, self.places = race, places_in(race, now)
        if dealing.deal_to(race, (each for each in self.places if each.player_id in present), now):
            self.places = places_in(race, now)
        self.by_player = {each.player_id: each for each in self.places if each.player_id}
        league = queries.league_of(race)
        self.league_owner_id = league.owner_id if league else None
        self._evening = _evening_so_far(race)
        self._rated = changes_in(race.event, self.by_player.keys()) if race.finished_at else {}

    def racer(self, place: Place) -> shapes.Racer:
        wins, points = self._evening.get(place.player_id or place.nickname, (0, 0))
        who, rated = place.who, self._rated.get(place.player_id or 0)
        return shapes.Racer(
            id=place.id,
            player=who.name_in(self.race),
            kind=who.kind,
            has_profile=who.kind == "account" and not place.hidden,
            simulated=bool(place.simulated),
            is_host=place.is_host,
            owns_league=place.player_id is not None and place.player_id == self.league_owner_id,
            cells=self.race.cells if place.cells is None else place.cells,
            rank=place.rank,
            won=place.won,
            held=place.held,
            elapsed_ms=place.elapsed_ms,
            cards_home=place.cards_home,
            played=place.played,
            deal_cards=place.deal_cards,
            started=place.started,
            done=place.done,
            began_as_guest=place.began_as_guest,
            rating_change=rated.change if rated else None,
            evening_wins=wins,
            evening_points=points,
        )

    def for_everyone(self) -> dict[str, Any]:
        race, places = self.race, self.places
        has_level = race.cells == USUAL_CELLS and all(each.cells is None for each in places)
        rematch = getattr(race, "rematch", None)
        return heading(race, self.now, len(places)) | {
            "level": race.level if race.level and has_level else None,
            "rated": is_rated(places),
            "can_join": race.is_open_at(self.now),
            "started": sum(each.started for each in places),
            "done": sum(each.done for each in places),
            "can_stop_waiting": any(each.done for each in places)
            and presence.have_the_rest_gone(race, self.now),
            "host": next((each.who.name_in(race) for each in places if each.is_host), None),
            "rematch": rematch.pk if rematch else None,
            "players": list(map(self.racer, places[:SHOWN])),
        }

    def removed(self) -> set[int]:
        by_the_host = self.race.entries.filter(removed=True, has_left=False)
        return set(by_the_host.values_list("player", flat=True))

    def games_of(self, places: Collection[Place]) -> dict[int, Game]:
        """By player: the game that each is on, or else their last."""
        wanted = {each.game_id for each in places if each.game_id}
        if between := [each.id for each in places if each.played and not each.game_id]:
            legs = Leg.objects.filter(entry__in=between).order_by("index")
            wanted.update(dict(legs.values_list("entry", "game")).values())
        found = {game.player_id: game for game in Game.objects.filter(pk__in=wanted)}
        # A crowd shares a few deals, and its names are known. Joining them triples the time.
        deals = Deal.objects.in_bulk({game.deal_id for game in found.values()})
        for place in places:
            if game := found.get(place.player_id or 0):
                game.deal = deals[game.deal_id]
                game.player = Player(
                    game.player_id, username=place.username or "", is_guest=bool(place.is_guest)
                )
        return found


def heading(race: Race, now: datetime, size: int) -> dict[str, Any]:
    return vars(race) | {"state": race.state_at(now), "size": size, "level": race.level or None}


def shown(race_id: UUID, viewer: Player | None) -> shapes.Race:
    reading = RaceReading(race_id, [viewer.pk] if viewer else [])
    answer = shapes.Race(**reading.for_everyone())
    if viewer and (place := reading.by_player.get(viewer.pk)):
        game = reading.games_of([place]).get(viewer.pk)
        answer.you, answer.game = reading.racer(place), play.game(game) if game else None
        if place.is_host:
            entering.note_host(reading.race, reading.now)
    elif viewer:
        answer.removed = viewer.pk in reading.removed()
    answer.owns_league = viewer is not None and viewer.pk == reading.league_owner_id
    return answer


def _stop_waiting_unasked(race: Race, present: Collection[int], now: datetime) -> bool:
    """Friends decide how long to wait for each other. In Race now, the site does."""
    if race.scheduled or not race.public or race.state_at(now) != "running":
        return False
    is_anyone_waiting = race.entries.filter(player__in=present, done=True).exists()
    return is_anyone_waiting and finishing.finish_without_the_rest(race, now)


def _evening_so_far(race: Race) -> dict[int | str, tuple[int, int]]:
    """First places and rivals beaten, by player, or by name for a computer."""
    if race.round == 1 and not race.finished_at:
        return {}
    results = Entry.objects.filter(race__evening=race.evening, race__round__lte=race.round)
    totals = results.values_list("player", "nickname").annotate(
        wins=Count("pk", filter=Q(rank=1, beaten__gt=0)), points=Sum("beaten")
    )
    evening: dict[int | str, tuple[int, int]] = {}
    for player_id, nickname, wins, points in totals:
        if who := player_id or nickname:  # A guest may have raced under several names.
            wins_before, points_before = evening.get(who, (0, 0))
            evening[who] = wins_before + wins, points_before + points
    return evening
