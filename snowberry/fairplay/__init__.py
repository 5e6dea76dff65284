"""What is secret from whom, and what counts as help. No other app decides either."""
