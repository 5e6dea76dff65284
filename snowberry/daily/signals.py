from django.dispatch import Signal

result_changed = Signal()
"""`attempt` was finished, released or removed. Sent inside the transaction."""
