"""What happens once a day has closed: unfinished games lapse, and the post-mortem is written."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from snowberry.daily import post_mortem
from snowberry.daily.models import Day, first_open_day
from snowberry.platform.jobs import SITE, Lane, job
from snowberry.platform.transactions import spaced
from snowberry.play import ending, queries
from snowberry.play.models import Game, Result, Status

PIECE_GAMES = 25


@job(Lane.RESULTS, every=timedelta(minutes=1))
def ask_to_close_days() -> None:
    for day in Day.objects.filter(date__lt=first_open_day(), post_mortem__isnull=True):
        close_piece.ask(day.date)


@job(Lane.RESULTS)
def close_piece(closed: date) -> bool:
    """Says whether more is left to do."""
    day = Day.objects.filter(date=closed, post_mortem__isnull=True).first()
    if day is None or not day.is_closed:
        return False
    in_play = Game.objects.filter(deal=day.deal_id, daily=closed, status=Status.PLAYING)
    # One that has a result has lapsed before, and has been resumed since.
    in_play = in_play.exclude(Exists(Result.objects.filter(game=OuterRef("pk"))))
    lapsing = list(in_play.values_list("pk", flat=True)[:PIECE_GAMES])
    for game_id in spaced(lapsing):
        with transaction.atomic():
            game = queries.locked_game(game_id)
            if game and game.status == Status.PLAYING:
                ending.abandon(game, day.closes_at)
    if len(lapsing) == PIECE_GAMES:
        return True
    post_mortem.write.ask(closed, owner=SITE)
    return False
