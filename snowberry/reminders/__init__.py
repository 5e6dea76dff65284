"""Web pushes that a player has asked for."""
