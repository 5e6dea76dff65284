"""Stored games: their logs, how they end, and the results that they count as."""
