"""What higher apps hear about games: inside the transaction, with player and game locked."""

from django.dispatch import Signal

game_finished = Signal()
"""`game` was won, or became final, at `now`. Sent once for a game."""

game_assisted = Signal()
"""`game` was given solver output for the first time."""
