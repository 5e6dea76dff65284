"""Boards and solutions, read as people write them."""
