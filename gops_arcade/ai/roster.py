"""The opponents that have names."""

from collections.abc import Mapping

from gops_arcade.ai.bot import Bot
from gops_arcade.ai.habits import HABITS
from gops_arcade.ai.mind import Mind
from gops_arcade.ai.mixes import draw_bid
from gops_arcade.rules import View, next_seed

MINDS: Mapping[str, Mind] = {
    "house": Mind(solver="win", reading=0.7, sees_cycles=True),
    "solver": Mind(solver="win"),
    "points": Mind(solver="points"),
    "reader": Mind(reading=1.0),
    "banker": Mind(banker=True, sees_cycles=True),
    **{habit: Mind(habit=habit) for habit in HABITS},
}

_ALIASES = {
    "the-house": "house",
    "the-banker": "banker",
    "win": "solver",
    "chance": "random",
    "match-prize": "match",
    "match-the-prize": "match",
    "matcher": "match",
    "one-above-prize": "one-above",
    "one-above-the-prize": "one-above",
    "plus-one": "one-above",
    "hoard": "hoarder",
    "dumper": "hoarder",
    "rank": "same-rank",
    "ascending": "low-to-high",
    "descending": "high-to-low",
}


def opponent(name: str) -> Bot:
    """A fresh bot. Letter case, spaces, hyphens and underscores in `name` make no difference."""
    names = {_letters(spelling): known for spelling, known in _ALIASES.items()}
    names |= {_letters(known): known for known in MINDS}
    known = names.get(_letters(str(name)))
    if known is None:
        raise ValueError(f"no opponent is called {name!r}: choose from {', '.join(MINDS)}")
    return Bot(MINDS[known])


def suggest(view: View) -> int:
    """The coach's bid: a draw from the house's mix, the same whenever this view is shown.

    Always naming the likeliest card would give a reading opponent a habit to learn.
    """
    seed = next_seed(0, "coach", view.prize, *(played.bids for played in view.history))
    return draw_bid(Bot(MINDS["house"]).mix(view), seed, view.seat, len(view.history))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
