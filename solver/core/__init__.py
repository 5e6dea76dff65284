"""The compiled search. It trusts its input: `solver.search` checks positions first."""
