"""Quick Match."""
