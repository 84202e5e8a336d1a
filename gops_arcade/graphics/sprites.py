"""PNG sheets in assets/, each loaded and converted once. A JSON file names a sheet's frames."""

import contextlib
import functools
import json
import logging
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path

import pygame

from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import masked
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.fitting import fitted, load_upright
from gops_arcade.graphics.palette import NIGHT
from gops_arcade.paths import assets_dir

PORTRAIT_SIZE = 48
_PANEL_CORNER = 5
_SMALL_PANEL_PIXELS = 5000
_MOST_CONVERTED_PIXELS = 280_000
_CLEAR = (0, 255, 0)  # in no palette

log = logging.getLogger(__name__)


class AssetError(RuntimeError):
    """A shipped file cannot be used. The message names it."""


@contextlib.contextmanager
def _reading(name: str) -> Iterator[Path]:
    path = assets_dir() / name
    try:
        yield path
    except (pygame.error, OSError, ValueError, TypeError, AttributeError) as error:
        fault = f"damaged ({error})" if path.exists() else "missing"
        raise AssetError(
            f"{path} is {fault}.\nInstall the game again; `doctor` checks all of its files."
        ) from error


class Mood(Enum):
    IDLE = "idle"
    THINKING = "thinking"
    GLOATING = "gloating"
    HURT = "hurt"
    BLINK = "blink"


@functools.cache
def picture(name: str) -> pygame.Surface:
    """A whole PNG, by its path in assets/ without the ending."""
    with _reading(f"{name}.png") as path:
        image = pygame.image.load(path)
    if image.get_bitsize() == 8 and image.width * image.height > _MOST_CONVERTED_PIXELS:
        return image  # a quarter of the memory, and nearly as quick to draw
    see_through = image.get_colorkey() is not None or image.get_masks()[3]
    return image.convert_alpha() if see_through else image.convert()


@functools.cache
def sheet(name: str) -> Mapping[str, pygame.Surface]:
    image = picture(name)
    with _reading(f"{name}.json") as path:
        frames = json.loads(path.read_bytes())
        return {frame: image.subsurface(area) for frame, area in frames.items()}


@functools.cache
def sprite(name: str) -> pygame.Surface:
    """One frame of a sheet in assets/sprites/, named "sheet/frame"."""
    sheet_name, frame = name.split("/")
    return sheet(f"sprites/{sheet_name}")[frame]


@functools.cache
def animation(name: str) -> tuple[pygame.Surface, ...]:
    """The frames "name-0", "name-1" and so on."""
    sheet_name, stem = name.split("/")
    frames = sheet(f"sprites/{sheet_name}")
    names = (f"{stem}-{number}" for number in range(len(frames)))
    return tuple(frames[name] for name in names if name in frames)


def cut_out(image: pygame.Surface) -> pygame.Surface:
    """A copy that is quicker to draw if it is large: runs of pixels are copied, not blended."""
    keyed = pygame.Surface(image.get_size())
    keyed.fill(_CLEAR)
    keyed.blit(image, (0, 0))
    keyed.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return keyed


def panel(style: str, size: Point) -> pygame.Surface:
    """A frame of the ui sheet at any size: its corners stay and the rest stretches."""
    is_small = size[0] * size[1] <= _SMALL_PANEL_PIXELS
    return (_small_panel if is_small else _large_panel)(style, size)


def _stretched(style: str, size: Point) -> pygame.Surface:
    source = sprite(f"ui/{style}")
    result = pygame.Surface(size, pygame.SRCALPHA, source)
    for from_x, to_x in zip(_thirds(source.get_width()), _thirds(size[0]), strict=True):
        for from_y, to_y in zip(_thirds(source.get_height()), _thirds(size[1]), strict=True):
            part = source.subsurface(from_x[0], from_y[0], from_x[1], from_y[1])
            if place := pygame.Rect(to_x[0], to_y[0], to_x[1], to_y[1]):
                pygame.transform.scale(part, place.size, result.subsurface(place))
    return result


_small_panel = functools.lru_cache(maxsize=80)(_stretched)
_large_panel = functools.lru_cache(maxsize=10)(_stretched)


def _thirds(length: int) -> tuple[Point, ...]:
    """The start and length of an edge's first corner, middle and last corner."""
    corner = min(_PANEL_CORNER, length // 2)
    return (0, corner), (corner, length - 2 * corner), (length - corner, corner)


@functools.lru_cache(maxsize=40)
def portrait(path: Path) -> Mapping[Mood, pygame.Surface]:
    """A strip of moods. Those that a player's own picture lacks show its first frame."""
    try:
        if masked.is_assembled(path.stem) and not path.exists():
            image = masked.assemble(path.stem, sheet("sprites/masked"))
        else:
            image = _at_portrait_size(load_upright(path))
    except (pygame.error, OSError) as error:
        log.warning("Cannot read the portrait %s: %s", path, error)
        image = pygame.image.load(portrait_file("stranger"))
    strip = pygame.Surface((max(image.get_width(), PORTRAIT_SIZE), PORTRAIT_SIZE))
    strip.fill(NIGHT)
    strip.blit(image, (0, 0))
    starts = (_portrait_columns()[mood.value] for mood in Mood)
    return {
        mood: strip.subsurface(
            x if x + PORTRAIT_SIZE <= strip.get_width() else 0, 0, PORTRAIT_SIZE, PORTRAIT_SIZE
        )
        for mood, x in zip(Mood, starts, strict=True)
    }


def _at_portrait_size(image: pygame.Surface) -> pygame.Surface:
    """Four or five squares in a row are moods. Any other shape is one still."""
    across = image.get_width() / image.get_height()
    size = PORTRAIT_SIZE * (int(across) if across in (4, 5) else 1), PORTRAIT_SIZE
    return image if image.get_size() == size else fitted(image, size)


@functools.cache
def _portrait_columns() -> dict[str, int]:
    with _reading("portraits.json") as path:
        return {mood: area[0] for mood, area in json.loads(path.read_bytes()).items()}


def draw_centred(canvas: pygame.Surface, image: pygame.Surface, x: float, y: float) -> None:
    width, height = image.get_size()
    canvas.blit(image, (round(x) - width // 2, round(y) - height // 2))


def draw_panel(canvas: pygame.Surface, style: str, area: pygame.Rect) -> None:
    canvas.blit(panel(style, area.size), area)
