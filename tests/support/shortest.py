from pathlib import Path


def known_lengths():
    """The shortest wins of some deals, as a separately written search found them."""
    lines = (Path(__file__).parents[1] / "cases" / "shortest.txt").read_text().splitlines()
    return {deal: int(length) for deal, length in map(str.split, lines)}
