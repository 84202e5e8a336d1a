"""From a file's bytes to lines of cells, and from a cell to a card, however they were typed."""

import csv
import json
import re
import unicodedata
from typing import NamedTuple

SPACES = " "
_LONGEST_LINE = 20_000  # a spreadsheet may pad one with a comma for each of its columns
_SEPARATORS = "\t;|,"  # of two on one line, the later is the more likely to be part of a name
_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_NAMED_CARDS = {word: card for card, word in enumerate(_WORDS.split(), 1)} | {
    "one": 1,
    "deuce": 2,
    "knave": 11,
    "a": 1,
    "t": 10,
    "j": 11,
    "q": 12,
    "k": 13,
}
_NUMBER = re.compile(r"(?:(?:round|r|#) ?)?([-+]?[0-9]{1,9})(?:[.,]0*|[):])?")
_SUIT = re.compile(r"[\u2660-\u2667\ufe0f]| of (?:spades|hearts|diamonds|clubs)$|(?<=\d)[shdc]$")
_LETTERED = re.compile(r"[atjqk][shdc]", re.IGNORECASE)
_JOINTS = ("-", "\u2013", "v", "vs", "vs.")
_JOINED_BIDS = re.compile(r"(?<![^\s,;:])(\w+)[-\u2013/](\w+)\s*$")
_REMARK_AFTER = re.compile(r"\s(#|//)\s.*|\s\([^()]*[^\W\d]{2}[^()]*\)\s*$")
_QUOTED = re.compile(r'"[^"]*"')
_WORD = re.compile(r'"[^"]*"|(?i:player|round) \d+\b:?|\S+')
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))
_CURLY_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d"), '"')


class Line(NamedTuple):
    number: int  # in the file, from 1
    cells: tuple[str, ...]  # an empty one keeps its place
    separator: str

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def decoded(data: bytes) -> str:
    """Any UTF, or else what Windows calls ANSI. Only a name can differ in other code pages."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def lines_of(text: str) -> list[Line]:
    """Those that hold a letter or a digit, so not the rules that people draw across a table."""
    text = unicodedata.normalize("NFKC", text).translate(_UNSEEN | _CURLY_QUOTES)
    rows = enumerate(re.split(r"\r*\n|\r", text), 1)
    return [_line(number, row) for number, row in rows if re.search(r"[^\W_]|\?", row)]


def card_in(cell: str) -> int | None:
    """The number that a cell holds or names, whether or not the deck has it."""
    word = _SUIT.sub("", cell.casefold()).strip(" '").removesuffix("?")
    number = _NUMBER.fullmatch(word)
    return int(number[1]) if number else _NAMED_CARDS.get(word.rstrip(".:"))


def _line(number: int, row: str) -> Line:
    """As in "7: 8-9 (ouch)". Only a line that comes out as cards is read so: a name may be 1-2."""
    if len(row) > _LONGEST_LINE:
        raise ValueError(f"line {number}: this is far too long to be a round")
    plain = _REMARK_AFTER.sub("", row)
    for reading in (plain, _JOINED_BIDS.sub(r"\1 \2", plain)):
        line = _split(number, reading)
        is_cards = all(card_in(cell) is not None for cell in line.filled)
        if is_cards and (len(line.filled) > 2 or (line.filled and reading == plain)):
            return line
    return _split(number, row)


def _split(number: int, row: str) -> Line:
    bare = _QUOTED.sub("", row).strip()
    separator = next((mark for mark in _SEPARATORS if mark in bare), SPACES)
    if separator != SPACES:
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    elif "  " in bare and not re.search(r"\b(\d+|\w) (\d+|\w)\b", bare):
        cells = re.split(r" {2,}", row.strip())  # lined up, so a name may hold a space
    else:
        cells = _WORD.findall(row)
    cells = [part for cell in cells for part in _cards_apart(cell.strip())]
    return Line(number, _plain_cards(cells, separator), separator)


def _plain_cards(cells: list[str], separator: str) -> tuple[str, ...]:
    """In "7 8 - 9" or "KD AS QH". In any other line these could be part of a name."""
    plain = [cell[0] if _LETTERED.fullmatch(cell) else cell for cell in cells]
    if separator == SPACES and len(plain) > 3:  # in a shorter line, a dash stands for a card
        plain = [cell for cell in plain if cell.casefold() not in _JOINTS]
    filled = list(filter(None, plain))
    is_round = len(filled) != 2 and all(card_in(cell) is not None for cell in filled)
    return tuple(plain if filled and is_round else cells)


def _cards_apart(cell: str) -> list[str]:
    """Separators get mixed, as in "7: 8, 9". After a leading ', text stays as it is."""
    if cell.startswith("'") and cell.count("'") == 1:
        return [cell]
    cell = cell.strip(',;" ')
    words = _WORD.findall(cell.replace(", ", " "))
    is_cards = len(words) > 1 and all(card_in(word) is not None for word in words)
    return words if is_cards and any(map(str.isdigit, cell)) else [cell]
