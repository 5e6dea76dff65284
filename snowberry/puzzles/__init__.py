"""Rated puzzles, and drills made from a player's own mistakes."""
