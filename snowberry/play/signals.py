"""What higher apps hear about any game. Each is sent with a `LockedGame`, in its transaction."""

from django.dispatch import Signal

game_changed = Signal()
"""`game` is not as its sockets last knew it, except for the one named `origin`."""

game_stopped = Signal()
"""`game` was won or abandoned at `now`. One that can be resumed may stop again."""

game_at_dead_end = Signal()
"""`game` goes on, but its player saw at `now` that only an undo can save it. It may come again."""

win_overruled = Signal()
"""The win in `game` was held, released or removed. It has its new standing, in place of `was`."""

honours_moved = Signal()
"""A ruling on the win in `game` may have moved the podium places of those in `player_ids`."""
