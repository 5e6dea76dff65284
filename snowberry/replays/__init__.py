"""Replays, and the other games of a deal that one can be put beside."""
