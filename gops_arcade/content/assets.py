"""The shipped pictures and sounds that a level file may name."""

from functools import cache
from pathlib import Path

from gops_arcade.paths import assets_dir


@cache
def portrait_file(name: str) -> Path:
    return assets_dir() / "portraits" / f"{name}.png"


def backdrop_file(name: str) -> Path:
    """Here and below, `name` is a shipped one, or the whole path of a pack's own file."""
    return _file("backdrops", name, ".png")


def music_file(name: str) -> Path:
    return _file("music", name, ".ogg")


@cache
def match_point_music(name: str) -> str:
    """The track NAME-point, if there is one to take over from this."""
    path = music_file(name)
    point = path.with_stem(f"{path.stem}-point")
    if not point.is_file():
        return name
    return str(point) if Path(name).is_absolute() else point.stem


def story_file(name: str) -> Path:
    return _file("story", name, ".png")


def portraits() -> tuple[str, ...]:
    return _names("portraits", "", ".png")


def voices() -> tuple[str, ...]:
    return _names("sounds", "voice-", ".wav")


def backdrops() -> tuple[str, ...]:
    return _names("backdrops", "", ".png")


def tracks() -> tuple[str, ...]:
    return _names("music", "", ".ogg")


def story_pictures() -> tuple[str, ...]:
    return _names("story", "", ".png")


def _file(folder: str, name: str, suffix: str) -> Path:
    return Path(name) if Path(name).is_absolute() else assets_dir() / folder / f"{name}{suffix}"


@cache
def _names(folder: str, prefix: str, suffix: str) -> tuple[str, ...]:
    files = (assets_dir() / folder).glob(f"{prefix}*{suffix}")
    return tuple(sorted(file.stem.removeprefix(prefix) for file in files))
