"""A race as its players and spectators are told it: counts, and never a rival's moves."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Count, Q, Sum

from snowberry.deals.models import USUAL_CELLS, Deal
from snowberry.games import shapes as play
from snowberry.membership.queries import find_league
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.races import presence, shapes
from snowberry.races.models import Entry, EntryStatus, Leg, Race
from snowberry.races.places import Place, is_rated, places_in
from snowberry.rankings.ratings import changes_in

LISTED = 20
"""Only so many of the field are listed, so that an answer's size does not grow with it."""


class RaceReading:
    """A race as it stands. It changes nothing: `advancing.advance` moves a race on."""

    def __init__(self, race: Race, now: datetime) -> None:
        self.race, self.now, self.places = race, now, places_in(race, now)
        self.by_player = {each.player_id: each for each in self.places if each.player_id}
        league = find_league(race.league_id)
        self.league_owner_id = league.acting_owner_id if league else None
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
        rematch = getattr(race, "rematch", None) if race.finished_at else None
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
            "players": list(map(self.racer, places[:LISTED])),
        }

    def for_viewer(self, viewer: Player | None) -> shapes.Race:
        answer = shapes.Race(**self.for_everyone())
        if viewer and (place := self.by_player.get(viewer.pk)):
            game = self.games_of([place]).get(viewer.pk)
            answer.you, answer.game = self.racer(place), play.game(game) if game else None
        elif viewer:
            answer.removed = viewer.pk in self.removed_ids()
        answer.owns_league = viewer is not None and viewer.pk == self.league_owner_id
        return answer

    def removed_ids(self) -> set[int]:
        removed = self.race.entries.filter(status=EntryStatus.REMOVED)
        return set(removed.values_list("player", flat=True))

    def games_of(self, places: Collection[Place]) -> dict[int, Game]:
        """Returns the game that each player is on, or else their last."""
        wanted = {each.game_id for each in places if each.game_id}
        if between := [each.id for each in places if each.played and not each.game_id]:
            legs = Leg.objects.filter(entry__in=between).order_by("index")
            wanted.update(dict(legs.values_list("entry", "game")).values())
        if not wanted:
            return {}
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
    return vars(race) | {
        "state": race.state_at(now),
        "size": size,
        "level": race.level or None,
        "league": race.league_id or race.former_league,
    }


def _evening_so_far(race: Race) -> dict[int | str, tuple[int, int]]:
    """Returns first places and rivals beaten, by player, or by a computer's number."""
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
