"""Leads a contest through its screens: versus card, match, count-up, results, and again."""

from collections.abc import Callable, Iterable, Sequence

from gops_arcade.play import Series
from gops_arcade.rules import Bonus, Match
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.history import HistoryScene
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.results.count_up import CountUpScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.menu import Button

Show = Callable[[Scene], None]


class Flow:
    """Its screens take one place on the stack in turn, so a pop leaves the contest.

    A mode subclasses it, and overrides the methods under "What a mode may change".
    """

    def __init__(self, game: Game, contest: Contest) -> None:
        self.game = game
        self.contest = contest
        self.note = ""  # for the versus card
        self.dressing = Dressing()

    def introduce(self, show: Show, briefly: bool = False) -> None:
        sitting = self._sit()

        def start() -> None:
            self.game.stack.replace(self.match_scene(sitting))

        greeting = sitting.voices.greeting()
        show(IntroScene(self.game, self.contest, greeting, self.note, start, briefly))

    def play(self, show: Show) -> None:
        show(self.match_scene(self._sit()))

    def next_match(self) -> None:
        self.contest = self.contest.with_series(self.contest.series.next_match())
        self.introduce(self.game.stack.replace)

    def _sit(self) -> Sitting:
        bonuses = self.bonuses if self.contest.match.open_ended else None
        return Sitting(self.game, self.contest, self._take_in, bonuses)

    def _take_in(self, contest: Contest) -> None:
        self.contest = contest
        self.on_round()

    # What a mode may change

    def match_scene(self, sitting: Sitting) -> Scene:
        return MatchScene(self.game, sitting, self)

    def bonuses(self, match: Match) -> Iterable[Bonus]:
        """For the round just played, in a match that was dealt open-ended."""
        return ()

    def on_round(self) -> None:
        """A round has been played and is in `contest`, but has not been shown yet."""

    def notebook(self, contest: Contest) -> Scene:
        return HistoryScene(self.game, contest, contest.view)

    def pause_rows(self) -> Sequence[Button]:
        return ()

    def exits(self) -> list[Button]:
        """The pause menu's ways out of the match."""
        return [Button("restart", self.restart), Button("quit match", self.abandon)]

    def finish(self, sitting: Sitting) -> None:
        """The last round has been shown."""
        game = self.game

        def show_results() -> None:
            farewell = sitting.voices.farewell(self.contest.view)
            onward = self.onward()
            game.stack.replace(ResultsScene(game, self.contest, farewell, self.rewards(), onward))

        if self.contest.rules.hidden_prizes:
            game.stack.replace(CountUpScene(game, self.contest, show_results))
        else:
            show_results()

    def rewards(self) -> Rewards:
        return Rewards()

    def onward(self) -> list[Button]:
        """The ways on from the results, with the likeliest first."""
        series = self.contest.series
        if series.champion is None and series.length > 1:
            return [Button("next match", self.next_match), Button("menu", self.abandon)]
        return [Button("rematch", self.again), Button("menu", self.game.stack.pop)]

    def again(self) -> None:
        series = self.contest.series
        fresh = Series.begin(series.rules, series.length, self.game.new_seed(), series.setup)
        self.contest = self.contest.with_series(fresh)
        self.play(self.game.stack.replace)

    def restart(self) -> None:
        confirm(self.game, "restart?", "This ends the game in progress.", "restart", self.again)

    def abandon(self) -> None:
        confirm(self.game, "quit?", "This ends the game in progress.", "quit", self.game.stack.pop)
