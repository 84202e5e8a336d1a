"""Validate level files and packs."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from gops_arcade.campaign import Level, LevelError, Pack, Shelf, load_custom, load_level
from gops_arcade.campaign.folders import is_manifest, is_zip, level_files
from gops_arcade.campaign.pack_file import Inspection, inspect_pack
from gops_arcade.content.letters import undrawable
from gops_arcade.wording import counted

_MOST_LETTERS_SHOWN = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a level file, or a pack's folder or zip",
    )


def run(args: argparse.Namespace) -> int:
    """Describe what is good and say what is wrong with the rest; 1 if anything is."""
    status = 0
    for pack, levels, errors in (found for path in args.files for found in _inspect(path)):
        for level in levels:
            _say(f"{level.path}: ok: {_summary(level)}", sys.stdout)
            _warn_of_boxes(level.path, _level_texts(level))
        if pack:
            floors = counted(len(pack.levels), "floor")
            _say(f'{pack.path}: pack ok, "{pack.name}" with {floors}', sys.stdout)
            _warn_of_boxes(pack.path, _pack_texts(pack))
        for error in errors:
            _say(str(error), sys.stderr)
            status = 1
    return status


def _inspect(path: Path) -> Iterator[Inspection]:
    is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where this answers no
    if is_folder and _is_shelf(path):
        yield Inspection(None, *load_custom(path))
        for entry in Shelf(path).packs:
            yield inspect_pack(entry.path)._replace(levels=[])  # a line for each pack is enough
    elif is_folder or is_zip(path.name):
        yield inspect_pack(path)
    else:
        try:
            yield Inspection(None, [load_level(path)], [])
        except LevelError as error:
            is_pack = is_manifest(path.name) and os.path.isfile(path)  # noqa: PTH113
            yield inspect_pack(path.parent) if is_pack else Inspection(None, [], [error])


def _is_shelf(folder: Path) -> bool:
    """A levels folder holds lone levels and packs, and is no pack itself."""
    shelf = Shelf(folder)
    if folder.resolve().name != "levels" or not (shelf.levels or shelf.packs):
        return False
    return not any(is_manifest(file.name) for file in level_files(folder))


def _summary(level: Level) -> str:
    rules, setup = level.rules, level.setup
    twists = {
        "hidden prizes": rules.hidden_prizes,
        "next prize shown": rules.shows_next,
        "a fixed pile": setup.prizes,
        f"starting at {'-'.join(map(str, setup.head_start or ()))}": setup.head_start,
        f"from round {len(setup.opening) + 1}": setup.opening,
        f"best of {level.series}": level.series > 1,
    }
    parts = [f"{rules.cards} cards", f"{rules.ties} ties", *filter(twists.get, twists)]
    rivals = " and ".join(
        rival.name + " (with a tell)" * bool(rival.tell) for rival in level.rivals
    )
    stars = ", ".join(goal.label for goal in level.goals)
    return f'"{level.name}" against {rivals}; {", ".join(parts)}; stars: {stars}'


def _level_texts(level: Level) -> Iterator[tuple[str, str]]:
    for rival in level.rivals:
        yield from (("opponent.name", rival.name), ("opponent.habit_name", rival.habit_name))
        yield from ((f"opponent.lines.{key}", "".join(lines)) for key, lines in rival.lines.items())
    if level.name != level.rivals[0].name:
        yield "name", level.name
    yield from (("blurb", level.blurb), ("wing", level.wing), ("entrance", level.entrance))
    yield "hints", "".join(level.hints)


def _pack_texts(pack: Pack) -> Iterator[tuple[str, str]]:
    yield from (("name", pack.name), ("blurb", pack.blurb))
    interludes = [page for wing in pack.wings for page in wing.story]
    for key, pages in (
        ("opening", pack.opening),
        ("interlude", interludes),
        ("ending", pack.ending),
    ):
        yield key, "".join(page.words for page in pages)


def _warn_of_boxes(path: Path, texts: Iterable[tuple[str, str]]) -> None:
    for key, text in texts:
        if letters := undrawable(text):
            _say(
                f"{path}: warning: {key}: the game cannot draw"
                f" {' '.join(letters[:_MOST_LETTERS_SHOWN])}, and shows boxes; use Latin letters",
                sys.stderr,
            )


def _say(text: str, stream: TextIO) -> None:
    """A Windows pipe cannot carry every letter that a name may have."""
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)
