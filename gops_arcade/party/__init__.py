"""People and tournaments."""
