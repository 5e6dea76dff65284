"""Finding a deal's verdict, par and level."""

from datetime import timedelta

from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform.jobs import SITE, Lane, job
from snowberry.platform.jobs.giving_way import in_idle_time
from solver import Budget, Solution, Verdict, shorten, solve
from solver.analysis.difficulty import estimate_difficulty
from solver.lines import check_win

AT_FIRST = Budget(nodes=1_500_000)
"""A typed position gets no more: anyone can type a very hard one, and it is in no statistics."""
PAR_BUDGET = Budget(nodes=200_000)
_REST = timedelta(seconds=10)


def ask_to_study(deal: Deal, owner: int | str | None = SITE) -> None:
    if not deal.is_studied:
        study.ask(deal.pk, owner=owner)


@job(Lane.STOCK, every=timedelta(hours=1))
def ask_for_studies() -> None:
    """Asks again for those that were given up."""
    for deal in Deal.objects.filter(is_studied=False)[:200]:
        ask_to_study(deal)


@job(Lane.STOCK)
def study(deal_id: str) -> None:
    deal = Deal.objects.filter(pk=deal_id).first()
    if deal is None:  # A restore replaced it.
        return
    if not deal.is_studied:
        solution = solve(deal.layout, AT_FIRST)
        if solution.verdict == Verdict.UNKNOWN and not deal.is_typed:
            study_at_length.ask(deal_id)
            return
        _store(deal, solution)
    deal_studied.send(Deal, deal=deal)


@job(Lane.STOCK, lease=timedelta(minutes=4), is_long=True)
def study_at_length(deal_id: str) -> None:
    deal = Deal.objects.filter(pk=deal_id).first()
    if deal is None:
        return
    if not deal.is_studied:
        solution, gave_way = in_idle_time(lambda stop: (solve(deal.layout, stop=stop), stop()))
        if solution.verdict == Verdict.UNKNOWN and gave_way:
            study_at_length.ask(deal_id, due_at=timezone.now() + _REST)
            return
        _store(deal, solution)
    deal_studied.send(Deal, deal=deal)


def _store(deal: Deal, solution: Solution) -> None:
    layout, is_winnable = deal.layout, solution.verdict == Verdict.WINNABLE
    solution = shorten(layout, solution, PAR_BUDGET)
    if is_winnable:
        check_win(layout, solution.line)
    deal.verdict, deal.line, deal.is_studied = solution.verdict, solution.notation, True
    # Levels are set against the usual deals, and mean nothing for other starts.
    deal.level = estimate_difficulty(layout).level if is_winnable and not deal.board else ""
    deal.save(update_fields=["verdict", "line", "level", "is_studied"])
