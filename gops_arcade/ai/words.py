"""The small phrases from which habits and hunches are put into words."""

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def shifted(mark: str, offset: int) -> str:
    """As in "two above the prize"."""
    return f"{number(abs(offset))} {'above' if offset > 0 else 'below'} {mark}" if offset else mark


def places(offset: int) -> str:
    """As in "one higher than"."""
    return f"{number(abs(offset))} {'higher' if offset > 0 else 'lower'} than" if offset else "as"


def from_the_bottom(place: int) -> str:
    return f"the {_ordinal(place)}lowest card"


def from_the_top(place: int) -> str:
    return f"the {_ordinal(place)}highest card"


def _ordinal(place: int) -> str:
    return _ORDINALS[max(0, place)] if place < len(_ORDINALS) else f"{place + 1}th "
