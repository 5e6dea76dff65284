"""Telling a win that copies a line from one that only happens to resemble it.

`steps`, `likeness`, `index`, `trials`, `printed` and `openings` need no Django.
"""
