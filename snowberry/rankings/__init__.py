"""Stored scores, ranks and ratings, for any way to play."""
