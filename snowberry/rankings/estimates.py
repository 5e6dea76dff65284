"""Storing what an event made of its players' ratings, for the first time or in place of before.

It is plain SQL, since through the ORM storing a large day took longer than working it out.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import Sum

from snowberry.platform.sql import execute, fetch
from snowberry.players.locks import lock_players
from snowberry.players.models import Player
from snowberry.rankings.models import Estimate, RatedEvent, Rating, RatingChange, RatingKind
from snowberry.rankings.skill import Skill, after, limited

_PLAYERS_A_READ = 5000
_LATEST = """
    FROM (VALUES {}) AS ids JOIN rankings_estimate ON player_id = ids.column1 AND turn = (
        SELECT max(turn) FROM rankings_estimate WHERE player_id = ids.column1 AND turn < %s
    )
"""
_BEFORE = f"SELECT player_id, mu, sigma, results, best {_LATEST}"
_STORE_ESTIMATES = """
    INSERT INTO rankings_estimate (player_id, turn, mu, sigma, results, best, gain) VALUES {}
    ON CONFLICT (player_id, turn) DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma,
        results = excluded.results, best = excluded.best, gain = excluded.gain
"""
_STORE_CHANGES = f"""
    INSERT INTO rankings_ratingchange
        (kind, event, turn, at, player_id, before, after, provisional, share)
    SELECT '{RatingKind.PLAY}', name, id, at, listed.*
    FROM (VALUES {{}}) AS listed, rankings_ratedevent WHERE id = %s
    ON CONFLICT (player_id, event) DO UPDATE SET before = excluded.before, after = excluded.after,
        provisional = excluded.provisional, share = excluded.share
"""
# Without its WHERE, SQLite would take ON CONFLICT for a part of the join.
_STORE_RATINGS = f"""
    INSERT INTO rankings_rating (kind, player_id, mu, sigma, results, best)
    SELECT '{RatingKind.PLAY}', player_id, mu, sigma, results, best {_LATEST} WHERE true
    ON CONFLICT (player_id, kind) DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma,
        results = excluded.results, best = excluded.best
"""
_AFTER_ALL_TURNS = 2**62


class Record(NamedTuple):
    """A player's rating at one moment. `Record()` is a newcomer's."""

    skill: Skill = Skill()
    results: int = 0
    best: int | None = None


def before(event: RatedEvent, player_ids: Sequence[int]) -> Iterator[Record]:
    """Returns the rating with which each player came to the event."""
    for first in range(0, len(player_ids), _PLAYERS_A_READ):
        some = player_ids[first : first + _PLAYERS_A_READ]
        rows = fetch(_BEFORE.format(_blanks(len(some), 1)), [*some, event.pk])
        found = {key: Record(Skill(mu, sigma), *rest) for key, mu, sigma, *rest in rows}
        yield from (found.get(key, Record()) for key in some)


def rate(event: RatedEvent, entries: Sequence[Sequence[Any]]) -> None:
    """Rates a batch's players. It takes their locks itself."""
    met = {key: result for key, *result in entries if result}
    accounts = _lock_accounts([key for key, *_ in entries])
    gains = _gains_in_the_same_field(event, met) if event.field else {}
    estimates, changes = [], []
    for (key, (share, *rest)), old in zip(met.items(), before(event, list(met)), strict=True):
        new = after(old.skill, Skill(*rest), share)
        if event.field:
            new = limited(old.skill, new, gains.get(key, 0))
        gain = new.rounded - old.skill.rounded
        estimates.append((key, event.pk, *new, old.results + 1, new.best_with(old.best), gain))
        if key in accounts:
            changes.append((key, old.skill.rounded, new.rounded, new.is_provisional, share))
    _write(_STORE_ESTIMATES, estimates)
    _write(_STORE_CHANGES, changes, event.pk)
    if left_out := [key for key, *result in entries if not result]:
        _take_back(event, left_out)
    _write(_STORE_RATINGS, [(key,) for key in sorted(accounts)], _AFTER_ALL_TURNS)


def _lock_accounts(player_ids: Collection[int]) -> set[int]:
    """Returns those that have not been deleted. A ban may be lifted, so it stops no correction."""
    active: set[int] = set(lock_players(player_ids))
    rest = Player.objects.filter(pk__in=set(player_ids) - active, is_guest=False)
    return active.union(rest.values_list("pk", flat=True))


def _gains_in_the_same_field(event: RatedEvent, player_ids: Collection[int]) -> dict[int, int]:
    earlier = RatedEvent.objects.filter(field=event.field, pk__lt=event.pk).values("pk")
    own = Estimate.objects.filter(player_id__in=player_ids, turn__in=earlier)
    return dict(own.values_list("player_id").annotate(Sum("gain")))


def _take_back(event: RatedEvent, player_ids: Collection[int]) -> None:
    """Their ratings are then stored afresh, if any other event has given them one."""
    Estimate.objects.filter(player_id__in=player_ids, turn=event.pk).delete()
    RatingChange.objects.filter(player__in=player_ids, event=event.name).delete()
    Rating.objects.filter(player__in=player_ids, kind=RatingKind.PLAY).delete()


def _write(statement: str, rows: Sequence[Sequence[Any]], *last: int) -> None:
    if rows:
        values = [value for row in rows for value in row]
        execute(statement.format(_blanks(len(rows), len(rows[0]))), [*values, *last])


def _blanks(rows: int, columns: int) -> str:
    return ", ".join([f"({', '.join(['%s'] * columns)})"] * rows)
