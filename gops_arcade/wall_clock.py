"""The date and the time of day. All that the game shows or saves of them is read here."""

from datetime import datetime


def now() -> datetime:
    """Local time."""
    return datetime.now()
