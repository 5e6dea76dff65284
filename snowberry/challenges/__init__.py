"""A won game, sent to a friend to beat."""
