"""Leads a run from screen to screen, and saves it at every step."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from gops_arcade.arcade import Run
from gops_arcade.play import Series
from gops_arcade.scenes.arcade import guide, keeping
from gops_arcade.scenes.arcade.doors import DoorsScene
from gops_arcade.scenes.arcade.flow import TableFlow
from gops_arcade.scenes.arcade.game_over import GameOverScene
from gops_arcade.scenes.arcade.offer import OfferScene, SwapScene
from gops_arcade.scenes.arcade.page import RunPage, table_name
from gops_arcade.scenes.arcade.standing import paint_run
from gops_arcade.scenes.arcade.tape import TapeScene, subject
from gops_arcade.scenes.arcade.unmasking import UnmaskingScene
from gops_arcade.scenes.flow import Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.pause import PauseScene
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button


def start(game: Game, run: Run, show: Show) -> None:
    """Nothing is saved, and so no saved run is ended, until the first door is opened."""
    Director(game, run, is_saved=False).go_on(show)


def start_fresh(game: Game, show: Show) -> None:
    start(game, Run.begin(game.new_seed()), show)


def resume(game: Game, run: Run, show: Show) -> None:
    director = Director(game, run)
    series = keeping.saved_series(game.store, run)
    if series and series.match.is_over:
        show(director.unmasking(series))
    else:
        director.go_on(show, series)


class Director:
    """The run's screens take one place on the stack in turn, so a pop leaves the run."""

    def __init__(self, game: Game, run: Run, is_saved: bool = True) -> None:
        self.game = game
        self.run = run
        self.is_newcomer = keeping.is_newcomer(game.store)
        self._is_saved = is_saved
        self._behind_doors: list[Future[Run]] = []

    def keep(self, run: Run, series: Series | None = None) -> None:
        self.run = run
        keeping.save(self.game.store, run, series)

    def go_on(self, show: Show, series: Series | None = None, new_slot: int | None = None) -> None:
        """Show the screen for where the run stands."""
        game, run = self.game, self.run
        if run.stage == "doors":
            self._behind_doors = [game.thinker.submit(run.choose, n) for n in range(len(run.doors))]
            note = guide.at_the_doors(run, self.is_newcomer)
            show(self._heeded(DoorsScene(game, run, self._pause, self._knock, note, new_slot)))
        elif run.stage == "table":
            self._sit_down(show, series or Series.of(run.match))
        elif run.stage == "over":
            again = partial(start_fresh, game, game.stack.replace)
            show(GameOverScene(game, run, again, game.stack.pop))
            game.store.waiting.clear(keeping.MODE)
        else:
            note = guide.at_the_offer(run, self.is_newcomer)
            show(self._heeded(OfferScene(game, run, self._pause, self._take, note)))

    def _heeded(self, page: RunPage) -> RunPage:
        page.on_rearranged = self.keep
        return page

    def unmasking(self, series: Series, farewell: str = "") -> Scene:
        game, run = self.game, self.run

        def open_notebook() -> None:
            game.stack.push(NotebookScene(game, [subject(run, series)]))

        return UnmaskingScene(
            game, run, self._pause, lambda: self._advance(run), open_notebook, farewell
        )

    def exits(self) -> list[Button]:
        if not self._is_saved:
            return [Button("leave", self.game.stack.pop)]
        return [Button("save and quit", self.game.stack.pop), Button("give up", self._give_up)]

    def _advance(self, run: Run, new_slot: int | None = None) -> None:
        self.keep(run)
        self.go_on(self.game.stack.replace, new_slot=new_slot)

    def _knock(self, index: int) -> None:
        def enter() -> None:
            if not self._is_saved:
                keeping.begin(self.game.store)
                self._is_saved = True
            self._advance(self._opened(index))

        if not self._is_saved and (other := keeping.saved_run(self.game.store)):
            words = f"A run is saved at {table_name(other.number)}. Starting this one ends it."
            confirm(self.game, "start anyway?", words, "start", enter)
        else:
            enter()

    def _opened(self, index: int) -> Run:
        """Tapes are recorded while the player chooses, or now if the choice came first."""
        for future in self._behind_doors:
            future.cancel()
        ahead = self._behind_doors[index]
        if ahead.done() and not ahead.cancelled():
            return replace(ahead.result(), charms=self.run.charms)  # they may have been moved since
        return self.run.choose(index)

    def _sit_down(self, show: Show, series: Series) -> None:
        """The tape comes first, over a table that has not yet been dealt."""
        TableFlow(self.game, self, series).play(show)
        if not series.match.history:
            note = guide.at_the_tape(self.run, self.is_newcomer)
            self.game.stack.push(TapeScene(self.game, self.run, note))

    def _take(self, index: int) -> None:
        """With a full rack, nothing is taken until its slot is chosen too."""
        stack, taken = self.game.stack, self.run.choose(index)
        if taken.stage != "swap":
            added = (n for n, charm in enumerate(taken.charms) if charm not in self.run.charms)
            self._advance(taken, next(added, None))
            return

        def swap(slot: int) -> None:
            self._advance(taken.choose(slot), slot if slot < len(taken.charms) else None)

        back = partial(self.go_on, stack.replace)
        stack.replace(SwapScene(self.game, taken, self._pause, swap, back))

    def _pause(self) -> None:
        self.game.audio.play("pause")
        standing = partial(paint_run, self.run)
        self.game.stack.push(PauseScene(self.game, standing, (), self.exits()))

    def _give_up(self) -> None:
        words = f"The run ends here, with {self.run.score} points."
        confirm(self.game, "give up?", words, "give up", lambda: self._advance(self.run.give_up()))
