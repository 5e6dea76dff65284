"""A player's own data: downloading it, and deleting it."""
