"""Seats: anything that is given a view, and in time gives a bid."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

from gops_arcade.play.bids import Bid, Mix, Rounds, Thought, automatic_bid, draw_bid
from gops_arcade.rules import View

Result = TypeVar("Result")
Signer = Callable[[View, int, int], str | None]  # of the view, the card and the match's number


class Player(Protocol):
    """A `Bot`, or anything else that can give a mix."""

    def mix(self, view: View, /) -> Mix: ...


class Background(Protocol):
    def submit(self, function: Callable[..., Result], *args: object) -> Future[Result]: ...


class Seat(ABC):
    @abstractmethod
    def bid(self, view: View) -> Bid | None:
        """None until the bid is ready. The loop asks again and again, and once answered, stops."""

    def begin(self, seed: int, number: int) -> None:  # noqa: B027 (the rest are optional)
        """A match begins, or is taken up again. `number` counts from 0 in its series."""

    def remember(self, view: View) -> None:  # noqa: B027
        """An earlier match of the series, as far as its bids were really chosen."""

    def leave(self) -> None:  # noqa: B027
        """No more bids are wanted."""


class PersonSeat(Seat):
    """Waits to be given a card."""

    def __init__(self) -> None:
        self._given: Bid | None = None

    def give(self, card: int) -> None:
        self._given = Bid(card)

    def pass_turn(self, view: View) -> None:
        self._given = automatic_bid(view)

    def bid(self, view: View) -> Bid | None:
        given, self._given = self._given, None
        return given


class BotSeat(Seat):
    """Draws from a player's mix: at once, or with a `background`, when the thought is ready."""

    def __init__(
        self, player: Player, background: Background | None = None, signer: Signer | None = None
    ) -> None:
        self.player = player
        self._background = background
        self._signer = signer
        self._open_book = getattr(player, "open_book", False)
        self._seed = self._number = 0
        self._thinking: Future[Thought] | None = None

    def begin(self, seed: int, number: int) -> None:
        self.leave()
        self._seed, self._number = seed, number

    def bid(self, view: View) -> Bid | None:
        thought = self._thought(view)
        if thought is None:
            return None
        card = draw_bid(thought.mix, self._seed, view.seat, len(view.history))
        sign = self._signer(view, card, self._number) if self._signer else None
        shown = thought.forecast if self._open_book else None
        expects = max(sorted(shown), key=shown.__getitem__) if shown else None
        return Bid(card, False, thought, sign, expects)

    def remember(self, view: View) -> None:
        if learn := getattr(self.player, "remember" if view.is_over else "remember_part", None):
            learn(view)

    def leave(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _thought(self, view: View) -> Thought | None:
        if self._background is None:
            if self._open_book:
                return think(self.player, view)
            return Thought(self.player.mix(view), None)
        if self._thinking is None:
            self._thinking = self._background.submit(think, self.player, view)
        if not self._thinking.done():
            return None
        thought, self._thinking = self._thinking.result(), None
        return thought


class ScriptSeat(Seat):
    """Bids whatever a function of the view says."""

    def __init__(self, choose: Callable[[View], int]) -> None:
        self._choose = choose

    def bid(self, view: View) -> Bid:
        return Bid(self._choose(view))


class ReplaySeat(Seat):
    """Bids as a record says, thoughts and signs too."""

    def __init__(self, rounds: Rounds) -> None:
        self._rounds = rounds

    def bid(self, view: View) -> Bid | None:
        index = len(view.history)
        return self._rounds[index][view.seat] if index < len(self._rounds) else None


def think(player: Player, view: View) -> Thought:
    """A player that can say what it expects is asked for that too."""
    whole: Callable[[View], Thought] | None = getattr(player, "think", None)
    return whole(view) if whole else Thought(player.mix(view), None)
