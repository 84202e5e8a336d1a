"""Study's screens."""
