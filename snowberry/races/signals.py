"""What races ask of, and tell, the code around them."""

from typing import NamedTuple

from django.dispatch import Signal


class League(NamedTuple):
    name: str
    owner_id: int
    member_ids: frozenset[int]


league_asked = Signal()
"""Give the `League` of `league_id`, or None if there is none."""

race_moved = Signal()
"""`race`, which is locked, was given another set start at `now`, or none."""

deal_drawn = Signal()
"""`race`, which is locked, has `deal` as its number `index`, from 0, with the race's cells."""
