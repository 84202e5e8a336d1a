"""A member of the cast: a face, a voice, a mind and some lines."""

from dataclasses import dataclass, field
from pathlib import Path

from gops_arcade.ai import Mind
from gops_arcade.content.lines import Lines


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    portrait: Path
    voice: str
    mind: Mind
    lines: Lines = field(hash=False, repr=False)
