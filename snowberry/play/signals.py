"""What higher apps hear about games. Each is sent inside the transaction, with the game locked."""

from django.dispatch import Signal

game_won = Signal()
"""`game` was won by a move that arrived at `now`."""

game_assisted = Signal()
"""`game` was given solver output for the first time."""
