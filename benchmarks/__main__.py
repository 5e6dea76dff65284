"""python -m benchmarks [NAME…] runs the named benchmarks, or all of them."""

import importlib
import sys

NAMES = [
    "solver",
    "verdicts",
    "shortest",
    "levels",
    "coach",
    "likeness",
    "copies",
    "published",
    "climb",
    "puzzles",
    "board",
    "tenfold",
    "progress",
    "ratings",
    "upgrade",
    "client",
    "load",
    "race",
    "pushes",
    "hosts",
    "bystander",
    "bystander_routes",
    "greedy",
    "reminders",
]

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark {name}. Choose from: {' '.join(NAMES)}.")
    print(f"\n{name}")
    importlib.import_module(f"benchmarks.{name}").main()
