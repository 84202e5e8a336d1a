"""Leads a contest through its screens: versus card, match, count-up, results, and again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from gops_arcade.content.goals import PLAYER
from gops_arcade.formats import Json
from gops_arcade.play import Series
from gops_arcade.rules import Bonus, Match
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.notebook.dossier import Subject, pages_of
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.results.count_up import CountUpScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.reveal.loading import load_ahead
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.keeping import encode_contest, record_of
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.storage.archive import record_name

Show = Callable[[Scene], None]


class Flow:
    """Its screens take one place on the stack in turn, so a pop leaves the contest.

    A mode subclasses it, and overrides the methods under "What a mode may change".
    """

    mode = ""  # what its records are filed under; with none, as in the demo, nothing is kept
    waits = False  # whether an unfinished series is kept as the mode's game for Continue

    def __init__(self, game: Game, contest: Contest) -> None:
        self.game = game
        self.contest = contest
        self.note = ""  # for the versus card
        self.dressing = Dressing()

    def begin(self, show: Show) -> None:
        """Start on the versus card, asking first if that would end the mode's waiting game."""
        waiting = self.game.store.waiting

        def start() -> None:
            waiting.clear(self.mode)
            self.introduce(show)

        if self.waits and waiting.get(self.mode):
            words = "A saved game is waiting under Continue. Starting this one ends it."
            confirm(self.game, "start anyway?", words, "start", start)
        else:
            self.introduce(show)

    def resume(self, show: Show) -> None:
        """Go on with a contest that was saved: at the table, or before its next match."""
        series = self.contest.series
        if series.match.is_over:
            self.contest = self.contest.with_series(series.next_match())
        in_hand = len(self.contest.match.history) > len(series.setup.opening)
        (self.play if in_hand else self.introduce)(show)

    def introduce(self, show: Show, briefly: bool = False) -> None:
        sitting = self._sit()

        def start() -> None:
            self.game.stack.replace(self._open(sitting))

        self.game.chores.add(load_ahead(self.game, self.contest))
        greeting = sitting.voices.greeting()
        show(
            IntroScene(self.game, self.contest, greeting, self.note, start, self.back_out, briefly)
        )

    def play(self, show: Show) -> None:
        show(self._open(self._sit()))

    def next_match(self) -> None:
        self.contest = self.contest.with_series(self.contest.series.next_match())
        self.introduce(self.game.stack.replace)

    def concede(self) -> None:
        """A match that is left when it is already settled counts as it would have ended."""
        if self.contest.view.clinched_by is not None and not self.contest.match.is_over:
            self._take_in(self.contest.with_series(self.contest.series.played_out()))

    def _sit(self) -> Sitting:
        series = self.contest.series
        if self.mode and not series.key:
            keyed = replace(series, key=self.game.store.matches.new_key())
            self.contest = self.contest.with_series(keyed)
        bonuses = self.bonuses if series.match.open_ended else None
        return Sitting(self.game, self.contest, self._take_in, bonuses)

    def _open(self, sitting: Sitting) -> Scene:
        # A game that was started unasked does not push out another before its first round.
        if self.waits and not self.game.store.waiting.get(self.mode):
            self._keep_waiting()
        return self.match_scene(sitting)

    def _take_in(self, contest: Contest) -> None:
        self.contest = contest
        if self.mode:
            self.game.store.matches.save(record_name(contest.series), record_of(contest, self.mode))
        self.on_round()
        if self.waits:
            self._keep_waiting()

    def _keep_waiting(self) -> None:
        waiting, series = self.game.store.waiting, self.contest.series
        if series.champion is not None or (series.length == 1 and series.match.is_over):
            waiting.clear(self.mode)
        else:
            waiting.put(self.mode, self.state(), series.key)

    # What a mode may change

    def match_scene(self, sitting: Sitting) -> Scene:
        return MatchScene(self.game, sitting, self)

    def bonuses(self, match: Match) -> Iterable[Bonus]:
        """For the round just played, in a match that was dealt open-ended."""
        return ()

    def on_round(self) -> None:
        """A round has been played and is in `contest`, but has not been shown yet."""

    def state(self) -> Json:
        """What Continue hands to the `resume` of the mode's entry."""
        return encode_contest(self.contest)

    def subjects(self, contest: Contest) -> list[Subject]:
        """Whom the notebook shows: the rivals, or on a shared screen, everyone."""
        names = [] if contest.is_solo else [player.name for player in contest.players]
        return [
            Subject(player.name, player.portrait, pages_of(contest.series, seat, names))
            for seat, player in enumerate(contest.players)
            if seat != PLAYER or not contest.is_solo
        ]

    def notebook(self, contest: Contest, showing: Mapping[int, str]) -> Scene:
        """`showing` has the signs that are on the rivals' faces now."""
        return NotebookScene(self.game, self.subjects(contest), contest, showing=showing)

    def pause_rows(self) -> Sequence[Button]:
        return ()

    def exits(self) -> list[Button]:
        """The pause menu's ways out of the match."""
        saving = [Button("save and quit", self.put_by)] if self.waits else []
        return [Button("restart", self.restart), *saving, Button("quit match", self.abandon)]

    def put_by(self) -> None:
        """Leave a game that is saved for Continue."""
        self.game.stack.pop()

    def back_out(self) -> None:
        """Back on the versus card, or Menu between two matches: one press must not end a series."""
        series, leave = self.contest.series, self.game.stack.pop
        if not series.matches[0].is_over:
            leave()
        elif self.waits:
            words = "The series is saved. Continue, on the title screen, brings it back."
            confirm(self.game, "leave?", words, "leave", leave)
        else:
            self.abandon()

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
            return [Button("next match", self.next_match), Button("menu", self.back_out)]
        return [Button("rematch", self.again), Button("menu", self.game.stack.pop)]

    def again(self) -> None:
        series = self.contest.series
        fresh = Series.begin(series.rules, series.length, self.game.new_seed(), series.setup)
        self.contest = self.contest.with_series(fresh)
        self.play(self.game.stack.replace)

    def restart(self) -> None:
        self._end_early("restart", self.again)

    def abandon(self) -> None:
        self._end_early("quit", self.game.stack.pop)

    def _end_early(self, verb: str, then: Callable[[], None]) -> None:
        def end() -> None:
            self.concede()
            kept = self.game.store.waiting.get(self.mode)
            if self.waits and kept and kept.key == self.contest.series.key:
                self.game.store.waiting.clear(self.mode)
            then()

        confirm(self.game, f"{verb}?", "This ends the game in progress.", verb, end)
