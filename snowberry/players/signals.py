from django.dispatch import Signal

player_changed = Signal()
"""The `LockedPlayer` in `player` was renamed, hidden, shown, banned or let back in."""
