"""Stored scores and ranks, for any way to play."""
