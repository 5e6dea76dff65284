"""Bringing people in: by an invitation, by a printed card, or as the first admin."""
