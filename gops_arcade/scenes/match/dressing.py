"""What a mode adds to a match on screen. It shows things, and decides nothing."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Press
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.timeline import Script
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.reveal.stage import Stage
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.ui.prompts import Prompt


class Dressing:
    """A mode overrides what it needs. As it stands, it adds nothing."""

    coached = True  # whether the coach may advise; if not, `table.advice` is the mode's to set

    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        """Plays once the prize is turned, before the round waits for its bids."""
        yield from ()

    def encore(self, stage: Stage) -> Script:
        """Plays in a reveal, after the prize is paid. It counts any bonuses into `stage.shown`."""
        yield from ()

    def handle(self, press: Press, table: TableLayout) -> bool:
        """A press at the table. True keeps it from the match."""
        return False

    def point(self, position: Point, clicked: bool, table: TableLayout) -> bool:
        """The mouse at the table. True keeps it from the match."""
        return False

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        return usual

    def draw_table(self, canvas: pygame.Surface, table: TableLayout, clock: float) -> None:
        """Over the table, each frame."""

    def draw_reveal(self, canvas: pygame.Surface, stage: Stage) -> None:
        """Over the reveal, each frame."""
