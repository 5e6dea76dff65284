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

download_asked = Signal()
"""Give `player`'s data as lists by name. An item is a shape, or anything else that JSON can hold.

No transaction is open, and a list is read only when its turn comes: use `each_of` for a long one.
"""
