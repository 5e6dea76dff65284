"""The routes and the socket of any game, and the two plainest ways to play: casual and practice."""
