from django.dispatch import Signal

scores_asked = Signal()
"""For a recount: give every `Mark` that `player` has earned, by board."""

recount_asked = Signal()
"""Rebuild what else is stored of the locked `player`'s results, and say whether it was wrong."""

field_rated = Signal()
"""The last player of `event` has been rated. Sent inside the transaction."""
