"""Reading [setup]: a fixed pile, a head start, and rounds that are already played."""

from collections.abc import Mapping, Sequence

from gops_arcade.content.section import Section
from gops_arcade.play.series import Setup
from gops_arcade.rules import Rules

SETUP_KEYS = ("prizes", "head_start", "played")

_HEAD_STARTS = range(100)


def read_setup(table: Section, rules: Rules, elsewhere: Mapping[str, str]) -> Setup:
    table.allow(SETUP_KEYS, elsewhere)
    return Setup(
        _read_pile(table, rules), _read_head_start(table, rules), _read_played(table, rules)
    )


def check_script(opponent: Section, script: Sequence[int], played: Sequence[int]) -> None:
    """A script that left out the rounds already played would run early, and nobody would know."""
    if any(due != bid for due, bid in zip(script, played, strict=False)):
        whole = [*played, *(card for card in script if card not in played)]
        problem = f"counts from round 1, so it must begin with its bids in setup.played: {whole}"
        opponent.refuse(opponent.error("script", problem), None)


def _read_pile(table: Section, rules: Rules) -> tuple[int, ...] | None:
    if "prizes" not in table:
        return None
    pile = table.numbers("prizes", range(1, rules.cards + 1))
    if tuple(sorted(pile)) == rules.deck:
        return pile
    missing = [str(card) for card in rules.deck if card not in pile]
    fault = f"lacks {', '.join(missing)}" if missing else f"has {len(pile)} cards"
    problem = f"must hold each of 1 to {rules.cards} once, but {fault}"
    return table.refuse(table.error("prizes", problem), None)


def _read_head_start(table: Section, rules: Rules) -> tuple[int, ...] | None:
    if "head_start" not in table:
        return None
    points = table.numbers("head_start", _HEAD_STARTS)
    if len(points) != rules.players:
        example = [0] + [10] * (rules.players - 1)
        problem = f"must be your points and then each opponent's, such as {example}"
    elif max(points) - min(points) >= rules.total_points:
        problem = f"must leave a gap of less than the {rules.total_points} points in the pile"
    else:
        return points
    return table.refuse(table.error("head_start", problem), None)


def _read_played(table: Section, rules: Rules) -> tuple[tuple[int, ...], ...]:
    rounds = tuple(
        table.within(table.name, {"played": bids}).numbers("played", range(1, rules.cards + 1))
        for bids in table.several("played")
    )
    if any(len(bids) != rules.players for bids in rounds):
        example = [list(range(first, first + rules.players)) for first in (1, 2)]
        problem = f"must give each round's bids, yours first, such as {example}"
    elif len(rounds) > rules.cards - 2:
        problem = f"must leave a choice to make, so {rules.cards - 2} rounds at most"
    elif twice := [
        card for spent in zip(*rounds, strict=True) for card in spent if spent.count(card) > 1
    ]:
        problem = f"one player bids the {twice[0]} twice"
    else:
        return rounds
    return table.refuse(table.error("played", problem), ())
