"""What higher apps hear about games: inside the transaction, with player and game locked."""

from django.dispatch import Signal

game_finished = Signal()
"""`game` was won, or became final, at `now`. Sent once for a game."""

game_left = Signal()
"""`game` was abandoned, and can be resumed. So it may be sent again."""

game_at_dead_end = Signal()
"""`game` goes on, but its player saw at `now` that only an undo can save it. It may come again."""

win_overruled = Signal()
"""An admin released or removed the win in `game`, which has its new standing."""

game_moved = Signal()
"""`game`, which is refereed, took actions at `now`. `before` is the game without them."""

game_assisted = Signal()
"""`game` was given solver output for the first time."""

watching_asked = Signal()
"""`viewer` asks for `game`, which is not on show. Give True to let them. Nothing is locked."""
