"""Words that type themselves out, a page at a time, and the bubble that holds them."""

from typing import Literal, NamedTuple

import pygame

from gops_arcade.audio import Audio
from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import NIGHT
from gops_arcade.graphics.sprites import Mood, draw_panel, sprite
from gops_arcade.graphics.widgets import face

_PIXELS_A_SECOND = 220
_BLIP_PIXELS = 16
_READING_SECONDS = 2.2
_BUBBLE_LINE = 7
SPOKEN = text.style(fonts.SMALL, NIGHT)


class Typewriter:
    def __init__(self, audio: Audio, words: str, voice: str | None, width: int, rows: int) -> None:
        self._pages = fonts.paginate(words, fonts.SMALL, width, rows)
        self._audio = audio
        self._voice = voice
        self._typed = 0.0

    @property
    def lines(self) -> tuple[str, ...]:
        return self._pages[0]

    @property
    def on_last_page(self) -> bool:
        return len(self._pages) == 1

    @property
    def seconds_shown(self) -> float:
        """How long the page has been complete; negative while it is being typed."""
        length = sum(fonts.measure(line, fonts.SMALL) for line in self.lines)
        return (self._typed - length) / _PIXELS_A_SECOND

    def update(self, seconds: float) -> None:
        blips = self._typed // _BLIP_PIXELS
        self._typed += seconds * _PIXELS_A_SECOND
        if self._voice and self.seconds_shown < 0 and self._typed // _BLIP_PIXELS > blips:
            self._audio.play(f"voice-{self._voice}")

    def advance(self) -> bool:
        """Finish the page, or turn it. False when there is nothing more to show."""
        if self.seconds_shown < 0:
            self._typed += 1 - self.seconds_shown * _PIXELS_A_SECOND
        elif self.on_last_page:
            return False
        else:
            del self._pages[0]
            self._typed = 0.0
        return True

    def draw(
        self, canvas: pygame.Surface, box: pygame.Rect, look: text.Style, centred: bool, pitch: int
    ) -> None:
        typed = int(self._typed)
        for row, line in enumerate(self.lines):
            image = text.label(line, look)
            width, height = image.get_size()
            x = box.centerx - width // 2 if centred else box.left
            canvas.blit(image, (x, box.top + row * pitch), (0, 0, max(0, typed), height))
            typed -= width


def doorman(mood: Mood, clock: float) -> pygame.Surface:
    """The face of Bruno, who speaks for the game itself."""
    return face(portrait_file("bulldog"), mood, clock)


def draw_speech_box(canvas: pygame.Surface, box: pygame.Rect) -> None:
    """An empty bubble, for a speaker on its left."""
    draw_panel(canvas, "bubble", box)
    tail = pygame.transform.flip(sprite("ui/tail-right"), True, False)
    canvas.blit(tail, (box.left - tail.get_width() + 1, box.centery - 3))


class Spot(NamedTuple):
    """Where a bubble goes: its area at its tallest, and which way its tail points."""

    area: pygame.Rect
    tail: Literal["right", "up", "down"]
    tail_at: int  # along that edge, in canvas pixels


class Bubble:
    def __init__(
        self, audio: Audio, words: str, voice: str, seat: int, spot: Spot, stays: bool = False
    ) -> None:
        self.seat = seat
        self._stays = stays
        self.finished = False
        rows = (spot.area.height - 6) // _BUBBLE_LINE
        self._words = Typewriter(audio, words, voice, spot.area.width - 6, rows)

    def update(self, seconds: float) -> None:
        self._words.update(seconds)
        if self._words.on_last_page:
            self.finished = self._words.seconds_shown > _READING_SECONDS and not self._stays
        elif self._words.seconds_shown > _READING_SECONDS / 2:
            self._words.advance()

    def draw(self, canvas: pygame.Surface, spot: Spot) -> None:
        if self.finished:
            return
        box = spot.area.copy()
        box.height = len(self._words.lines) * _BUBBLE_LINE + 7
        if spot.tail == "down":
            box.bottom = spot.area.bottom
        draw_panel(canvas, "bubble", box)
        tail_corner = {
            "right": (box.right - 1, max(box.top + 3, min(spot.tail_at, box.bottom - 11))),
            "down": (spot.tail_at, box.bottom - 1),
            "up": (spot.tail_at, box.top - 6),
        }[spot.tail]
        canvas.blit(sprite(f"ui/tail-{spot.tail}"), tail_corner)
        self._words.draw(canvas, box.move(0, 4), SPOKEN, centred=True, pitch=_BUBBLE_LINE)
