"""What can be said of one round, and the conditions that charms set on it."""

from collections.abc import Collection
from typing import NamedTuple

from gops_arcade.content.section import Section
from gops_arcade.formats import Json
from gops_arcade.rules import View

WIN, TIE, LOSS = "win", "tie", "loss"
OUTCOMES = (WIN, TIE, LOSS)

_NUMBERS = range(-99, 1000)


class Facts(NamedTuple):
    """One round, as a charm's holder sees it. docs/arcade.md has the same list."""

    round: int  # from 1
    prize: int
    before: str | None  # the outcome of the round before
    losses: int  # rounds lost before this one
    cleared: int  # tables won in this run
    rise: int | None  # the next prize less this one, at a table that shows it
    card: int
    over: int  # the card less the prize
    step: int | None  # the card less the one played before it
    lower: int  # how many cards in the hand were lower
    higher: int
    rival_card: int
    rival_over: int
    margin: int  # the card less the rival's
    outcome: str
    streak: int  # wins in a row, this one included


BEFORE_THE_BIDS = Facts._fields[: Facts._fields.index("card")]
WORDS = ("outcome", "before")
COUNTS = ("round", "prize", "losses", "cleared", "card", "rival_card", "streak")


class Situation(NamedTuple):
    """A round before its bids: all that is needed to give the facts of any two."""

    round: int
    prize: int
    before: str | None
    losses: int
    cleared: int
    rise: int | None
    hand: tuple[int, ...]
    last_card: int | None
    streak: int

    @classmethod
    def of(cls, view: View, index: int, cleared: int) -> "Situation":
        """Round `index` of a two-player match: the one in play, or an earlier one."""
        seat = view.seat
        past, since = view.history[:index], view.history[index:]
        outcomes = [_outcome(played.bids[seat] - played.bids[1 - seat]) for played in past]
        streak = next((n for n, was in enumerate(reversed(outcomes)) if was != WIN), index)
        prize, following, *_ = *(played.prize for played in since), view.prize, view.next_prize
        return cls(
            index + 1,
            prize or 0,
            outcomes[-1] if past else None,
            outcomes.count(LOSS),
            cleared,
            following - prize if prize and following and view.rules.shows_next else None,
            tuple(sorted([*view.hand, *(played.bids[seat] for played in since)])),
            past[-1].bids[seat] if past else None,
            streak,
        )

    def facts(self, card: int, rival_card: int) -> Facts:
        lower = self.hand.index(card)
        return Facts(
            self.round,
            self.prize,
            self.before,
            self.losses,
            self.cleared,
            self.rise,
            card,
            card - self.prize,
            None if self.last_card is None else card - self.last_card,
            lower,
            len(self.hand) - 1 - lower,
            rival_card,
            rival_card - self.prize,
            card - rival_card,
            _outcome(card - rival_card),
            self.streak + 1 if card > rival_card else 0,
        )


class Condition(NamedTuple):
    fact: str
    values: range | tuple[int, ...] | tuple[str, ...]


def all_hold(conditions: tuple[Condition, ...], facts: Facts | Situation) -> bool:
    for fact, values in conditions:  # noqa: SIM110 (the hot path of every simulation)
        if getattr(facts, fact) not in values:
            return False
    return True


def read_conditions(table: Section, allowed: Collection[str]) -> tuple[Condition, ...]:
    table.allow(allowed)
    return tuple(_read_condition(table, fact) for fact in table)


def write_conditions(conditions: tuple[Condition, ...]) -> Json:
    """What `read_conditions` reads."""
    return {
        fact: {"least": values[0], "most": values[-1]} if isinstance(values, range) else [*values]
        for fact, values in conditions
    }


def _read_condition(table: Section, fact: str) -> Condition:
    if fact in WORDS:
        words = table.texts(fact, max(map(len, OUTCOMES)))
        if not words or not set(words) <= set(OUTCOMES):
            raise table.wrong(fact, f"one or more of {', '.join(OUTCOMES)}")
        return Condition(fact, words)
    if not isinstance(table[fact], dict):
        return Condition(fact, table.numbers(fact, _NUMBERS))
    span = table.table(fact)
    span.allow(("least", "most"))
    least = span.number("least", _NUMBERS, _NUMBERS[0])
    most = span.number("most", range(least, _NUMBERS.stop), _NUMBERS[-1])
    return Condition(fact, range(least, most + 1))


def _outcome(margin: int) -> str:
    return WIN if margin > 0 else LOSS if margin < 0 else TIE
