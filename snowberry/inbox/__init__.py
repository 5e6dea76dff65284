"""What happened while a player was away."""
