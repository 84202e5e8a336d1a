"""Tells: a sign, shown as a rival lays its card, that says something true about the card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gops_arcade.rules import View, generator

# Every sign that can be drawn over a portrait, and what the rival is said to do.
SIGNS: Mapping[str, str] = {
    "sweat": "sweats",
    "glint": "glints",
    "smoke": "puffs smoke",
    "note": "hums",
    "steam": "steams",
    "spark": "sparks",
    "hop": "hops",
    "sway": "sways",
    "nod": "nods",
    "shiver": "shivers",
    "lean": "leans",
    "blush": "blushes",
}
USUAL_FIDGETING = 0.15

_FAR = 3


def prize_in(view: View) -> int:
    """The prize on offer. A face-down one counts as the middle of the deck."""
    return (view.rules.cards + 1) // 2 if view.prize is None else view.prize


def _place(view: View, bid: int) -> float:
    """Where the card lies in the hand, between 0 and 1."""
    return (sum(card < bid for card in view.hand) + 0.5) / len(view.hand)


def _last_bid(view: View) -> int:
    return view.history[-1].bids[view.seat] if view.history else 0


class Meaning(NamedTuple):
    words: str  # to follow "Sweats"
    holds: Callable[[View, int], bool]  # of the rival's own view, and its card


MEANINGS: Mapping[str, Meaning] = {
    "over": Meaning("on a bid over the prize", lambda view, bid: bid > prize_in(view)),
    "not_over": Meaning("on a bid of the prize or less", lambda view, bid: bid <= prize_in(view)),
    "under": Meaning("on a bid under the prize", lambda view, bid: bid < prize_in(view)),
    "exact": Meaning("on a bid of just the prize", lambda view, bid: bid == prize_in(view)),
    "near": Meaning(
        "on a bid within one of the prize", lambda view, bid: abs(bid - prize_in(view)) <= 1
    ),
    "just_over": Meaning(
        "on a bid one or two over the prize", lambda view, bid: 0 < bid - prize_in(view) < _FAR
    ),
    "far_over": Meaning(
        "on a bid three or more over the prize", lambda view, bid: bid - prize_in(view) >= _FAR
    ),
    "far_under": Meaning(
        "on a bid three or more under the prize", lambda view, bid: prize_in(view) - bid >= _FAR
    ),
    "high": Meaning(
        "on a card from the top third of the deck",
        lambda view, bid: 3 * bid > 2 * view.rules.cards + 1,
    ),
    "low": Meaning(
        "on a card from the bottom third of the deck",
        lambda view, bid: 3 * bid <= view.rules.cards + 1,
    ),
    "odd": Meaning("on an odd card", lambda view, bid: bid % 2 == 1),
    "even": Meaning("on an even card", lambda view, bid: bid % 2 == 0),
    "highest": Meaning("on the highest card in hand", lambda view, bid: bid == view.hand[-1]),
    "lowest": Meaning("on the lowest card in hand", lambda view, bid: bid == view.hand[0]),
    "upper_half": Meaning(
        "on the upper half of the hand", lambda view, bid: _place(view, bid) > 0.5
    ),
    "lower_half": Meaning(
        "on the lower half of the hand", lambda view, bid: _place(view, bid) <= 0.5
    ),
    "rising": Meaning("on a card above the last", lambda view, bid: 0 < _last_bid(view) < bid),
    "falling": Meaning("on a card below the last", lambda view, bid: bid < _last_bid(view)),
}


class Cue(NamedTuple):
    sign: str  # one of SIGNS
    meaning: str  # one of MEANINGS


@dataclass(frozen=True, slots=True)
class Tell:
    """The first cue that is true of the card is shown, unless the rival happens to fidget."""

    cues: tuple[Cue, ...]
    fidgets: tuple[str, ...] = ()  # signs that mean nothing, and hide that round's cue
    fidgeting: float = USUAL_FIDGETING  # the share of rounds with a fidget, if there are any
    then: "Tell | None" = None  # the next match's tell; after the last, the first comes again

    def __post_init__(self) -> None:
        for sign in self.signs:
            if sign not in SIGNS:
                raise ValueError(f"a sign must be one of {', '.join(SIGNS)}, not {sign!r}")
        for _, meaning in self.cues:
            if meaning not in MEANINGS:
                raise ValueError(f"a meaning must be one of {', '.join(MEANINGS)}, not {meaning!r}")

    @property
    def signs(self) -> tuple[str, ...]:
        """All that this match's tell can show."""
        return (*(sign for sign, _ in self.cues), *self.fidgets)

    @property
    def by_match(self) -> tuple["Tell", ...]:
        return (self, *self.then.by_match) if self.then else (self,)

    def in_match(self, match: int) -> "Tell":
        """The tell in that match of a series, counting from 0."""
        return self.by_match[match % len(self.by_match)]

    def sign(self, view: View, bid: int, match: int = 0) -> str | None:
        tell = self.in_match(match)
        return tell._fidget(view, match) or next(
            (sign for sign, meaning in tell.cues if MEANINGS[meaning].holds(view, bid)), None
        )

    def sentence(self, match: int = 0) -> str:
        """Such as "Sweats on a bid over the prize. Hums for no reason." """
        tell = self.in_match(match)
        parts = [f"{SIGNS[sign]} {MEANINGS[meaning].words}" for sign, meaning in tell.cues]
        if tell.fidgets:
            parts.append(f"{' and '.join(SIGNS[sign] for sign in tell.fidgets)} for no reason")
        return " ".join(f"{part.capitalize()}." for part in parts)

    def _fidget(self, view: View, match: int) -> str | None:
        """Drawn from what the whole table has seen, so that it can say nothing of the card."""
        if not self.fidgets:
            return None
        bids = (played.bids for played in view.history)
        luck = generator(match, "fidget", view.seat, view.prize, *bids)
        fidgets = luck.random() < self.fidgeting
        return self.fidgets[int(luck.random() * len(self.fidgets))] if fidgets else None
