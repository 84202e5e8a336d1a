"""Reading one [[opponent]] section of a level file."""

from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from gops_arcade.ai import MIND_FIELDS, MINDS, Mind
from gops_arcade.content import assets
from gops_arcade.content.errors import LevelError
from gops_arcade.content.lines import default_lines, read_lines
from gops_arcade.content.portrait import check_portrait
from gops_arcade.content.rival import Rival
from gops_arcade.content.section import Section, plain_value, shown

OPPONENT_KEYS = ("name", "portrait", "voice", "mind", *MIND_FIELDS, "lines")
LONGEST_NAME = 24

_STRANGER = "stranger"
_LONGEST_FILE_NAME = 200


def read_rival(table: Section) -> Rival:
    portrait = _read_portrait(table)
    own_voice = portrait.stem if portrait.stem in assets.voices() else _STRANGER
    return Rival(
        name=table.text("name", LONGEST_NAME, _STRANGER.title()),
        portrait=portrait,
        voice=table.choice("voice", assets.voices(), own_voice),
        mind=_read_mind(table),
        lines=read_lines(table.table("lines")) if "lines" in table else default_lines(),
    )


def _read_mind(table: Section) -> Mind:
    """A named mind, with any of its settings changed."""
    settings: dict[str, Any] = {}
    for key, field in MIND_FIELDS.items():
        if key not in table:
            continue
        settings[key] = (
            table.choice(key, field.choices) if field.choices else plain_value(table[key])
        )
        if not field.accepts(settings[key]):
            raise table.wrong(key, field.allowed)
    named = MINDS[table.choice("mind", MINDS)] if "mind" in table else Mind()
    return replace(named, **settings)


def _read_portrait(table: Section) -> Path:
    name = table.text("portrait", _LONGEST_FILE_NAME, _STRANGER)
    if "." in name:
        return _portrait_beside_level(table, name)
    try:
        return assets.portrait_file(table.choice("portrait", assets.portraits(), _STRANGER))
    except LevelError as error:
        raise LevelError(table.path, f"{error.cause}, or a .png file beside the level") from None


def _portrait_beside_level(table: Section, name: str) -> Path:
    written = PureWindowsPath(name)  # takes either kind of slash
    try:
        folder = path = table.path.parent.resolve()
        if not written.anchor:
            for part in written.parts:
                path = _in_any_case(path / part)
        path = path.resolve()
    except (OSError, RuntimeError):  # the second is a loop of links, before Python 3.13
        raise table.error("portrait", f"{shown(name)}: cannot be read") from None
    if written.anchor or not path.is_relative_to(folder):
        raise table.wrong("portrait", "a file in the level's own folder")
    try:
        check_portrait(path)
    except LevelError as error:
        raise table.error("portrait", f"{shown(name)}: {error.cause}") from None
    return path


def _in_any_case(path: Path) -> Path:
    """So that a level made where file names ignore case also loads where they do not."""
    if path.exists() or not path.parent.is_dir():
        return path
    alike = (other for other in path.parent.iterdir() if other.name.lower() == path.name.lower())
    return min(alike, default=path)
