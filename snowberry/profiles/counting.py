"""Reading a career at a cost that does not grow with the history.

A request counts the latest games itself, so they are always right. A worker stores the sum of the
older ones, and counts it again when it is looked at and found old: a game can be resumed or a
par proved at any time. So nothing is added to the work of winning a game.
"""

from collections.abc import Collection
from datetime import timedelta

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.fairplay import secrecy
from snowberry.platform.api.paging import beyond
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Game
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.profiles.career import IS_A_REPEAT, Career
from snowberry.profiles.models import StoredCareer

MOST_READ = 150
LEFT_TO_READ = 50
"""The latest games, which may still change, stay out of the stored sum."""
FRESH_FOR = timedelta(hours=1)
_GAMES_A_READ = 500
_ORDER = ["started_at", "id"]


def career_of(player: Player, *, with_secrets: bool) -> tuple[Career, bool]:
    """Returns the career, and whether it lacks games that a worker has yet to count."""
    stored = StoredCareer.objects.filter(player=player).first()
    rest = _games(player).filter(started_at__gte=stored.until) if stored else _games(player)
    with in_index_order():
        latest = list(rest.order_by("-started_at", "-id")[: MOST_READ + 1])
    is_short = len(latest) > MOST_READ
    if is_short or (stored and stored.counted_at < timezone.now() - FRESH_FOR):
        count_older_games.ask(player.pk, owner=player.pk)
    set_aside = _games(player).filter(pk__in=stored.secret_games if stored else [])
    games = sorted([*set_aside, *latest], key=lambda game: game.started_at)
    career = Career.model_validate(stored.career if stored else {})
    career.add(player, [game for game in games if with_secrets or not secrecy.is_secret(game)])
    return career, is_short


@job(Lane.STOCK)
def count_older_games(player_id: int) -> bool:
    """Between pieces the sum so far is in the cache. If that loses it, the count starts again."""
    player, key = Player.objects.filter(pk=player_id).first(), f"career-draft:{player_id}"
    if player is None:
        return False
    starts = player.games.order_by("-started_at").values_list("started_at", flat=True)
    until = starts[LEFT_TO_READ - 1 :].first()
    if until is None:
        return False
    empty = StoredCareer(
        player_id=player_id, until=until, counted_at=timezone.now(), secret_games=[]
    )
    stored, career, last = cache.get(key) or (empty, Career(), None)
    older = _games(player).filter(started_at__lt=stored.until).order_by(*_ORDER)
    for _ in piece():
        some = list((older.filter(beyond(_ORDER, last, "gt")) if last else older)[:_GAMES_A_READ])
        if not some:
            break
        secret = {game.pk for game in some if secrecy.is_secret(game)}
        career.add(player, [game for game in some if game.pk not in secret])
        stored.secret_games += map(str, secret)
        last = [some[-1].started_at, some[-1].pk]
    else:
        cache.set(key, (stored, career, last), FRESH_FOR.total_seconds())
        return True
    stored.career = career.model_dump(mode="json")
    with transaction.atomic():
        if lock_if_there(player_id):
            stored.save()
    cache.delete(key)
    return False


def forget_careers(player_ids: Collection[int]) -> None:
    """Has their older games counted again, after a ruling on a win."""
    StoredCareer.objects.filter(player__in=player_ids).delete()
    cache.delete_many([f"career-draft:{player_id}" for player_id in player_ids])


def _games(player: Player) -> QuerySet[Game]:
    games = Game.objects.filter(player=player).select_related("deal")
    return games.defer("position", "deal__board").annotate(is_a_repeat=IS_A_REPEAT)
