"""Reading players' ratings, and rating a try at a puzzle.

An event is whatever is rated once, named by its way to play and its key: `daily 2027-03-24`.
"""

from collections.abc import Collection
from datetime import datetime

from snowberry.platform.sql import select
from snowberry.platform.transactions import in_index_order
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings import shapes
from snowberry.rankings.models import Rating, RatingChange, RatingKind
from snowberry.rankings.skill import Skill, after

HISTORY_LENGTH = 100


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
    latest = player.rating_changes.filter(kind=kind).order_by("-turn", "-id")[:HISTORY_LENGTH]
    return [as_change(change) for change in latest][::-1]


def latest_change(player: Player) -> shapes.RatingChange | None:
    """Returns the latest change to the rating from play."""
    latest = "WHERE player_id = %s AND kind = %s ORDER BY turn DESC, id DESC LIMIT 1"
    found = select(RatingChange, latest, [player.pk, RatingKind.PLAY.value])
    return next(map(as_change, found), None)


@in_index_order()
def shares_beside(player: Player, other: Player) -> list[tuple[float, float]]:
    """Returns both players' shares, in each of the first one's latest events that had them both."""
    latest = player.rating_changes.filter(kind=RatingKind.PLAY).order_by("-turn", "-id")[
        :HISTORY_LENGTH
    ]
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
    own = player.ratings.filter(kind=RatingKind.PUZZLE)
    rating = own.first() or Rating(
        player=player, kind=RatingKind.PUZZLE, results=0, **Skill()._asdict()
    )
    old = rating.skill
    new = after(old, puzzle, float(solved))
    rating.mu, rating.sigma = new
    rating.results, rating.best = rating.results + 1, new.best_with(rating.best)
    rating.save()
    player.rating_changes.create(
        kind=RatingKind.PUZZLE,
        event=event,
        at=at,
        before=old.rounded,
        after=new.rounded,
        provisional=new.is_provisional,
        share=float(solved),
    )
    return after(puzzle, old, float(not solved))


def hand_over(guest: Player, player: Player) -> None:
    """Two ratings cannot be added up, so an account that has one of a kind keeps its own."""
    kept = list(player.ratings.values_list("kind", flat=True))
    guest.ratings.exclude(kind__in=kept).update(player=player)
    guest.rating_changes.exclude(kind__in=kept).update(player=player)
