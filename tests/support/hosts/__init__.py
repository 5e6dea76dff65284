"""The service on several hosts, each a network namespace, with simulated pages open on it."""
