"""Every level that the game can offer, each read only when it is wanted."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gops_arcade.campaign.level import Level, Rival
from gops_arcade.campaign.pack import AFTER_HOURS_ID, TOWER_ID, Pack
from gops_arcade.campaign.pack_file import loading_pack
from gops_arcade.campaign.shelf import Shelf, ShelfEntry, load_after_hours, load_tower
from gops_arcade.paths import levels_dir


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shelf: Shelf | None = None

    @cached_property
    def tower(self) -> Pack:
        return load_tower()

    @cached_property
    def after_hours(self) -> Pack:
        return load_after_hours()

    @property
    def shelf(self) -> Shelf:
        """The player's levels folder as it was last seen."""
        self._shelf = self._shelf or Shelf(self._folder)
        return self._shelf

    def read_ahead(self, pack_id: str = TOWER_ID) -> Iterator[object]:
        """One of the shipped packs, a level at a time."""
        yield from loading_pack(levels_dir() / ("" if pack_id == TOWER_ID else pack_id))
        yield self.pack(pack_id)  # quickly, since shipped levels are read only once

    def look_again(self) -> None:
        """The folder may have changed, so it is listed afresh when it is next wanted."""
        self._shelf = None

    def pack(self, pack_id: str) -> Pack | None:
        if pack_id == TOWER_ID:
            return self.tower
        if pack_id == AFTER_HOURS_ID:
            return self.after_hours
        return self.shelf.pack_of(f"{pack_id}/")

    def pack_of(self, level_id: str) -> Pack | None:
        """None for a lone level."""
        if "/" not in level_id:
            return self.tower
        if level_id.startswith(f"{AFTER_HOURS_ID}/"):
            return self.after_hours
        return self.shelf.pack_of(level_id)

    def find(self, level_id: str) -> Level | None:
        if pack := self.pack_of(level_id):
            return next((level for level in pack.levels if level.id == level_id), None)
        return self.shelf.find(level_id)


class Opponent(NamedTuple):
    level: Level
    rival: Rival
    place: tuple[int, int]  # which pack or lone level, and which of its rivals


class Roster:
    """Everyone who can be played against, in a row. Stepping along it reads one file at a time."""

    def __init__(self, library: Library, with_after_hours: bool) -> None:
        library.look_again()
        self._library = library
        self._shipped = [TOWER_ID, AFTER_HOURS_ID] if with_after_hours else [TOWER_ID]

    @cached_property
    def _sources(self) -> list[str | ShelfEntry[Pack] | ShelfEntry[Level]]:
        """The player's folder is not listed until someone steps beyond the first tower."""
        shelf = self._library.shelf
        return [*self._shipped, *shelf.levels, *shelf.packs]

    @property
    def first(self) -> Opponent:
        return self._opponents(0)[0]

    def __iter__(self) -> Iterator[Opponent]:
        for source in range(len(self._sources)):
            yield from self._opponents(source)

    def beside(self, opponent: Opponent | None, step: int) -> Opponent | None:
        """The next, or with a step of -1 the one before. None stands beyond both ends."""
        if opponent:
            source, index = opponent.place
            if 0 <= index + step < len(neighbours := self._opponents(source)):
                return neighbours[index + step]
        elif step > 0:
            return self.first
        sources = range(len(self._sources))[::step]
        if opponent:
            sources = sources[sources.index(opponent.place[0]) + 1 :]
        return next((found[::step][0] for found in map(self._opponents, sources) if found), None)

    def _opponents(self, number: int) -> list[Opponent]:
        source = self._sources[number] if number else TOWER_ID
        found = self._library.pack(source) if isinstance(source, str) else source.result
        lone = (found,) if isinstance(found, Level) else ()
        levels = found.levels if isinstance(found, Pack) else lone
        seats = ((level, rival) for level in levels for rival in level.rivals)
        return [Opponent(level, rival, (number, n)) for n, (level, rival) in enumerate(seats)]
