"""Views across a player's games: their history, how they are changing, and what to do next."""
