"""Races and tournaments: the same unseen deals for all, from a shared start."""
