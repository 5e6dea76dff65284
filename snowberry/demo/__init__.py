"""Simulated players, for trying the service with a past. Their games go through the engine."""
