from django.dispatch import Signal

contest_rated = Signal()
"""The last player of `event` has been rated. Sent inside the transaction."""
