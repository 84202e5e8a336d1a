"""What the notebook holds on a run's rival: its tapes, and then this table."""

from gops_arcade.arcade import Run
from gops_arcade.arcade.table import RIVAL
from gops_arcade.play import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import Page, Subject, pages_of
from gops_arcade.scenes.notebook.scene import NotebookScene


def subject(run: Run, series: Series | None = None) -> Subject:
    """The habit is named once the table is over, or by a charm."""
    rival = run.door.rival
    tapes = zip(run.tapes, run.tape_signs, strict=True)
    pages = [Page(tape, RIVAL, signs, first_seat="other") for tape, signs in tapes]
    habit = run.dossier or ""
    if series and series.match.history:
        pages += pages_of(series, RIVAL)
        habit = " ".join(run.door.unmasking) if series.match.is_over else habit
    return Subject(rival.name, rival.portrait, pages, habit)


def tape_scene(game: Game, run: Run, note: str) -> NotebookScene:
    """It lies over the table, whose first deal waits for it to close."""
    return NotebookScene(
        game,
        [subject(run)],
        heading="the tape",
        on_close=lambda: game.audio.play("slide"),
        note=note,
        close_label="deal",
    )
