"""A won casual game, sent to a friend to beat."""
