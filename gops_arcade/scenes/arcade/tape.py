"""What the notebook holds on a run's rival: its tapes, and then this table."""

import pygame

from gops_arcade.arcade import Door, Run
from gops_arcade.arcade.table import RIVAL
from gops_arcade.play import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import (
    PRIZE,
    REPLY,
    ROUND,
    NotebookPage,
    Subject,
    marks_of,
    pages_of,
)
from gops_arcade.scenes.notebook.plot import draw_plot
from gops_arcade.scenes.notebook.rounds import draw_rounds
from gops_arcade.scenes.notebook.scene import BIDS, PAPER, SIGNS, NotebookScene

ALL = "all"
_AXES = (PRIZE, ROUND, REPLY._replace(title="in reply"))
_PLOT = pygame.Rect(PAPER.topleft, (PAPER.width // len(_AXES), 71))
_ROUNDS = pygame.Rect(PAPER.x, _PLOT.bottom, PAPER.width, PAPER.bottom - _PLOT.bottom)


def subject(run: Run, series: Series | None = None) -> Subject:
    """The habit is named once the table is over, or by a charm."""
    rival = run.door.rival
    tapes = zip(run.tapes, run.tape_signs, strict=True)
    pages = [NotebookPage(tape, RIVAL, signs, first_seat="other") for tape, signs in tapes]
    habit = run.dossier or ""
    if series:
        pages += pages_of(series, RIVAL)
        habit = " ".join(run.door.unmasking) if series.match.is_over else habit
    return Subject(rival.name, rival.portrait, pages, habit)


class TapeScene(NotebookScene):
    """It lies over the table, whose first deal waits for it to close.

    A tape has few bids, so its first page can hold every plot and the rounds together.
    """

    def __init__(self, game: Game, run: Run, note: str) -> None:
        super().__init__(
            game,
            [subject(run)],
            heading="the tape",
            on_close=lambda: game.audio.play("slide"),
            note=note,
            close_label="deal",
        )
        self.tabs = (ALL, *(tab for tab in self.tabs if tab != BIDS))  # there is room for four
        self.tab = ALL
        self._terms = _terms(run.door, SIGNS in self.tabs)

    def how_to_read(self) -> str:
        return self._terms if self.tab == ALL else super().how_to_read()

    def paint_page(self, canvas: pygame.Surface) -> None:
        if self.tab != ALL:
            super().paint_page(canvas)
            return
        pages = self.pages
        for index, axis in enumerate(_AXES):
            draw_plot(canvas, _PLOT.move(index * _PLOT.width, 0), marks_of(pages), axis)
        draw_rounds(canvas, _ROUNDS, pages[-1:])


def _terms(door: Door, has_signs: bool) -> str:
    """What the door said, for whoever is now making a plan."""
    start = f"{door.head_start} ahead" if door.head_start else "level"
    rival = f"Starts {start}. {', '.join(door.style.traits)}."
    rules = " ".join(f"{note}." for note in door.notes)
    if door.rule:
        return f"{rival} {rules} {door.rule.text}"
    return f"{rival}\n{rules}{' It has a tell: see Signs.' if has_signs else ''}"
