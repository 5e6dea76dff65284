"""How a player's games change over time, and what to do next."""
