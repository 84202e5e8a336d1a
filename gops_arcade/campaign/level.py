"""A level, as the game uses it."""

from dataclasses import dataclass
from pathlib import Path

from gops_arcade.ai import Bot
from gops_arcade.campaign.hint_steps import HintStep
from gops_arcade.content.goals import Goal
from gops_arcade.content.rival import Rival
from gops_arcade.play.series import PLAIN, Series, Setup
from gops_arcade.rules import Rules

__all__ = ["Level", "Rival"]


@dataclass(frozen=True, slots=True)
class Level:
    id: str  # the key under which progress is saved
    name: str
    blurb: str
    floor: int | None
    wing: str
    backdrop: str  # a shipped name or a whole path: see `assets.backdrop_file`
    music: str  # likewise
    rules: Rules
    series: int  # best of this many matches
    rivals: tuple[Rival, ...]  # seats 1 and up
    goals: tuple[Goal, Goal]  # the stars beside the one for winning
    hint: str  # the whole answer
    hint_steps: tuple[HintStep, ...]  # the hint as a script, so that `ladder` can test it
    path: Path
    nudges: tuple[str, ...] = ()  # the hints that lead up to it
    setup: Setup = PLAIN
    boss: bool = False
    entrance: str = ""  # the words that announce a boss

    @property
    def hints(self) -> tuple[str, ...]:
        """Up to three, from a nudge to the answer."""
        return (*self.nudges, self.hint)

    def opponents(self) -> tuple[Bot, ...]:
        """Bots for seats 1 and up that know nothing of the player yet."""
        return tuple(Bot(rival.mind) for rival in self.rivals)

    def begin(self, seed: int) -> Series:
        return Series.begin(self.rules, self.series, seed, self.setup)
