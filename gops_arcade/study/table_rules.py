"""The rules that nobody gave for a typed table: read from it where it leaves no doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import comb
from typing import Any

from gops_arcade.rules import Rules
from gops_arcade.study.columns import ThirdBidError
from gops_arcade.study.table import TypedGame, read_table

_SMALLEST_DECK = 3
# That a full shuffled pile should have turned up nothing but such low prizes.
_BEYOND_DOUBT, _WORTH_A_NOTE = 1 / 200, 1 / 20


def read_typed_game(
    text: str, given: Mapping[str, Any], head_start: Sequence[int] | None = None
) -> TypedGame:
    """`given` holds fields of `Rules`. Whatever is inferred beyond them is told in a note."""
    try:
        game = read_table(text, Rules(**given), head_start)
    except ThirdBidError:
        if "players" in given:
            raise
        return _of_three(text, given, head_start)
    if "cards" in given or not (deck := smaller_deck(game)):
        return game
    match = game.record.match
    if deck != len(match.history) or _chance_of_low_prizes(game, deck) > _BEYOND_DOUBT:
        return _noted(game, f"no card is over {deck}: if that was the deck, add --cards {deck}")
    return _noted(
        read_table(text, replace(match.rules, cards=deck), head_start),
        f"read as a whole game of {deck} cards; if it only begins one of 13, add --cards 13",
    )


def smaller_deck(game: TypedGame) -> int | None:
    """The highest card, if the table looks as though the deck went no higher."""
    match = game.record.match
    bids = [bid for past in match.history for bid in past.bids]
    highest = max([*_turned(game), *bids], default=0)
    if not _SMALLEST_DECK <= highest < match.rules.cards:
        return None
    is_whole = highest == len(_turned(game))
    return highest if is_whole or _chance_of_low_prizes(game, highest) < _WORTH_A_NOTE else None


def _of_three(text: str, given: Mapping[str, Any], head_start: Sequence[int] | None) -> TypedGame:
    otherwise = "if a column holds no bids, head the table Prize, the names and Notes"
    try:
        game = read_typed_game(text, {**given, "players": 3}, head_start)
    except ValueError as error:
        raise ValueError(f"{error} (read as three players; {otherwise})") from None
    return _noted(game, "read as a game of three players")


def _turned(game: TypedGame) -> tuple[int, ...]:
    match = game.record.match
    return match.prizes[: len(match.history) + game.asks]


def _chance_of_low_prizes(game: TypedGame, highest: int) -> float:
    turned = _turned(game)
    if turned == tuple(range(1, len(turned) + 1)):
        return 1.0  # the pile may not have been shuffled at all
    return comb(highest, len(turned)) / comb(game.record.match.rules.cards, len(turned))


def _noted(game: TypedGame, note: str) -> TypedGame:
    return game._replace(notes=(*game.notes, note))
