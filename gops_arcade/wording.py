"""Numbers as a sentence needs them."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "1 floor" and "12 floors"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
