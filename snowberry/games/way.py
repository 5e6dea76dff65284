from snowberry.games import casual, practice

__all__ = ["casual", "practice"]
