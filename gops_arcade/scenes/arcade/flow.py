"""One table of a run, on the ordinary match screen."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from gops_arcade.arcade import Run
from gops_arcade.play import Series
from gops_arcade.rules import Bonus, Match
from gops_arcade.scenes.arcade import art, guide, keeping
from gops_arcade.scenes.arcade.dressing import HAND_SHIFT, TableDressing
from gops_arcade.scenes.arcade.page import table_name
from gops_arcade.scenes.arcade.tape import subject
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.notebook.dossier import Subject
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.solo_table import SoloTable
from gops_arcade.scenes.ui.menu import Button


class Keeper(Protocol):
    """Whoever leads the run."""

    run: Run
    is_newcomer: bool

    def keep(self, run: Run, series: Series | None = None) -> None: ...

    def unmasking(self, series: Series, farewell: str = "") -> Scene: ...

    def exits(self) -> list[Button]: ...


class TableFlow(Flow):
    """The run is saved before a round is shown, and the last round settles the table at once."""

    mode = keeping.MODE

    def __init__(self, game: Game, keeper: Keeper, series: Series) -> None:
        run, door = keeper.run, keeper.run.door
        players = [Contestant.you(), Contestant.computer(door.rival)]
        music = "arcade-boss" if door.is_boss else art.music(run.number)
        caption = table_name(run.number)
        super().__init__(game, Contest(players, series, art.room(run.number), music, caption))
        self._keeper = keeper
        self._seated = run  # the screen's run, which does not give away the end of the table
        tip = guide.at_the_table(run, keeper.is_newcomer)
        self._dressing = self.dressing = TableDressing(game, run, tip)

    def match_scene(self, sitting: Sitting) -> Scene:
        self.on_round()  # so that the record's key is saved before the record
        scene = MatchScene(self.game, sitting, self)
        assert isinstance(scene.table, SoloTable)
        scene.table.hand_shift = HAND_SHIFT
        return scene

    def bonuses(self, match: Match) -> Iterable[Bonus]:
        return self._seated.bonuses(match)

    def on_round(self) -> None:
        self._keeper.keep(self._seated.after(self.contest.match), self.contest.series)

    def subjects(self, contest: Contest) -> list[Subject]:
        return [subject(self._seated, contest.series)]

    def pause_rows(self) -> Sequence[Button]:
        has_any = self._seated.charms or self._seated.door.rule
        return [Button("charms", self._dressing.list_charms)] if has_any else []

    def exits(self) -> list[Button]:
        return self._keeper.exits()

    def finish(self, sitting: Sitting) -> None:
        farewell = sitting.voices.farewell(self.contest.view)
        words = farewell[1] if farewell else ""
        self.game.stack.replace(self._keeper.unmasking(self.contest.series, words))
