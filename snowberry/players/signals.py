"""What higher apps hear about players. Each is sent inside the transaction."""

from django.dispatch import Signal

guest_adopted = Signal()
"""`guest`, about to be deleted, turned out to be `player`."""

player_changed = Signal()
"""`player` has a new name, or was hidden, shown, banned or let back in."""

player_leaving = Signal()
"""`player` is being deleted, and should leave all that others can see."""

player_erasing = Signal()
"""Delete a small piece of what `player` has much of, and give True if more is left."""
