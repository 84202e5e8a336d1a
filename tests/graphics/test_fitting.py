import pygame
import pytest

from gops_arcade.campaign import load_level
from gops_arcade.graphics import palette
from gops_arcade.graphics.sprites import Mood, portrait


@pytest.mark.parametrize(
    ("name", "size"), [("a.jpg", (600, 600)), ("b.png", (900, 600)), ("c.bmp", (16, 16))]
)
def test_any_picture_is_fitted_to_a_portrait_and_the_palette(start, tmp_path, name, size):
    start()
    picture = pygame.Surface(size)
    picture.fill((250, 190, 60))
    picture.fill((30, 110, 220), (0, 0, size[0] // 2, size[1]))
    pygame.image.save(picture, tmp_path / name)
    (tmp_path / "a.toml").write_text(f"[opponent]\nportrait = '{name}'")
    face = portrait(load_level(tmp_path / "a.toml").rivals[0].portrait)[Mood.HURT]
    row = [face.get_at((x, 47))[:3] for x in range(48)]
    assert (row[0], row[-1]) == (palette.BLUE, palette.GOLD)
    assert set(row) <= set(palette.COLOURS)
