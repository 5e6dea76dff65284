"""A badge follows from the player's own results, and from the honours that were stored for them."""

from snowberry.profiles.career import Career
from snowberry.profiles.shapes import Badge, Feat, RatingRecord

SWIFT_MS = 120_000
STRONG = 1800


def badges_of(
    career: Career,
    *,
    rating: RatingRecord | None,
    puzzle_rating: RatingRecord | None,
    ranked_climb: int,
    is_champion: bool,
) -> list[Badge]:
    fastest = career.fastest_daily_ms
    feats: dict[Feat, tuple[int, int]] = {
        "first_win": (career.clean_wins, 1),
        "hundred_wins": (career.clean_wins, 100),
        "expert": (career.clean_expert, 1),
        "no_undo": (career.clean_hard_without_undo, 1),
        "two_cells": (career.clean_with_two_cells, 1),
        "perfect": (career.clean_perfect, 1),
        "swift": (fastest is not None and fastest < SWIFT_MS, 1),
        "week": (career.days_ranked.best, 7),
        "month": (career.days_ranked.best, 30),
        "first_place": (career.contests_won, 1),
        "race": (career.races_won_against_two, 1),
        "champion": (is_champion, 1),
        "climb": (ranked_climb, 10),
        "rating": (_best(rating), STRONG),
        "puzzle_rating": (_best(puzzle_rating), STRONG),
    }
    return [
        Badge(code=code, earned=reached >= goal, reached=min(int(reached), goal), goal=goal)
        for code, (reached, goal) in feats.items()
    ]


def _best(rating: RatingRecord | None) -> int:
    return max(rating.best or 0, 0) if rating else 0
