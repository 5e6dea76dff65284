"""Reviews: what is stored, and how much of it may be shown."""

import itertools
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from game.log import replay, standing_moves
from snowberry.coach import grades, grading, hints, shapes, stored, wording
from snowberry.coach.models import Question, Topic
from snowberry.coach.signals import lines_given
from snowberry.coach.teachings import TEACHINGS
from snowberry.fairplay.secrecy import shows_review
from snowberry.play import timing
from snowberry.play.models import Game
from snowberry.play.queries import log_of
from solver import Budget, Verdict
from solver.analysis.accuracy import accuracy
from solver.analysis.grade import Outcome, find_outcome
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark
from solver.analysis.review import Review, review
from solver.analysis.stretches import Stretch

IN_THE_REQUEST = Budget(nodes=20_000)
"""For each of the few searches that find the losing move."""
_USUAL = Budget(nodes=100_000)
_LONGEST_USUAL = 400
_SHOWN_AS_STORED = {
    *("seq", "verdict", "proved", "last_winnable", "losing_seq"),
    *("better_move", "winning_line", "needed", "never_lost"),
}


def outcome_at_once(game: Game) -> stored.Review | None:
    """Returns the verdict and the losing move, if they are quickly proved and not yet stored."""
    answered = game.questions.filter(topic=Topic.REVIEW, seq=game.seq, answer__isnull=False)
    if game.is_won or game.seq > _LONGEST_USUAL or answered.exists():
        return None
    outcome = find_outcome(game.start, list(replay(game.start, log_of(game))), IN_THE_REQUEST)
    return _stored(game.seq, outcome) if outcome.proved else None


def is_usual(game: Game, seq: int) -> bool:
    """Says whether the review will take a worker only about a second."""
    if seq > _LONGEST_USUAL:
        return False
    return find_outcome(game.start, list(replay(game.start, log_of(game)[:seq])), _USUAL).proved


def work_out(game: Game, seq: int) -> Review:
    log, deal = timing.timed_log(game)[:seq], game.deal
    return review(game.start, log, deal.line, hints.given(game), deal.at_least)


def to_store(found: Review) -> stored.Review:
    grade, line = found.grade, list(map(str, found.winning_line))
    return _stored(
        len(grade.turns),
        grade.outcome,
        better_move=line[0] if line and grade.outcome.verdict == Verdict.LOST else None,
        winning_line=line,
        plan=found.plan,
        dead_end=grade.loss and grade.loss.dead_end,
        moments=[each._asdict() | {"line": list(map(str, each.line))} for each in found.moments],
        needed=grading.needed_of(grade),
        stretches=grade.stretches,
        accuracy=grade.accuracy,
        weight=grade.weight,
        moves_left=grade.moves_left,
        never_lost=grade.never_lost,
    )


def _stored(seq: int, outcome: Outcome, **rest: Any) -> stored.Review:
    return stored.Review(
        seq=seq,
        verdict=outcome.verdict,
        proved=outcome.proved,
        last_winnable=outcome.last_winnable,
        losing_seq=outcome.losing_seq,
        summary_remark=outcome.summary,
        **rest,
    )


def not_known(seq: int) -> stored.Review:
    return stored.Review(seq=seq, verdict=Verdict.UNKNOWN, summary_remark=Remark(Code.NOT_REVIEWED))


def latest(game: Game) -> Question | None:
    return game.questions.filter(topic=Topic.REVIEW).order_by("-seq").first()


def as_review(game: Game, question: Question) -> shapes.Review:
    if question.answer is None:
        return shapes.Review(seq=question.seq, status="pending")
    if not shows_review(game):
        return worded(game, not_known(question.seq))
    answer = worded(game, stored.Review.model_validate(question.answer))
    answer.par = game.deal.par
    return answer


def note_lines_given(game: Game, shown: shapes.Review) -> None:
    """Tells of every line of the solver's in a review that someone is shown."""
    if not (shown.winning_line or any(each.line for each in shown.moments)):
        return
    actions = [action for action, _ in log_of(game)[: shown.seq]]
    lines = [standing_moves(actions[: m.seq - 1]) + m.line for m in shown.moments if m.line]
    if shown.winning_line:
        lines.append(standing_moves(actions)[: shown.last_winnable] + shown.winning_line)
    lines_given.send(Question, deal=game.deal, origin="review", lines=list(map(" ".join, lines)))


