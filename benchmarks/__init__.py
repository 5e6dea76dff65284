"""Speed and memory. docs/benchmarks.md has the figures and what they mean."""
