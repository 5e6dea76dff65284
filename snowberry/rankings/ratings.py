"""Reading and changing players' ratings.

An event is whatever is rated once, named by its way to play and its key: `daily 2027-03-24`.
"""

from collections.abc import Collection, Mapping
from datetime import datetime

from snowberry.platform.sql import execute, insert_copies, select
from snowberry.platform.transactions import in_index_order
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings import shapes
from snowberry.rankings.models import Rating, RatingChange, RatingKind
from snowberry.rankings.skill import Skill, after

HISTORY_LENGTH = 100
# Through the ORM, storing a large day took longer than working it out.
_STORE = """
    INSERT INTO rankings_rating AS old (player_id, kind, mu, sigma, best, results) VALUES {}
    ON CONFLICT (player_id, kind) DO UPDATE SET
        mu = excluded.mu, sigma = excluded.sigma, results = old.results + 1,
        best = CASE WHEN old.best IS NULL OR excluded.best > old.best
            THEN excluded.best ELSE old.best END
"""


def skill_of(player: Player, kind: RatingKind) -> Skill:
    return skills_of([player.pk], kind)[player.pk]


def skills_of(player_ids: Collection[int], kind: RatingKind) -> dict[int, Skill]:
    rows = Rating.objects.filter(player__in=player_ids, kind=kind)
    found = {key: Skill(mu, sigma) for key, mu, sigma in rows.values_list("player", "mu", "sigma")}
    return {key: found.get(key, Skill()) for key in player_ids}


def as_rating(skill: Skill) -> shapes.Rating:
    return shapes.Rating(value=skill.rounded, provisional=skill.is_provisional)


@in_index_order()
def history_of(player: Player, kind: RatingKind) -> list[shapes.RatingChange]:
    """Returns the latest changes, oldest first."""
    latest = player.rating_changes.filter(kind=kind).order_by("-id")[:HISTORY_LENGTH]
    return [as_change(change) for change in latest][::-1]


def latest_change(player: Player) -> shapes.RatingChange | None:
    """Returns the latest change to the rating from play."""
    latest = "WHERE player_id = %s AND kind = %s ORDER BY id DESC LIMIT 1"
    found = select(RatingChange, latest, [player.pk, RatingKind.PLAY.value])
    return next(map(as_change, found), None)


@in_index_order()
def shares_beside(player: Player, other: Player) -> list[tuple[float, float]]:
    """Returns both players' shares, in each of the first one's latest events that had them both."""
    latest = player.rating_changes.filter(kind=RatingKind.PLAY).order_by("-id")[:HISTORY_LENGTH]
    own = dict(latest.values_list("event", "share"))
    others = other.rating_changes.filter(event__in=own).values_list("event", "share")
    return [(own[event], share) for event, share in others]


def changes_in(event: str, player_ids: Collection[int]) -> dict[int, shapes.RatingChange]:
    """Returns the change of each of those players who has been rated for the event."""
    changes = RatingChange.objects.filter(event=event, player__in=player_ids)
    return {change.player_id: as_change(change) for change in changes}


def as_change(row: RatingChange) -> shapes.RatingChange:
    return shapes.RatingChange(
        value=row.after, provisional=row.provisional, change=row.after - row.before, at=row.at
    )


def rate_puzzle(
    player: LockedPlayer, event: str, puzzle: Skill, *, solved: bool, at: datetime
) -> Skill:
    """Returns the puzzle's new skill, which is the caller's to store."""
    if player.rating_changes.filter(event=event).exists():
        return puzzle
    solver = skill_of(player, RatingKind.PUZZLE)
    record(RatingKind.PUZZLE, event, at, {player.pk: (puzzle, float(solved))})
    return after(puzzle, solver, float(not solved))


def record(
    kind: RatingKind, event: str, at: datetime, met: Mapping[int, tuple[Skill, float]]
) -> None:
    """`met` has each locked player's opponent, and their share of a win against it."""
    if not met:
        return
    olds = skills_of(met, kind).values()
    news = [after(old, *result) for old, result in zip(olds, met.values(), strict=True)]
    rows = [
        (player_id, kind.value, *new, None if new.is_provisional else new.rounded)
        for player_id, new in zip(met, news, strict=True)
    ]
    blanks = ", ".join(["(%s, %s, %s, %s, %s, 1)"] * len(rows))
    execute(_STORE.format(blanks), [value for row in rows for value in row])
    insert_copies(
        RatingChange(kind=kind, event=event, at=at),
        player_id=list(met),
        before=[old.rounded for old in olds],
        after=[new.rounded for new in news],
        provisional=[new.is_provisional for new in news],
        share=[share for _, share in met.values()],
    )


def hand_over(guest: Player, player: Player) -> None:
    """Two ratings cannot be added up, so an account that has one of a kind keeps its own."""
    kept = list(player.ratings.values_list("kind", flat=True))
    guest.ratings.exclude(kind__in=kept).update(player=player)
    guest.rating_changes.exclude(kind__in=kept).update(player=player)
