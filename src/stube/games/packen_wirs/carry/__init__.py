"""The two-stick carry."""
