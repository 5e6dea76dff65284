from django.dispatch import Signal

player_changed = Signal()
"""The `LockedPlayer` in `player` was renamed, hidden, shown, banned or let back in."""
player_renamed = Signal()
"""An admin gave the `LockedPlayer` in `player` another name."""
new_browser_signed_in = Signal()
"""The browser of `request` has signed in to `player`, who until now had used only other ones."""
session_key_changed = Signal()
"""A session that had `old_key` goes on under `new_key`, as it does after a new password."""
