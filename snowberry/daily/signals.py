"""What higher apps hear about attempts. Each is sent inside the transaction."""

from django.dispatch import Signal

attempt_changed = Signal()
"""`player` began a day's deal, or gave it up."""

result_changed = Signal()
"""`game`, an attempt at `day`, was won, released or removed."""

attempt_opened = Signal()
"""The browser of `request` is about to get the cards of `game`, in `response`."""
