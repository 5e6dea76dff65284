"""A deal's lines and their index, as the database has them."""

import hashlib
from collections.abc import Iterable, Sequence

from django.db import transaction

from snowberry.deals.models import Deal
from snowberry.moderation.copies.index import Index, Mark
from snowberry.moderation.copies.steps import Steps
from snowberry.moderation.models import IndexPage, KnownLine


def keep_lines(deal: Deal, origin: str, lines: Iterable[str]) -> None:
    """Has the solver's lines wait to enter the index, unless they are known."""
    number = deal.number or deal.pk
    rows = (
        KnownLine(deal=deal, number=number, origin=origin, moves=each, digest=_digest(each))
        for each in sorted(lines)
    )
    KnownLine.objects.bulk_create(rows, ignore_conflicts=True)


def _digest(moves: str) -> int:
    return int.from_bytes(hashlib.blake2b(moves.encode(), digest_size=7).digest())


class StoredLines:
    """It reads the index once, and `save` writes all that was done since."""

    def __init__(self, number: str) -> None:
        self._number = number
        self._pages = IndexPage.objects.filter(number=number).order_by("page")
        self._as_read = list(map(bytes, self._pages.values_list("rows", flat=True)))
        self.index = Index(self._as_read)
        self._by_place: dict[int, KnownLine] = {}
        self._done: list[KnownLine] = []

    def at(self, places: Sequence[int]) -> dict[int, KnownLine]:
        """Leaves out the lines that have been deleted."""
        if unread := [place for place in places if place not in self._by_place]:
            for line in KnownLine.objects.filter(number=self._number, place__in=unread):
                assert line.place is not None
                self._by_place[line.place] = line
        return {place: self._by_place[place] for place in places if place in self._by_place}

    def steps_at(self, places: Sequence[int]) -> dict[int, Steps]:
        return {place: bytes(line.steps) for place, line in self.at(places).items()}

    def enter(self, line: KnownLine, marks: Iterable[Mark]) -> None:
        """Ends a line's wait. One that is in the index already keeps its place."""
        if line.place is None:
            line.place = self.index.add(bytes(line.steps), marks)
        self._by_place[line.place] = line
        self._done.append(line)

    @transaction.atomic
    def save(self) -> None:
        """Saves nothing if another worker has added to the index meanwhile."""
        last = self._pages.select_for_update().last()
        if ([bytes(last.rows)] if last else []) != self._as_read[-1:]:
            return
        for page in range(max(len(self._as_read) - 1, 0), len(self.index.pages)):
            rows = {"rows": self.index.pages[page]}
            IndexPage.objects.update_or_create(rows, number=self._number, page=page)
        for line in self._done:
            entered = {"place": line.place, "steps": line.steps, "moves": line.moves}
            KnownLine.objects.filter(pk=line.pk).update(is_waiting=False, **entered)