def worded(game: Game, found: stored.Review) -> shapes.Review:
    # An earlier release's review keeps its order and its summary.
    is_cut = bool(found.stretches)
    found, remark = _with_the_grade(game, found), _summary(game, found)
    stretches, par = grades.by_par(found.stretches, game), game.deal.par
    answer = shapes.Review(
        **found.model_dump(include=_SHOWN_AS_STORED),
        **teaching(remark, remark.mistake.fault if remark and remark.mistake else None),
        summary=wording.word(remark),
        why=why_lost(found.dead_end),
        moments=_costliest_first(list(map(_moment, found.moments)), stretches if is_cut else []),
        risks=wording.risks([each.kind for each in found.moments]),
        stretches=as_stretches(stretches),
        accuracy=found.accuracy,
    )
    if par and found.weight:
        answer.accuracy = accuracy(par - found.moves_left, found.weight)
    if stretches:
        answer.time = shapes.TimeSpent(**grading.time_of(game, stretches)._asdict())
    if remark and remark.code == Code.WON and is_cut and answer.accuracy is not None:
        answer.summary = wording.headline(answer.accuracy, stretches)
    if found.plan:
        answer.advice = wording.aim(found.plan, len(found.winning_line))
        answer.steps = wording.steps(found.plan)
    return answer


def as_stretches(stretches: Iterable[Stretch]) -> list[shapes.Stretch]:
    return [
        shapes.Stretch.model_validate({"from": start, "to": end, "lost": lost, "proved": proved})
        for start, end, lost, proved in stretches
    ]


def _with_the_grade(game: Game, found: stored.Review) -> stored.Review:
    """Earlier releases stored no stretches, and no weight. The game's grade has them."""
    is_old = not (found.weight and (found.stretches or not game.is_won))
    grade = is_old and found.needed and found.seq == game.seq and grades.current(game)
    if not grade:
        return found
    names = ("accuracy", "weight", "moves_left", "stretches")
    return found.model_copy(update={name: getattr(grade, name) for name in names})


def _summary(game: Game, found: stored.Review) -> Remark | None:
    """Returns the summary that is true now. The game may have ended since, or par fallen."""
    remark = found.summary_remark
    has_ended_there = game.is_over and not game.is_won and found.seq == game.seq
    if found.verdict == Verdict.WINNABLE and has_ended_there:
        return Remark(Code.ENDED_WINNABLE)
    if remark and remark.code == Code.WON_IN_PAR and game.moves > (game.deal.par or game.moves):
        return Remark(Code.WON)
    return remark


def _moment(found: stored.Moment) -> shapes.Moment:
    return shapes.Moment(
        **teaching(found.remark, found.fault),
        seq=found.seq,
        kind=found.kind,
        is_fault=found.fault is not None or found.kind in (MomentKind.WENT_BACK, MomentKind.DETOUR),
        text=wording.word(found.remark),
        line=found.line,
    )


def _costliest_first(moments: list[shapes.Moment], stretches: list[Stretch]) -> list[shapes.Moment]:
    """Puts the first fault of each stretch ahead, by what the stretch lost at the present par."""
    leaders = []
    for stretch in stretches:
        within = (index for index, m in enumerate(moments) if m.is_fault and stretch.holds(m.seq))
        leaders += [(-stretch.lost, index) for index in itertools.islice(within, 1)]
    first = [index for _, index in sorted(leaders)]
    return [moments[index] for index in dict.fromkeys([*first, *range(len(moments))])]


def why_lost(dead_end: DeadEnd | None, *, has_losing_move: bool = True) -> shapes.Why | None:
    if dead_end is None:
        return None
    text = wording.dead_end(dead_end, has_losing_move=has_losing_move)
    return shapes.Why(**asdict(dead_end), text=text)


def teaching(remark: Remark | None, fault: Fault | None) -> dict[str, Any]:
    mistake = remark.mistake if remark else None
    return {
        "mistake": fault,
        "hindered": mistake.card if mistake else None,
        "lesson": wording.rule_for(fault),
        "lesson_name": TEACHINGS[fault].lesson if fault else None,
        "theme": TEACHINGS[fault].theme if fault else None,
        "advice": wording.advice(remark),
        "steps": wording.steps(mistake.better if mistake else None),
    }
