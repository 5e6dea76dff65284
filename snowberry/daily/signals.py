from django.dispatch import Signal

attempt_started = Signal()
"""`player` began a day's deal. Sent inside the transaction."""

result_changed = Signal()
"""`attempt`, played as `game`, was won, released or removed. Sent inside the transaction."""
