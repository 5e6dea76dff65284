from django.dispatch import Signal

player_changed = Signal()
"""`player`, who is locked, has a new name, or was hidden, shown, banned or let back in."""
