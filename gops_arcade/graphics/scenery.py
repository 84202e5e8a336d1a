"""The large pictures that a level or a pack names, whether shipped or its own."""

import functools
from pathlib import Path

import pygame

from gops_arcade.content.assets import backdrop_file, story_file
from gops_arcade.graphics.canvas import SIZE, WIDTH, Point
from gops_arcade.graphics.fitting import fitted, load_upright
from gops_arcade.graphics.palette import AMBER, INK
from gops_arcade.graphics.sprites import picture, portrait
from gops_arcade.paths import assets_dir

STORY_SIZE = (WIDTH, 130)
TOWER_SIZE = (160, 480)

_NARROWEST_CROPPED = 1.25  # width over height: a story page shows a narrower picture whole
_HUNG_HEIGHT = 112


def backdrop(name: str) -> pygame.Surface:
    return _load(backdrop_file(name), SIZE, "backdrops/lobby")


def story_picture(name: str) -> pygame.Surface:
    return _load(story_file(name), STORY_SIZE, "story/opening-1")


def tower_picture(name: str, won: bool) -> pygame.Surface:
    """A tower that has been won shows the picture NAME-won, if there is one."""
    path = story_file(name)
    if won and (festive := path.with_stem(f"{path.stem}-won")).exists():
        path = festive
    return _load(path, TOWER_SIZE, "story/tower")


def forget_pictures() -> None:
    """A pack has been installed, perhaps over an older one with files of the same names."""
    _load.cache_clear()
    portrait.cache_clear()


@functools.lru_cache(maxsize=4)
def _load(path: Path, size: Point, otherwise: str) -> pygame.Surface:
    """A pack may have gone since a match in it was saved."""
    try:
        image = load_upright(path)
    except (pygame.error, OSError):
        return picture(otherwise)
    if image.width == size[0] and image.height >= size[1] and path.is_relative_to(assets_dir()):
        return image.subsurface((0, 0), size).convert()  # shipped art is on the palette already
    if size == STORY_SIZE and image.width < _NARROWEST_CROPPED * image.height:
        return _hung(image)
    return fitted(image, size).convert()


def _hung(image: pygame.Surface) -> pygame.Surface:
    """An upright picture, framed on the gallery's wall."""
    wall = picture("backdrops/gallery").subsurface((0, 0), STORY_SIZE).convert()
    area = pygame.Rect(0, 0, max(1, _HUNG_HEIGHT * image.width // image.height), _HUNG_HEIGHT)
    area.center = wall.get_rect().center
    for border, colour in ((4, INK), (3, AMBER), (1, INK)):
        wall.fill(colour, area.inflate(2 * border, 2 * border))
    wall.blit(fitted(image, area.size), area)
    return wall
