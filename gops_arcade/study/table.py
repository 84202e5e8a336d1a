"""A game played with real cards, as a table: a row for each round, the prize and then the bids."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from gops_arcade.play import MatchRecord, Series, Sitter
from gops_arcade.rules import Match, Rules
from gops_arcade.study.cells import Line, card_in, lines_of
from gops_arcade.study.columns import Layout, LineError, is_column_word, layout_of
from gops_arcade.study.lessons import possessive
from gops_arcade.study.retelling import retold

_OR_THREE = "if the first column holds the prizes of three players, add --players 3"
_NO_BID = re.compile(r"[-?_.\u2013]*")
_AROUND_A_NAME = re.compile(r"^(players|names): |(?<=.)['\u2019]s (bid|card)s?$", re.IGNORECASE)
_PLAIN_NAME = re.compile(
    r"(?!(true|false)$|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\W*\d)[^\W\d_]",
    re.IGNORECASE,
)


class TypedGame(NamedTuple):
    record: MatchRecord  # prizes that were never turned lie in order, and mean nothing
    asks: bool = False  # the last row holds only a prize, which is on offer
    notes: tuple[str, ...] = ()  # on what could have been meant otherwise
    seat: int = 0  # whose lessons are wanted


class _Row(NamedTuple):
    line: Line
    prize: int
    bids: tuple[int, ...]  # none in a row that asks what to bid


def read_table(text: str, rules: Rules, head_start: Sequence[int] | None = None) -> TypedGame:
    """Raises ValueError, naming the line, for whatever is not a legal game."""
    layout = layout_of(lines_of(text), rules.players)
    given = list(map(_name_in, layout.names)) or [""] * rules.players
    names = [name or f"Player {seat + 1}" for seat, name in enumerate(given)]
    rows = _rows(layout, rules, names)
    if head_start is not None and len(head_start) != rules.players:
        raise ValueError(f"--head-start needs a number for each of its {rules.players} players")
    turned = [row.prize for row in rows]
    pile = turned + [prize for prize in rules.deck if prize not in turned]
    played = [row for row in rows if row.bids]
    tosses = _tosses(played, layout, names) if rules.ties == "random" else {}
    match = retold(Match.deal(rules, 0, pile, head_start), [row.bids for row in played], tosses)
    record = MatchRecord(match, tuple(map(Sitter, names)), Series.of(match).bids[0])
    return TypedGame(record, len(played) < len(rows), _notes(layout, played, rules, names))


def write_table(record: MatchRecord, asks: bool = False, remark: str = "") -> str:
    """CSV, with `remark` at the end of its header. A random tie needs a column for who won it."""
    match, names = record.match, [_as_text(name) for name in record.names]
    tossed = [past.tied and past.winner is not None for past in match.history]
    out = io.StringIO()
    splits_elsewhere = any(mark in name for name in names for mark in ";|")
    writer = csv.writer(
        out,
        lineterminator="\n",
        quoting=csv.QUOTE_NONNUMERIC if splits_elsewhere else csv.QUOTE_MINIMAL,
    )
    writer.writerow(["Prize", *names, *["Tie won by"] * any(tossed), *[remark] * bool(remark)])
    for past, by_lot in zip(match.history, tossed, strict=True):
        winner = f"Player {(past.winner or 0) + 1}" if by_lot else ""
        writer.writerow([past.prize, *past.bids, *[winner] * any(tossed)])
    if asks:
        writer.writerow([match.prizes[len(match.history)]])
    return out.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet takes "=A1" for a formula, "007" for a number and "May 4" for a date."""
    name = " ".join(name.split())
    is_misread = is_column_word(name) or _name_in(name) != name or ":" in name or '"' in name
    return name if _PLAIN_NAME.match(name) and not is_misread else f"'{name}"


def _name_in(heading: str) -> str:
    return heading[1:] if heading.startswith("'") else _AROUND_A_NAME.sub("", heading)


