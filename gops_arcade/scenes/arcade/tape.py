"""The notebook on a run's rival: its tapes, and then this table."""

from gops_arcade.arcade import Run
from gops_arcade.arcade.table import RIVAL
from gops_arcade.play import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import Page, Subject, pages_of
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest


def notebook(
    game: Game, run: Run, series: Series, current: Contest | None = None, note: str = ""
) -> Scene:
    rival = run.door.rival
    tapes = [Page(tape, RIVAL) for tape in run.tapes]
    played = pages_of(series, RIVAL) if series.match.history else []
    habit = run.door.unmasking[0] if series.match.is_over else run.dossier or ""
    subject = Subject(rival.name, rival.portrait, [*tapes, *played], habit)
    return NotebookScene(game, [subject], current, "notebook" if played or current else "the tape")
