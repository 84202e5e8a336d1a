"""What the notebook knows of one bidder: pages, and the marks that they come to."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from gops_arcade.play import Series
from gops_arcade.play.bids import Rounds
from gops_arcade.rules import View


class NotebookPage(NamedTuple):
    """One match, finished or not, as it tells of one seat."""

    view: View
    seat: int
    signs: tuple[str | None, ...] = ()  # by round
    number: int = 0  # in its series
    first_seat: str = "you"  # what to call whoever sat there
    guesses: tuple[int | None, ...] = ()  # by round: the card that an open book expected
    names: tuple[str, ...] = ()  # by seat, where the reader could be any of them

    @classmethod
    def of(
        cls, view: View, seat: int, rounds: Rounds, number: int = 0, names: Sequence[str] = ()
    ) -> "NotebookPage":
        signs = tuple(bids[seat].sign for bids in rounds)
        guesses = tuple(bids[seat].expects for bids in rounds)
        return cls(view, seat, signs, number, guesses=guesses, names=tuple(names))


class Subject(NamedTuple):
    name: str
    portrait: Path
    pages: Sequence[NotebookPage]  # the latest last
    habit: str = ""  # named once it has been beaten
    by_match: bool = False  # its sign changes between the matches of a series


class PlottedBid(NamedTuple):
    """One bid that was a choice."""

    bid: int
    prize: int | None  # None if it was face down
    round: int
    reply_to: int | None  # the other side's bid in the round before
    place: float  # in the hand: 0 is its lowest card, and 1 its highest
    cards: int
    sign: str | None = None
    is_fresh: bool = False  # from the latest page
    guess: int | None = None  # the card that it showed that it expected


class PlotAxis(NamedTuple):
    """What bids are plotted against."""

    title: str
    value: Callable[[PlottedBid], int | None]


PRIZE = PlotAxis("by prize", lambda mark: mark.prize)
ROUND = PlotAxis("by round", lambda mark: mark.round)
REPLY = PlotAxis("by your last bid", lambda mark: mark.reply_to)
GUESS = PlotAxis("by the card expected of you", lambda mark: mark.guess)


def pages_of(series: Series, seat: int, names: Sequence[str] = ()) -> list[NotebookPage]:
    """Without the rounds that were skipped, which nobody watched."""
    return [
        NotebookPage.of(series.as_chosen(number).view(seat), seat, rounds, number, names)
        for number, rounds in enumerate(series.bids)
    ]


def marks_of(pages: Sequence[NotebookPage]) -> list[PlottedBid]:
    return [mark for page in pages for mark in marks_on(page, page is pages[-1])]


def marks_on(page: NotebookPage, is_fresh: bool) -> Iterable[PlottedBid]:
    rules, seat = page.view.rules, page.seat
    hand, reply_to = list(rules.deck), None
    for index, played in enumerate(page.view.history[: rules.cards - 1]):  # the last is forced
        bid = played.bids[seat]
        prize = None if rules.hidden_prizes else played.prize
        sign = page.signs[index] if index < len(page.signs) else None
        place = hand.index(bid) / (len(hand) - 1)
        guess = page.guesses[index] if index < len(page.guesses) else None
        yield PlottedBid(bid, prize, index + 1, reply_to, place, rules.cards, sign, is_fresh, guess)
        hand.remove(bid)
        reply_to = played.bids[0 if seat else 1]
