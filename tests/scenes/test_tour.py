"""Every screen of the screenshots' tour: nothing is cut, and nothing is covered."""

import covers
import pygame
import pytest

from gops_arcade.graphics import text
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.tools.screenshots import tour
from gops_arcade.tools.screenshots.camera import Camera


class Inspector(Camera):
    def __init__(self, app):
        super().__init__(app, frame_rate=10)
        self.faults = {}

    def shoot(self, name, after=0.6):
        super().shoot(name, after)
        if found := covers.covered(self._draw):
            self.faults[name] = found

    def _draw(self, canvas):
        """An overlay that dims the screen beneath may cover it; one that leaves it lit may not."""
        if self.scene.is_overlay and not self.scene.shade:
            next(s for s in reversed(self.game.stack.scenes) if not s.is_overlay).draw(canvas)
        self.scene.draw(canvas)
        self.scene.draw_footer(canvas)


@pytest.mark.parametrize("chapter", tour.CHAPTERS, ids=lambda chapter: chapter.__name__)
def test_no_text_is_cut_and_no_text_or_card_is_covered(start, misfits, monkeypatch, chapter):
    covers.watch(monkeypatch)
    camera = Inspector(start(speed="fast").app)
    chapter(camera)
    assert camera.pictures
    assert misfits() == []
    assert not camera.faults, "\n".join(f"{name}: {found}" for name, found in camera.faults.items())


def test_the_check_sees_planted_covers_even_in_a_still_layer(start, monkeypatch):
    covers.watch(monkeypatch)
    start()
    layer = pygame.Surface((320, 180))
    text.write(layer, "a goal", (20, 20))

    def draw(canvas):
        canvas.blit(layer, (0, 0))
        canvas.blit(sprite("cards/hand-spades-4"), (100, 100))
        draw_panel(canvas, "bubble", pygame.Rect(10, 15, 30, 20))
        text.write(canvas, "a caption", (90, 104))

    assert covers.covered(draw) == [
        "panel bubble covers text 'a goal'",
        "text 'a caption' covers card cards/hand-spades-4",
    ]
