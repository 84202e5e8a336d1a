import itertools

import pygame
import pytest

from gops_arcade.graphics import display
from gops_arcade.graphics.palette import DARKER, GOLD, SUITS, UMBER, shaded
from gops_arcade.graphics.sprites import Mood, portrait, sprite
from gops_arcade.graphics.timeline import Timeline, Tween, hold
from gops_arcade.graphics.window import picture_area
from gops_arcade.paths import assets_dir


def colours(surface):
    pixels = pygame.image.tobytes(surface.convert_alpha(), "RGBA")
    return {
        tuple(p.to_bytes(4, "little")[:3]) for p in set(memoryview(pixels).cast("I")) if p >> 24
    }


def test_all_art_keeps_to_the_palette(start):
    start()
    listed = (assets_dir() / "palette.hex").read_text().split()
    assert {tuple(bytes.fromhex(code)) for code in listed} == DARKER.keys()
    for path in assets_dir().rglob("*.png"):
        assert colours(pygame.image.load(path)) <= DARKER.keys(), path


def test_every_character_has_its_own_four_moods(start):
    game = start().game
    faces = [portrait(rival.portrait)[mood] for rival in game.rivals() for mood in Mood]
    assert len({pygame.image.tobytes(face, "RGB") for face in faces}) == len(faces) == 13 * 5


def test_shading_steps_down_the_palette(start):
    canvas = start().game.display.canvas
    canvas.set_at((0, 0), GOLD)
    dimmed = shaded(canvas, 3)
    assert dimmed.get_at((0, 0))[:3] == UMBER
    assert colours(dimmed) <= DARKER.keys()


def test_suits_differ_in_shape_as_well_as_colour(start):
    start()
    masks = [pygame.mask.from_surface(sprite(f"ui/pip-{suit.name}")) for suit in SUITS]
    for one, other in itertools.combinations(masks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 12


@pytest.mark.parametrize(
    ("screen", "scale"),
    [((1280, 720), 4), ((1920, 1080), 6), ((1366, 768), 4), ((800, 480), 2), ((1024, 768), 3)],
)
def test_fullscreen_is_enlarged_by_a_whole_number(screen, scale):
    area = picture_area(screen, whole_pixels=True)
    assert (area.size, area.center) == (
        (320 * scale, 180 * scale),
        pygame.Rect(0, 0, *screen).center,
    )


def test_a_pi_starts_fullscreen_with_no_pointer(start, monkeypatch, tmp_path):
    monkeypatch.setattr(display, "_BOARD_MODEL", tmp_path / "model")
    assert not start().game.display.mode.fullscreen
    (tmp_path / "model").write_bytes(b"Raspberry Pi 3 Model B Rev 1.2\0")
    assert start().game.display.mode.fullscreen
    assert not pygame.mouse.get_visible()
    assert not start(fullscreen=False).game.display.mode.fullscreen


def test_vsync_is_dropped_if_it_fails_and_a_dead_gpu_is_explained(start, monkeypatch):
    set_mode = pygame.display.set_mode

    def without_vsync(size, flags=0, vsync=0):
        if vsync:
            raise pygame.error("vsync is not available")
        return set_mode(size, flags)

    def without_egl(*args, **kwargs):
        raise pygame.error("EGL not initialized")

    monkeypatch.setattr(display, "UNSEEN_DRIVERS", ())
    monkeypatch.setattr(pygame.display, "set_mode", without_vsync)
    assert start().app.running
    monkeypatch.setattr(pygame.display, "set_mode", without_egl)
    with pytest.raises(display.DisplayError, match=r"(?s)EGL not initialized.*apt install libegl1"):
        start()


def test_a_timeline_carries_spare_time_from_step_to_step():
    seen = []
    timeline = Timeline(iter([hold(0.25), Tween(0.25, seen.append), Tween(1, seen.append)]))
    timeline.update(0.75)
    assert (seen, timeline.finished) == ([1, 0.25], False)
    timeline.update(0.75)
    assert (seen[-1], timeline.finished) == (1, True)
