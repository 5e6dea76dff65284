from django.dispatch import Signal

scores_asked = Signal()
"""For a recount: give every `Mark` that `player` has earned, by board."""

field_rated = Signal()
"""The last player of `event` has been rated. Sent inside the transaction."""
