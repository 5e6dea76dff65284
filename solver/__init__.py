"""Search for winning lines."""
