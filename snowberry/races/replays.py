"""Any entrant's game of any deal, for those who can see a race that has finished."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction

from game.cards import DECK
from snowberry.coach import questions, reviews
from snowberry.coach.models import Topic
from snowberry.coach.shapes import Review
from snowberry.fairplay import assistance, secrecy
from snowberry.games.shapes import Position
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.wording import phrase, t
from snowberry.play import queries as games
from snowberry.play.models import Game, Result, Standing
from snowberry.play.timing import timed_log
from snowberry.players.models import Player
from snowberry.races import queries, shapes
from snowberry.races.models import Entry, Race
from snowberry.races.places import ms_run
from solver import Verdict

_MS = timedelta(milliseconds=1)


def replay(
    race: Race,
    entry_id: int,
    index: int,
    now: datetime,
    pay_for_review: Callable[[], None],
    viewer: Player | None,
) -> shapes.RaceReplay:
    """The solver's part of a replay is help to its viewer, and not to its player."""
    if race.state_at(now) != "finished":
        raise Refusal(409, "race_not_over", t("Games can be replayed once the race is over."))
    entry = queries.field_of(race).select_related("player").filter(pk=entry_id).first()
    if entry and entry.pace:
        return _of_a_computer(race, entry, index, now, viewer)
    if entry is None or entry.who.kind == "gone":
        raise not_found(phrase("game"))
    game, review = _reviewed(entry, index, pay_for_review)
    if review.verdict not in (None, Verdict.UNKNOWN):
        assistance.assist_viewer(viewer, game.deal)
    ended_at = Result.objects.filter(game=game).values_list("at", flat=True).first()
    until = game.acted_at if game.is_won else ended_at or race.span[1]
    return shapes.RaceReplay(
        player=entry.who.name_in(race),
        game=game.pk,
        deal=secrecy.number_of(game),
        won=game.is_won,
        held=game.standing in (Standing.HELD, Standing.REMOVED),
        start=Position(**game.start.to_json()),
        elapsed_ms=(until - game.started_at) // _MS,
        actions=[shapes.RaceMove(do=do, at=at) for do, at in timed_log(game)],
        status=review.status,
        needed=review.needed,
        losing_seq=review.losing_seq,
        time=review.time,
    )


@transaction.atomic
def _reviewed(entry: Entry, index: int, pay: Callable[[], None]) -> tuple[Game, Review]:
    """Returns the player's own review, so that each game is worked out once for all viewers."""
    leg = entry.legs.filter(index=index).first()
    game = games.locked_game(leg.game_id) if leg else None
    if game is None:
        raise not_found(phrase("game"))
    earlier = reviews.latest(game)
    if earlier is None:
        pay()
    question = questions.put(game, Topic.REVIEW)
    was_waiting = earlier is not None and earlier.answer is None
    if question.answer is None and not was_waiting:
        question.for_viewers = True
        question.save(update_fields=["for_viewers"])
    return game, reviews.as_review(game, question)


def _of_a_computer(
    race: Race, entry: Entry, index: int, now: datetime, viewer: Player | None
) -> shapes.RaceReplay:
    until = ms_run(race, now)
    drawn = race.drawn.filter(index=index, cells=race.cells).select_related("deal").first()
    if drawn is None or index >= len(entry.script):
        raise not_found(phrase("game"))
    dealt_ms = entry.script[index - 1][-1][0] if index else 0
    if dealt_ms > until:
        raise not_found(phrase("game"))
    assistance.assist_viewer(viewer, drawn.deal)  # A computer plays the solver's line.
    planned = entry.script[index]
    made = [shapes.RaceMove(do=move, at=ms - dealt_ms) for ms, move, _ in planned if ms <= until]
    return shapes.RaceReplay(
        player=entry.who.name_in(race),
        game=None,
        deal=secrecy.open_number(drawn.deal),
        won=len(made) == len(planned) and planned[-1][2] == len(DECK),
        held=False,
        start=Position(**drawn.deal.layout.to_json()),
        elapsed_ms=min(planned[-1][0], until) - dealt_ms,
        actions=made,
        status="done",
        needed=[len(planned) - count for count in range(len(made) + 1)],
        losing_seq=None,
    )
