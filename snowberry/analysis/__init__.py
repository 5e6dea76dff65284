"""Whether any position can be won, outside any game."""
