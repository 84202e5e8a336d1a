"""A tournament's screens, from the list of players to the ceremony."""
