import pygame
import pytest

from gops_arcade.campaign import load_level
from gops_arcade.content.media import check_picture
from gops_arcade.graphics import palette
from gops_arcade.graphics.fitting import load_upright
from gops_arcade.graphics.scenery import STORY_SIZE, story_picture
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


def test_a_photograph_taken_on_its_side_is_turned_upright(tmp_path):
    picture = pygame.Surface((32, 16))
    picture.fill("white", (0, 0, 16, 16))
    pygame.image.save(picture, path := tmp_path / "a.jpg")
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
    segment = b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif
    path.write_bytes(b"\xff\xd8" + segment + path.read_bytes()[2:])
    check_picture(path)
    upright = load_upright(path)
    assert upright.get_size() == (16, 32) and upright.get_at((8, 4)).r > 200


def test_a_story_page_shows_an_upright_picture_whole(start, tmp_path):
    start()
    picture = pygame.Surface((300, 400))
    picture.fill(palette.BLUE, (0, 0, 300, 40))
    pygame.image.save(picture, path := tmp_path / "a.png")
    page = story_picture(str(path))
    assert page.get_size() == STORY_SIZE and page.get_at((160, 14))[:3] == palette.BLUE
