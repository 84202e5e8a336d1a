"""A mind that is only habits, told in plain words."""

from gops_arcade.ai.habits import HABITS, Tuning
from gops_arcade.ai.mind import Mind
from gops_arcade.ai.triggers import TRIGGERS

_STANDARD_DECK = 13
_WIDE_SPREAD = 1.5


def describe(mind: Mind, cards: int = _STANDARD_DECK) -> str:
    """One true sentence, such as "Bids the prize; when behind, bids the highest card."."""
    return _sentence("; ".join(_clauses(mind, cards)))


def describe_parts(mind: Mind, cards: int = _STANDARD_DECK) -> tuple[str, ...]:
    """The same as short sentences, of which the first tells the main habit."""
    return tuple(map(_sentence, _clauses(mind, cards)))


def _clauses(mind: Mind, cards: int) -> list[str]:
    if mind.calculates:
        raise ValueError("only a mind that follows habits alone can be told in a sentence")
    clauses = [f"bids {_habit(mind, mind.habit, mind.offset, cards)}"]
    if mind.second_habit != "none":
        second = _habit(mind, mind.second_habit, mind.second_offset, cards)
        clauses.append(f"{TRIGGERS[mind.second_when].words(cards)}, bids {second}")
    if not mind.counts_pot:
        clauses.append("ignores the pot")
    if mind.script:
        clauses.append(f"but opens with {', '.join(map(str, mind.script))}")
    if mind.slips:
        clauses.append(f"plays any card {mind.slips * 100:.3g}% of the time")
    return clauses


def _habit(mind: Mind, name: str, offset: int, cards: int) -> str:
    words = HABITS[name].words(Tuning(offset, mind.dump_below), cards)
    if not mind.spread or name == "random":
        return words
    return f"{'very ' if mind.spread > _WIDE_SPREAD else ''}roughly {words}"


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
