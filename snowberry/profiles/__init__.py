"""Views across all of a player's play: their profile, badges and day at a glance."""
