"""What an informing charm may give away about the card that the rival has laid."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Clue(NamedTuple):
    slot: int
    text: str
    cards: tuple[int, ...]  # those of the rival's that it leaves possible


def _half(card: int, hand: Sequence[int], prize: int) -> str:
    lower = hand[: len(hand) // 2]
    return f"{lower[-1]} or less" if card in lower else f"{hand[len(lower)]} or more"


def _card(card: int, hand: Sequence[int], prize: int) -> str:
    return f"The {card}"


def _side(card: int, hand: Sequence[int], prize: int) -> str:
    return f"Over {prize}" if card > prize else f"{prize} or less"


CLUES: Mapping[str, Callable[[int, Sequence[int], int], str]] = {
    "half": _half,
    "card": _card,
    "side": _side,
}


def clue(slot: int, kind: str, card: int, hand: Sequence[int], prize: int) -> Clue:
    tell_of = CLUES[kind]
    text = tell_of(card, hand, prize)
    return Clue(slot, text, tuple(other for other in hand if tell_of(other, hand, prize) == text))
