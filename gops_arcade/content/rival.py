"""A member of the cast: a face, a voice, a mind, some lines, and perhaps a tell."""

from dataclasses import dataclass, field
from pathlib import Path

from gops_arcade.ai import Mind
from gops_arcade.content.lines import Lines
from gops_arcade.content.tells import Tell
from gops_arcade.rules import View


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    portrait: Path
    voice: str
    mind: Mind
    lines: Lines = field(hash=False, repr=False)
    tell: Tell | None = None
    habit_name: str = ""  # what the notebook says of it after a win

    def sign(self, view: View, bid: int, match: int = 0) -> str | None:
        """The sign shown on laying `bid` from its own `view`, in that match of a series."""
        return self.tell.sign(view, bid, match) if self.tell else None
