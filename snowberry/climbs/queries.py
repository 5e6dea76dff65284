from collections.abc import Iterator
from uuid import UUID

from django.db.models import F, OuterRef, QuerySet, Subquery

from snowberry.climbs import shapes
from snowberry.climbs.models import FIRST_RUNGS, Climb, Rung
from snowberry.games import shapes as play
from snowberry.platform.api.errors import not_found
from snowberry.platform.api.paging import each_of
from snowberry.platform.sql import select
from snowberry.platform.wording import phrase
from snowberry.play.models import SET_ASIDE
from snowberry.players.models import Player

MOST_EARLIER = 10


def under_way(player: Player) -> Climb | None:
    return next(iter(select(Climb, "WHERE player_id = %s AND ended_at IS NULL", [player.pk])), None)


def best_length(player: Player) -> int:
    """A climb under way counts, and so does a guest's, which is on no list."""
    return _longest(player.climbs.all())


def own_climb(player: Player | None, climb_id: UUID) -> Climb:
    if player and (climb := player.climbs.filter(pk=climb_id).first()):
        return climb
    raise not_found(phrase("climb"))


def as_climb(climb: Climb) -> shapes.Climb:
    rung = climb.last_rung
    is_held = climb.rungs.filter(game__standing__in=SET_ASIDE).exists()
    fields = {"game": play.game(rung.game), "rung": rung.number, "held": is_held}
    return shapes.Climb.model_validate(vars(climb) | fields)


def climbing(player: Player | None) -> shapes.Climbing:
    climbs = player.climbs.all() if player else Climb.objects.none()
    last_game = Rung.objects.filter(climb=OuterRef("pk")).order_by("-number").values("game")[:1]
    in_order = climbs.order_by(F("ended_at").desc(nulls_first=True), "-started_at")
    recent = list(in_order.annotate(last_game=last_game)[: MOST_EARLIER + 1])
    return shapes.Climbing(
        latest=as_climb(recent[0]) if recent else None,
        earlier=[shapes.EarlierClimb.model_validate(vars(climb)) for climb in recent[1:]],
        best=_longest(climbs),
        to_beat=_longest(climbs.exclude(pk=recent[0].pk)) if recent else 0,
        stages=[shapes.Stage(level=level, first_rung=rung) for level, rung in FIRST_RUNGS.items()],
    )


def for_download(player: Player) -> Iterator[shapes.ClimbWithGames]:
    for climb in each_of(player.climbs.all(), "started_at", "id"):
        games = list(climb.rungs.order_by("number").values_list("game", flat=True))
        yield shapes.ClimbWithGames.model_validate(vars(climb) | {"games": games})


def _longest(climbs: QuerySet[Climb]) -> int:
    """Returns the greatest length as the lists count it: up to a climb's first held win."""
    held = Rung.objects.filter(climb=OuterRef("pk"), game__standing__in=SET_ASIDE)
    before_held = Subquery(held.order_by("number").values("number")[:1]) - 1
    # For NOT EXISTS, PostgreSQL would look through every game for the few that are held.
    clear = climbs.alias(before_held=before_held).filter(before_held=None).order_by("-length")
    best = clear.values_list("length", flat=True).first() or 0
    longer = climbs.filter(length__gt=best)
    return max([best, *filter(None, longer.values_list(before_held, flat=True))])
