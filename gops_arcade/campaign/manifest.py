"""Reading a pack's pack.toml, for which docs/packs.md is the reference."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from gops_arcade.campaign.folders import (
    bare_name,
)
from gops_arcade.campaign.level import Level
from gops_arcade.campaign.level_file import LONGEST_BLURB, Home
from gops_arcade.campaign.pack import AFTER_HOURS_ID, TOWER_ID, Pack, StoryPage, Wing
from gops_arcade.content import assets
from gops_arcade.content.media import check_music, check_picture
from gops_arcade.content.own_files import read_asset
from gops_arcade.content.rival_table import LONGEST_NAME
from gops_arcade.content.section import Section, every_mistake, folded, shown, suggestion

PACK_KEYS = (
    "name",
    "blurb",
    "order",
    "tower",
    "backdrop",
    "music",
    "unlocked_by",
    "story",
    "opening",
    "interlude",
    "ending",
)
LONGEST_PAGE = 150
LONGEST_STORY = 1500

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def read_home(manifest: Path, home: Home) -> Home:
    with every_mistake(manifest, home.root) as table:
        return _home_in(table, home)


def _home_in(table: Section, home: Home) -> Home:
    return home._replace(
        wing=table.text("name", LONGEST_NAME, home.wing),
        backdrop=read_asset(table, "backdrop", assets.backdrops(), home.backdrop, check_picture),
        music=read_asset(table, "music", assets.tracks(), home.music, check_music),
    )


def read_pack(
    table: Section, pack_id: str, path: Path, home: Home, levels: list[Level], is_whole: bool = True
) -> Pack | None:
    """Unless the pack `is_whole`, a name that matches no level may be that of a faulty one."""
    table.allow(PACK_KEYS)
    home = _home_in(table, home)
    name = home.wing
    in_order = _in_order(table, levels, is_whole)
    floors = tuple(replace(level, floor=floor) for floor, level in enumerate(in_order, 1))
    first, last = (floors[0].backdrop, floors[-1].backdrop) if floors else (home.backdrop,) * 2
    the_end = StoryPage(
        str(assets.backdrop_file(last)), f"You have beaten every floor of {name}. The end!"
    )
    pack = Pack(
        id=pack_id,
        name=name,
        blurb=table.text("blurb", LONGEST_BLURB, ""),
        levels=floors,
        wings=_read_wings(table, floors, is_whole),
        opening=_read_pages(table, "story", first) + _read_pages(table, "opening", first),
        ending=_read_pages(table, "ending", last) or (the_end,),
        tower=read_asset(table, "tower", assets.story_pictures(), "tower", check_picture),
        music=home.music if "music" in table else "title",
        unlocked_by=table.choice("unlocked_by", (TOWER_ID, AFTER_HOURS_ID), "") or None,
        path=path,
    )
    return pack if floors else None


def _in_order(table: Section, levels: list[Level], is_whole: bool) -> list[Level]:
    """Those that `order` names; then the rest, by `floor` and then by file name."""
    rest = sorted(levels, key=lambda level: (level.floor is None, level.floor or 0))
    by_name = {name: level for level in reversed(rest) for name in _names_of(level)}
    first: list[Level] = []
    for written in map(str, table.several("order")):  # 2 may stand for 2.toml
        word = folded(bare_name(written.replace("\\", "/").removeprefix("./")))
        level = by_name.get(word)
        if level in first:
            table.refuse(table.error("order", f"names {shown(written)} twice"), None)
        elif level:
            first.append(level)
        elif is_whole:
            plain = [name for name in by_name if "/" not in name]
            problem = f"no level is called {shown(written)}{suggestion(word, plain)}"
            table.refuse(table.error("order", problem), None)
    return first + [level for level in rest if level not in first]


def _names_of(level: Level) -> list[str]:
    """Its file may be named with any number of the folders that hold it."""
    parts = level.path.parts
    files = (bare_name("/".join(parts[start:])) for start in range(len(parts)))
    return list(map(folded, (level.name, level.id.rpartition("/")[2], *files)))


def _read_wings(table: Section, floors: Sequence[Level], is_whole: bool) -> tuple[Wing, ...]:
    wings = [Wing(name, tuple(run), ()) for name, run in groupby(floors, lambda level: level.wing)]
    names = [wing.name for wing in wings]
    for page in table.tables("interlude") if is_whole else ():
        page.allow(("wing", "picture", "words"))
        index = names.index(page.choice("wing", names))
        wing = wings[index]
        wings[index] = wing._replace(
            story=(*wing.story, _read_page(page, wing.levels[-1].backdrop))
        )
    return tuple(wings)


def _read_pages(table: Section, key: str, backdrop: str) -> tuple[StoryPage, ...]:
    """A page is a table, or only its words."""
    if all(isinstance(entry, str) for entry in table.several(key)):
        picture = str(assets.backdrop_file(backdrop))
        texts = table.texts(key, LONGEST_STORY)
        return tuple(StoryPage(picture, words) for text in texts for words in _paged(text))
    pages = table.tables(key)
    for page in pages:
        page.allow(("picture", "words"))
    return tuple(_read_page(page, backdrop) for page in pages)


def _paged(text: str) -> list[str]:
    """A page ends with a sentence, unless one is too long for it."""
    import textwrap  # slow to import, and no shipped pack needs it

    pages: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        if pages and len(joined := f"{pages[-1]} {sentence}") <= LONGEST_PAGE:
            pages[-1] = joined
        else:
            pages += textwrap.wrap(sentence, LONGEST_PAGE)
    return pages


def _read_page(page: Section, backdrop: str) -> StoryPage:
    if "words" not in page:
        page.refuse(page.wrong("words", "text in quotes"), None)
    usual = str(assets.backdrop_file(backdrop))
    picture = read_asset(page, "picture", assets.story_pictures(), usual, check_picture)
    return StoryPage(picture, page.text("words", LONGEST_PAGE, ""))
