"""What the solver knows of each deal, and the pool of winnable ones."""
