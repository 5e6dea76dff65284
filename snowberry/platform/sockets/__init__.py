"""What every socket shares: the base consumer, pushes, and live feeds."""
