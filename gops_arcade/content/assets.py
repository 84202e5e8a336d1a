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


def shipped_files() -> list[str]:
    """Every file that is in assets/ or ought to be, by its path there."""
    folder = assets_dir()
    found = (path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*"))
    return sorted({*found, *_contents()})


@cache
def _contents() -> tuple[str, ...]:
    """With this list a lost file is reported as lost, and no level is blamed for naming it."""
    try:
        return tuple((assets_dir() / "contents.txt").read_text("utf-8", "replace").split())
    except OSError:
        return ()


def _file(folder: str, name: str, suffix: str) -> Path:
    return Path(name) if Path(name).is_absolute() else assets_dir() / folder / f"{name}{suffix}"


@cache
def _names(folder: str, prefix: str, suffix: str) -> tuple[str, ...]:
    found = (file.stem for file in (assets_dir() / folder).glob(f"{prefix}*{suffix}"))
    start = f"{folder}/{prefix}"
    listed = (Path(n).stem for n in _contents() if n.startswith(start) and n.endswith(suffix))
    return tuple(sorted({stem.removeprefix(prefix) for stem in (*found, *listed)}))
