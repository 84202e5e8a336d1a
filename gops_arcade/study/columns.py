"""Which lines of a typed table are its rounds, and which column holds what."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gops_arcade.study.cells import SPACES, Line, card_in

_PRIZE = re.compile(r"(prizes?|diamonds?|\u2666)( ?(cards?|value))?:?", re.IGNORECASE)
_ROUND = re.compile(r"(round|rnd|rd|turn|trick|#|no|nr|index)[ .]?(#|no\.?|number)?", re.IGNORECASE)
_WINNER = re.compile(r"winner|(tie )?won by", re.IGNORECASE)
_ASIDE = re.compile(r"(.* )?(notes?|comments?|scores?|totals?|points|pot|result)", re.IGNORECASE)
_REMARK = re.compile(r"#+(\s|$)|//|(totals?|final|scores?|sum|result|winner)\b", re.IGNORECASE)
_OUTCOME = re.compile(r"[^\W\d]\D* (wins?|won)\b\D*(\d+\D*){0,2}", re.IGNORECASE)
_VERSUS = re.compile(r"vs?\.?|versus", re.IGNORECASE)
_TITLE = re.compile(r"(game|match|gops|goofspiel)\b", re.IGNORECASE)
_LARGEST_MEANT_AS_A_CARD = 99  # a title may hold a year


class LineError(ValueError):
    def __init__(self, line: Line, problem: str) -> None:
        super().__init__(f"line {line.number}: {problem}")


class ThirdBidError(LineError):
    """The table has the shape of a game for three, but is being read as one for two."""


class Layout(NamedTuple):
    rows: list[Line]
    prize: int
    bids: tuple[int, ...]
    names: tuple[str, ...]  # empty without a header
    numbers: int | None  # the column that numbers the rounds
    winner: int | None
    numbers_are_guessed: bool = False
    doubtful_titles: tuple[int, ...] = ()  # lines that could be a badly mistyped first round
    empty_columns: tuple[str, ...] = ()  # by heading: each could be a player's


def layout_of(lines: Sequence[Line], players: int) -> Layout:
    _refuse_if_sideways(lines)
    start = _first_round(lines, players)
    above = [line for line in lines[:start] if _could_head(line, lines[start], players)]
    named = list(filter(_names_the_prize, above))
    if named:  # whatever stands under such a header is meant as a round
        start = lines.index(named[-1]) + 1
    rows = [line for line in lines[start:] if not _REMARK.match(line.filled[0])]
    if len(rows) > 1 and _tells_the_outcome(rows[-1]):
        rows.pop()
    header, rows = _lined_up(next(reversed(named or above), None), rows)
    if header and named:
        return _by_header(header, rows, players)
    doubtful = [
        line.number
        for line in lines[:start]
        if line not in above and sum(map(_is_card, line.cells)) > 1
    ]
    layout = _by_position(header, rows, players)._replace(doubtful_titles=tuple(doubtful))
    billing = lines[start - 1].filled if start and players == 2 else ()
    if len(billing) == 3 and _VERSUS.fullmatch(billing[1]):
        return layout._replace(names=billing[::2])
    return layout


def is_column_word(name: str) -> bool:
    """Whether a header would be misread, if a player were called this."""
    return any(pattern.fullmatch(name) for pattern in (_PRIZE, _ROUND, _WINNER, _ASIDE))


def _refuse_if_sideways(lines: Sequence[Line]) -> None:
    for line, below in pairwise(lines):
        if _names_the_prize(line) and all(map(_is_labelled_cards, (line, below))):
            raise LineError(line, "the rounds run across the page: give each a row of its own")


def _is_labelled_cards(line: Line) -> bool:
    label, *cards = line.filled
    return len(cards) > 2 and not _is_card(label) and all(map(_is_card, cards))


def _tells_the_outcome(line: Line) -> bool:
    return not _is_card(line.filled[0]) and bool(_OUTCOME.fullmatch(" ".join(line.filled)))


def _first_round(lines: Sequence[Line], players: int) -> int:
    """A mistyped first round must be refused as one, not passed over as a title."""
    for index, line in enumerate(lines):
        headed_below = any(_names_the_prize(later) for later in lines[index + 1 : index + 4])
        if _is_round(line, players, only_if_plain=headed_below):
            return index
    raise ValueError("it has no rounds: write a row for each, the prize and each bid, as: 7, K, 2")


def _names_the_prize(line: Line) -> bool:
    return any(map(_PRIZE.fullmatch, line.cells))


def _is_round(line: Line, players: int, only_if_plain: bool) -> bool:
    cells = line.filled
    if _names_the_prize(line) or _REMARK.match(cells[0]) or _ROUND.fullmatch(cells[0]):
        return False
    cards = [_is_card(cell) for cell in cells]
    is_plain = sum(cards) > players or (len(cells) > players and all(map(str.isdigit, cells)))
    if is_plain or only_if_plain:
        return is_plain
    numbers = [cell for cell in cells if _is_card(cell) and not cell.isalpha()]
    if len(cells) <= players:
        return all(cards)  # a prize alone, or a round that lacks a bid
    if line.separator != SPACES and numbers:
        return True
    mostly_cards = 2 * sum(cards) > len(cells) and (cards[0] or bool(numbers))
    return mostly_cards or (cards[0] and all(len(cell) <= 2 for cell in cells))


def _is_card(cell: str) -> bool:
    card = card_in(cell)
    return card is not None and card <= _LARGEST_MEANT_AS_A_CARD


def _could_head(line: Line, first: Line, players: int) -> bool:
    """Whether a line above the rounds names their columns, or at least the players."""
    words = line.filled
    if _names_the_prize(line) and line.separator != SPACES:
        return len(words) > players
    if len(words) not in (players, len(first.filled)) or len(words) < players:
        return (
            _names_the_prize(line) and sum(map(_is_card, first.cells)) <= len(words) == players + 1
        )
    if _names_the_prize(line):
        return len(words) > players
    if any(map(str.isdigit, words)) or any(_TITLE.match(word) for word in words):
        return False
    if line.separator != SPACES:
        return line.separator == first.separator or len(first.filled) == 1
    reads_as_a_title = len({word[0].isupper() for word in words}) > 1
    return first.separator == SPACES and not reads_as_a_title


def _lined_up(header: Line | None, rows: list[Line]) -> tuple[Line | None, list[Line]]:
    """Without a margin of empty columns, or the extra tabs that were typed to line things up."""
    lines = [header, *rows] if header else rows
    if len({len(line.cells) for line in lines if line.separator == "\t"}) > 1:
        lines = [line._replace(cells=line.filled) for line in lines]
    width = max(len(line.cells) for line in lines)
    used = [column for column in range(width) if any(line.cell(column) for line in lines)]
    lines = [line._replace(cells=tuple(map(line.cell, used))) for line in lines]
    return (lines[0], lines[1:]) if header else (None, lines)


def _by_header(header: Line, rows: list[Line], players: int) -> Layout:
    def column(pattern: re.Pattern[str]) -> int | None:
        return next((at for at, cell in enumerate(header.cells) if pattern.fullmatch(cell)), None)

    prize, count, winner = column(_PRIZE) or 0, column(_ROUND), column(_WINNER)
    bids = [at for at, cell in enumerate(header.cells) if cell and at != prize]
    if count in bids and count < prize:
        bids.remove(count)
    # Any word may be somebody's name, so a column is set aside only while there are too many.
    spare = [
        count,
        winner,
        *(at for at in bids if _ASIDE.fullmatch(header.cells[at])),
        *(at for at in bids if at < prize and _counts_up(rows, at)),
        *(at for at in reversed(bids) if _holds_only_words(rows, at)),
    ]
    for at in spare:
        if at is not None and at in bids and len(bids) > players:
            bids.remove(at)
    if len(bids) != players:
        named = f"{len(bids)} of {players}" if len(bids) < players else f"more than {players}"
        hint = f"; add --players {len(bids)}" if len(bids) in (2, 3) else ""
        error = ThirdBidError if len(bids) == 3 else LineError
        raise error(header, f"the header names {named} players{hint}")
    for row in rows:
        if any(_is_card(row.cell(at)) for at in _unnamed_after(header, max(prize, *bids))):
            raise LineError(row, "there are more cards here than the header has columns")
    names = tuple(header.cells[at] for at in bids)
    count, winner = (None if at in bids else at for at in (count, winner))
    empty = tuple(
        heading
        for at, heading in enumerate(header.cells)
        if heading and not is_column_word(heading) and at not in bids
        if not any(row.cell(at) for row in rows)
    )
    return Layout(rows, prize, tuple(bids), names, count, winner, empty_columns=empty)


def _unnamed_after(header: Line, column: int) -> list[int]:
    return [at for at, cell in enumerate(header.cells) if at > column and not cell]


def _by_position(header: Line | None, rows: list[Line], players: int) -> Layout:
    widths = [sum(map(_is_card, row.cells)) for row in rows]
    counted = 2 * sum(width > players + 1 for width in widths) >= sum(w > 2 for w in widths) > 0
    counted = counted and _rises_from_one(rows)
    end = counted + 1 + players
    spare = [sum(map(_is_card, row.cells[end:])) for row in rows]
    for row, cards in zip(rows, spare, strict=True):
        if cards:
            problem = f"a round is a prize and {players} bids, but here are more"
            if players + cards == 3 and 2 * spare.count(1) > sum(width > 2 for width in widths):
                raise ThirdBidError(row, f"{problem}; for three players, add --players 3")
            raise LineError(row, problem)
    bids = tuple(range(counted + 1, end))
    names = header.filled[-players:] if header else ()
    if header and len(header.filled) > end:
        names = tuple(map(header.cell, bids))
    said = header is not None and bool(_ROUND.fullmatch(header.filled[0]))
    return Layout(
        rows, int(counted), bids, names, 0 if counted else None, end, counted and not said
    )


def _counts_up(rows: Sequence[Line], column: int) -> bool:
    numbers = [card_in(row.cell(column)) for row in rows]
    return numbers in (list(range(len(rows))), list(range(1, len(rows) + 1)))


def _rises_from_one(rows: Sequence[Line]) -> bool:
    """Round numbers, even with one left out or repeated. The prizes of a shuffled pile do not."""
    numbers = [card_in(row.cell(0)) or 0 for row in rows]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    slips = len(steps) - steps.count(1)
    return _counts_up(rows, 0) or (numbers[0] <= 1 and 0 < slips <= min(2, len(steps) / 2))


def _holds_only_words(rows: Sequence[Line], column: int) -> bool:
    played = len(rows[0].filled) > 2
    return played and not any(_is_card(row.cell(column)) for row in rows)
