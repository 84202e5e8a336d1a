"""What every layout of the match screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import pygame

from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.signs import signed
from gops_arcade.graphics.sprites import Mood
from gops_arcade.graphics.widgets import face
from gops_arcade.rules import View
from gops_arcade.scenes.table.bidding import Bidding
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.signals import Signals
from gops_arcade.scenes.ui.speech import Bubble, Spot


class TableLayout(ABC):
    """Draws a position. The match scene sets the public attributes; a table decides nothing."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.view: View = contest.view
        self.bidding: Bidding | None = None  # only when there is nothing to hide
        self.signals = Signals()  # all that is told of secret bidding
        self.dealt = 0.0  # how far the prize has been turned
        self.laid: dict[int, float] = {}  # when each computer seat laid its card, by the clock
        self.signs: dict[int, str] = {}  # shown as those cards were laid
        self.calm = False  # reduced motion
        self.next_prize: int | None = None
        self.reactions: dict[int, Mood] = {}
        self.bubble: Bubble | None = None
        self.advice: int | None = None  # the card that the coach or the tutor points to
        self.expected: int | None = None  # the player's card, as an open book guesses it
        self.whispers: dict[int, list[str]] = {}  # what the assist gives away, by seat
        self._layer = Layer(self._paint)

    def draw(self, canvas: pygame.Surface, clock: float) -> None:
        self._layer.draw(canvas, self._showing)
        self._draw_moving(canvas, clock)

    def paint_ahead(self) -> None:
        """A part of the position, while a reveal hides the table."""
        self._layer.paint_ahead(self._showing)

    @property
    def _showing(self) -> object:
        return len(self.view.history), self._changing_parts()

    def bubble_spot(self, seat: int) -> Spot | None:
        return None

    @abstractmethod
    def card_area(self, seat: int, card: int) -> pygame.Rect: ...

    def card_at(self, position: Point) -> int | None:
        """The card under the mouse, in the hand that has the cursor."""
        cursor = self.bidding.cursor if self.bidding else self.signals.cursor
        if cursor is None:
            return None
        seat = cursor[0]
        hand = self.view.hands[seat]
        return next((c for c in hand if self.card_area(seat, c).collidepoint(position)), None)

    def _face(self, seat: int, clock: float) -> pygame.Surface:
        player = self.contest.players[seat]
        pondering = not player.is_person and seat not in self.laid
        mood = self.reactions.get(seat, Mood.THINKING if pondering else Mood.IDLE)
        picture = face(player.portrait, mood, clock, seat)
        return signed(picture, self.signs.get(seat), clock - self.laid.get(seat, 0), self.calm)

    def _changing_parts(self) -> object:
        """What the still layer shows that can change within a round."""
        return None

    @abstractmethod
    def _paint(self, canvas: pygame.Surface) -> Iterator[None]: ...

    @abstractmethod
    def _draw_moving(self, canvas: pygame.Surface, clock: float) -> None: ...
