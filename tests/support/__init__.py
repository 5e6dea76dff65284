"""Real servers, players and browsers, for the tests and the benchmarks."""
