"""A pack: levels in playing order, with a story round them."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gops_arcade.campaign.level import Level

TOWER_ID = "diamond-tower"
AFTER_HOURS_ID = "after-hours"


class StoryPage(NamedTuple):
    picture: str  # a shipped name or a whole path: see `assets.story_file`
    words: str


class Wing(NamedTuple):
    """Floors in a row that share a `wing`."""

    name: str
    levels: tuple[Level, ...]
    story: tuple[StoryPage, ...]  # told when its last floor is first cleared


@dataclass(frozen=True, slots=True)
class Pack:
    id: str  # the ids of its levels start with this and a slash, but for the Diamond Tower's
    name: str
    blurb: str
    levels: tuple[Level, ...]  # their floors count from 1
    wings: tuple[Wing, ...]
    opening: tuple[StoryPage, ...]
    ending: tuple[StoryPage, ...]  # never empty
    tower: str  # the picture behind its map: see `assets.story_file`
    music: str  # on its map: see `assets.music_file`
    unlocked_by: str | None  # the id of the pack whose top floor must be cleared first
    path: Path
