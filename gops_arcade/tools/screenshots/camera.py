"""A pilot that takes pictures, and films the first reveal of each kind."""

import pygame

from gops_arcade.app import App
from gops_arcade.graphics.canvas import HEIGHT, WIDTH
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.reveal.reveal import Reveal
from gops_arcade.tools.pilot import Pilot

FILM_RATE = 25  # GIFs count in hundredths of a second
_STRIP_COLUMNS, _STRIP_ROWS = 4, 3


class Camera(Pilot):
    def __init__(self, app: App, frame_rate: int = FILM_RATE) -> None:
        super().__init__(app, frame_rate)
        self.pictures: dict[str, pygame.Surface] = {}
        self.films: dict[str, list[pygame.Surface]] = {}
        self._filming: tuple[Reveal, str] | None = None

    def shoot(self, name: str, after: float = 0.6) -> None:
        self.wait(after)
        self.pictures[name] = self.game.display.canvas.copy()

    def frame(self) -> None:
        super().frame()
        reveal = self.scene.reveal if isinstance(self.scene, MatchScene) else None
        if reveal is None:
            self._filming = None
            return
        showdown = reveal.showdown
        name = "clinch" if showdown.clinched_by is not None else showdown.kind.value
        if name not in self.films:
            self.films[name], self._filming = [], (reveal, name)
        if self._filming == (reveal, name):
            self.films[name].append(self.game.display.canvas.copy())
            if reveal.announced and f"reveal-{name}" not in self.pictures:
                self._take_still(reveal, name)

    def _take_still(self, reveal: Reveal, name: str) -> None:
        stage = reveal.stage
        if stage.headline_age > 0.3 and (name != "clinch" or stage.headline == "clinched!"):
            self.pictures[f"reveal-{name}"] = self.films[name][-1]


def strip(film: list[pygame.Surface]) -> pygame.Surface:
    """Evenly spaced frames on one sheet."""
    count = _STRIP_COLUMNS * _STRIP_ROWS
    sheet = pygame.Surface((WIDTH * _STRIP_COLUMNS, HEIGHT * _STRIP_ROWS))
    for index in range(count):
        row, column = divmod(index, _STRIP_COLUMNS)
        sheet.blit(film[(2 * index + 1) * len(film) // (2 * count)], (column * WIDTH, row * HEIGHT))
    return sheet
