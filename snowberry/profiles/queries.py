"""A profile as one viewer sees it. Only its owner is shown games that are still secret."""

from snowberry.climbs.queries import best_length
from snowberry.climbs.scores import best_ranked
from snowberry.daily.models import first_open_day
from snowberry.daily.shapes import Streak
from snowberry.daily.streaks import streak_of
from snowberry.leagues.models import Champion
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.models import Player
from snowberry.profiles import shapes
from snowberry.profiles.badges import badges_of
from snowberry.profiles.counting import career_of
from snowberry.rankings import ratings
from snowberry.rankings.models import RatingKind
from solver.analysis.difficulty import Level


def player_named(name: str, viewer: Player | None) -> Player:
    """The refusal is the same for one who is hidden, banned, deleted or never was."""
    player = Player.objects.named(name)
    if player and player.is_active and (not player.hidden or _is_close(player, viewer)):
        return player
    raise Refusal(404, "not_found", t("This player keeps their profile private, or is not here."))


def profile_of(player: Player, viewer: Player | None) -> shapes.Profile:
    is_own = viewer == player
    career, is_counting = career_of(player, with_secrets=is_own)
    records = _ratings_of(player)
    rating, puzzle_rating = records.get(RatingKind.PLAY), records.get(RatingKind.PUZZLE)
    streak = streak_of(player.pk).current if is_own else career.days_won.length_on(first_open_day())
    is_rival = viewer and not (is_own or viewer.is_guest)
    return shapes.Profile(
        name=player.name,
        simulated=player.simulated,
        hidden=player.hidden,
        joined=player.date_joined.date(),
        rating=rating,
        puzzle_rating=puzzle_rating,
        best_climb=best_length(player),
        played=career.played,
        won=career.won,
        perfect_games=career.perfect,
        daily_streak=Streak(current=streak, best=career.days_won.best),
        podiums=shapes.Podiums.of(career.podiums),
        race_podiums=shapes.Podiums.of(career.race_podiums),
        levels=[career.levels.get(level) or shapes.LevelRecord(level=level) for level in Level],
        badges=badges_of(
            career,
            rating=rating,
            puzzle_rating=puzzle_rating,
            ranked_climb=best_ranked(player),
            is_champion=Champion.objects.filter(player=player).exists(),
        ),
        ornaments=sorted(career.months_completed, reverse=True),
        head_to_head=_head_to_head(viewer, player) if viewer and is_rival else None,
        counting=is_counting,
    )


def _is_close(player: Player, viewer: Player | None) -> bool:
    """Says whether the viewer is the player, or a league mate."""
    if viewer is None or viewer == player:
        return viewer is not None
    return player.memberships.filter(league__in=viewer.memberships.values("league")).exists()


def _ratings_of(player: Player) -> dict[str, shapes.RatingRecord]:
    return {
        rating.kind: shapes.RatingRecord(
            **ratings.as_rating(rating.skill).model_dump(),
            results=rating.results,
            best=rating.best,
            history=ratings.history_of(player, RatingKind(rating.kind)),
        )
        for rating in player.ratings.all()
    }


def _head_to_head(viewer: Player, player: Player) -> shapes.HeadToHead:
    pairs = ratings.shares_beside(viewer, player)
    return shapes.HeadToHead(
        ahead=sum(own > other for own, other in pairs),
        behind=sum(own < other for own, other in pairs),
        tied=sum(own == other for own, other in pairs),
    )
