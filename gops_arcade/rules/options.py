"""The options of a match."""

from dataclasses import dataclass
from typing import Literal, TypeGuard, get_args

TieRule = Literal["forfeit", "carry", "random"]
TIE_RULES: tuple[TieRule, ...] = get_args(TieRule)
DECK_SIZES = range(3, 14)


class RulesError(ValueError):
    """An option or a deal that the game does not have."""


def is_whole_number(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


@dataclass(frozen=True, slots=True)
class Rules:
    cards: int = 13
    players: int = 2
    ties: TieRule = "forfeit"
    hidden_prizes: bool = False
    shows_next: bool = False  # the prize after the one on offer is face up too

    def __post_init__(self) -> None:
        if not is_whole_number(self.cards) or self.cards not in DECK_SIZES:
            raise RulesError(f"cards must be a whole number from 3 to 13, not {self.cards!r}")
        if not is_whole_number(self.players) or self.players not in (2, 3):
            raise RulesError(f"players must be 2 or 3, not {self.players!r}")
        if self.ties not in TIE_RULES:
            raise RulesError(f"ties must be one of {', '.join(TIE_RULES)}, not {self.ties!r}")
        if not isinstance(self.hidden_prizes, bool):
            raise RulesError(f"hidden_prizes must be true or false, not {self.hidden_prizes!r}")
        if not isinstance(self.shows_next, bool):
            raise RulesError(f"shows_next must be true or false, not {self.shows_next!r}")
        if self.shows_next and self.hidden_prizes:
            raise RulesError("hidden prizes cannot show the next prize")

    @classmethod
    def classic(cls) -> "Rules":
        """The rule book in which a tied prize is lost."""
        return cls(ties="forfeit")

    @classmethod
    def jackpot(cls) -> "Rules":
        """The rule book in which a tied prize joins a pot."""
        return cls(ties="carry")

    @property
    def deck(self) -> tuple[int, ...]:
        """The cards of one suit, lowest first."""
        return tuple(range(1, self.cards + 1))

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def gross_overbid(self) -> int:
        """The winning margin from which a bid counts as far too high."""
        return max(3, self.cards // 2)

    @property
    def total_points(self) -> int:
        return sum(self.deck)
