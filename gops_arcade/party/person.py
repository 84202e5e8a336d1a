"""Anyone who can take a seat on a games night."""

from dataclasses import dataclass

NAME_LENGTH = 9  # the widest name of this length fits a name plate
_NAMED, _GUEST, _COMPUTER = "person-", "guest-", "computer-"


@dataclass(frozen=True, slots=True)
class Person:
    """Someone with a name, a guest, or a computer. The key says which, and never changes."""

    key: str
    name: str
    character: str  # a portrait
    uses_codes: bool = True  # or else the cursor, while the others look away
    knows_codes: bool = False
    level: str = ""  # the id of a computer's level

    @classmethod
    def named(cls, number: int, name: str, character: str) -> "Person":
        return cls(f"{_NAMED}{number}", name, character)

    @classmethod
    def guest(cls, number: int, character: str) -> "Person":
        return cls(f"{_GUEST}{number}", f"Player {number}", character)

    @classmethod
    def computer(cls, name: str, character: str, level: str) -> "Person":
        return cls(f"{_COMPUTER}{level}-{name}", name, character, level=level)

    @property
    def is_named(self) -> bool:
        return self.key.startswith(_NAMED)

    @property
    def is_computer(self) -> bool:
        return self.key.startswith(_COMPUTER)
