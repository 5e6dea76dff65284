"""Races: the same unseen deals for all, from a shared start."""
