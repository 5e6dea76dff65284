from django.dispatch import Signal

field_rated = Signal()
"""The last player of `event` has been rated. Sent inside the transaction."""
