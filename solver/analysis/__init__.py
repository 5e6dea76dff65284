"""What searches tell about a position, a move or a game, as facts without words.

`reach`, `plans`, `choices` and `mistakes` know only positions and moves. A `review` applies them to
a game's log.
"""