def _rows(layout: Layout, rules: Rules, names: Sequence[str]) -> list[_Row]:
    columns = [(layout.prize, "the prize")]
    columns += [
        (at, f"{possessive(name)} bid") for at, name in zip(layout.bids, names, strict=True)
    ]
    used: dict[tuple[int, int], Line] = {}
    rows: list[_Row] = []
    for line in _numbered_in_order(layout):
        if rows and not rows[-1].bids:
            raise LineError(rows[-1].line, "only the last row may hold a prize without its bids")
        asks = all(_NO_BID.fullmatch(line.cell(at)) for at in layout.bids)
        cards = []
        for at, what in columns[:1] if asks else columns:
            card = _card(line, at, what, rules)
            if earlier := used.get((at, card)):
                raise LineError(line, f"{what}, {card}, was already used on line {earlier.number}")
            used[at, card] = line
            cards.append(card)
        rows.append(_Row(line, cards[0], tuple(cards[1:])))
    if not rows:
        raise ValueError("it has no rounds: the rows are numbered, but hold no cards")
    return rows


def _numbered_in_order(layout: Layout) -> list[Line]:
    """Without the rows of a score sheet that were numbered beforehand, and never filled."""
    if layout.numbers is None:
        return layout.rows
    lines = [line for line in layout.rows if line.filled != (line.cell(layout.numbers),)]
    first = 0 if lines and card_in(lines[0].cell(layout.numbers)) == 0 else 1
    for due, line in enumerate(lines, first):
        number = card_in(line.cell(layout.numbers))
        if number not in (due, None):
            hint = f"; {_OR_THREE}" if layout.numbers_are_guessed and len(layout.bids) == 2 else ""
            raise LineError(line, f"this is numbered round {number}, but round {due} is next{hint}")
    last = layout.rows[-1]
    if last not in lines and card_in(last.filled[0]) != first + len(layout.rows) - 1:
        raise LineError(last, "give this round its number, and then its prize")
    return lines


def _card(line: Line, column: int, what: str, rules: Rules) -> int:
    cell = line.cell(column)
    if not cell:
        could_be_names = len(line.filled) == rules.players and all(map(str.isalpha, line.filled))
        hint = "; if these are the players' names, put Prize before them" * could_be_names
        raise LineError(line, f"{what} is missing{hint}")
    card = card_in(cell)
    if card is None:
        raise LineError(line, f"{what}, {cell[:20]!r}, is not a card: write 1 to 13, A, J, Q or K")
    if card not in rules.deck:
        raise LineError(line, f"{what}, {cell}, is out of range: the cards are 1 to {rules.cards}")
    return card


def _tosses(rows: Sequence[_Row], layout: Layout, names: Sequence[str]) -> dict[int, int]:
    """Who won each tie that was settled by lot, by round."""
    tosses = {}
    for index, (line, _, bids) in enumerate(rows):
        if len(set(bids)) == 1:
            winner = _named_winner(line, layout, names)
            if winner is None:
                raise LineError(
                    line, f"who won this random tie? After the bids, write {' or '.join(names)}"
                )
            tosses[index] = winner
    return tosses


def _named_winner(line: Line, layout: Layout, names: Sequence[str]) -> int | None:
    seats = {name.casefold(): seat for seat, name in enumerate(names) if names.count(name) == 1}
    seats |= {f"player {seat + 1}": seat for seat in range(len(names))}
    column = max(layout.prize, *layout.bids) + 1 if layout.winner is None else layout.winner
    return seats.get(line.cell(column).removeprefix("'").casefold())


def _notes(
    layout: Layout, rows: Sequence[_Row], rules: Rules, names: Sequence[str]
) -> tuple[str, ...]:
    notes = [f"line {number} is read as a title, not a round" for number in layout.doubtful_titles]
    notes += [f"the column headed {name} is empty, and left out" for name in layout.empty_columns]
    if layout.numbers_are_guessed and rules.players == 2:
        notes.append(f"the rounds are read as numbered; {_OR_THREE}")
    for line, _, bids in rows if rules.ties == "forfeit" else ():
        if len(set(bids)) == 1 and _named_winner(line, layout, names) is not None:
            notes.append(
                f"line {line.number} names the winner of a tie, which is read as lost;"
                " add --ties random or --ties carry if it was not"
            )
    return tuple(notes)
