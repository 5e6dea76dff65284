from django.dispatch import Signal

race_moved = Signal()
"""`race`, which is locked, was given another set start at `now`, or none."""
