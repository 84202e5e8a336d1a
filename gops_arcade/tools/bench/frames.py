"""CPU per frame in each kind of scene, unpaced, over an evening's play."""

import tempfile
from statistics import median

from gops_arcade.app import FRAME_RATE
from gops_arcade.controls import Action
from gops_arcade.rules import View
from gops_arcade.scenes.arcade import keeping
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.reveal.showdown import RevealKind
from gops_arcade.scenes.versus.setup import VersusSetupScene
from gops_arcade.tools.bench.figure import Figure, percentile, real_game
from gops_arcade.tools.bench.folder import fill
from gops_arcade.tools.bench.stopwatch import Stopwatch
from gops_arcade.tools.pilot import Strategy, above_prize
from gops_arcade.tools.screenshots import arcade, games_night

_CHAIN, _OTHER = "reveal with a charm chain", "other screens"
_NAMES = {
    "TitleScene": "title",
    "TowerScene": "tower",
    "ResultsScene": "results",
    "NotebookScene": "notebook",
    "LibraryScene": "library",
}
_MOST_MEDIAN, _MOST_IN_A_CHAIN, _MOST_PERCENTILE = 3, 4, 12
_PONDER_SECONDS = 1.0


class _Evening(Stopwatch):
    def on_screen(self) -> str:
        scene = self.scene
        if not isinstance(scene, MatchScene):
            if ".tournament." in type(scene).__module__:
                return "tournament"
            return _NAMES.get(type(scene).__name__, _OTHER)
        if scene.reveal is None:
            players = len(scene.contest.players)
            return "match" if scene.contest.is_solo else f"versus for {players}"
        showdown = scene.reveal.showdown
        if showdown.report.bonuses:
            return _CHAIN
        heavy = showdown.kind is RevealKind.POT or showdown.clinched_by is not None
        return "reveal of a pot or a clinch" if heavy else "any other reveal"

    def play_round(self, *strategies: Strategy) -> None:
        self.wait(_PONDER_SECONDS)
        super().play_round(*strategies)


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder, real_game(fill(folder)) as app:
        watch = _Evening(app, FRAME_RATE)
        watch.wait(5)
        for part in (_campaign, _versus, _charm_chains, games_night.knockout, _library):
            part(watch)
            watch.game.stack.return_to_bottom()
            watch.wait(2)
    figures = [Figure("a bare frame, median", watch.bare_seconds * 1e6, "microseconds")]
    by_name = watch.costs()
    every = [cost for costs in by_name.values() for cost in costs]
    for name, costs in (*by_name.items(), ("all frames", every)):
        limit = _MOST_IN_A_CHAIN if name == _CHAIN else _MOST_MEDIAN
        slow = percentile(costs, 0.99)
        figures += [
            Figure(f"{name}: median of {len(costs)}", median(costs), "bare frames", limit),
            Figure(f"{name}: 99th percentile", slow, "bare frames", _MOST_PERCENTILE),
        ]
    return figures


def _campaign(pilot: Stopwatch) -> None:
    """Down the tower, a floor, its results, and each page of its notebook."""
    pilot.choose("campaign")
    pilot.wait(1)
    pilot.choose("play")
    for _ in range(9):
        pilot.wait(0.6)
        pilot.press(Action.DOWN)
    pilot.choose("play")
    pilot.wait(2)
    pilot.press(Action.CONFIRM)
    pilot.play_match(above_prize(2))
    pilot.wait(6)
    pilot.choose("tower")
    pilot.wait(3)
    pilot.press(Action.HISTORY)
    for _ in range(3):
        pilot.wait(3)
        pilot.press(Action.RIGHT)


def _tie_twice_then_win(view: View) -> int:
    return view.hand[0] if len(view.history) % 3 < 2 else view.hand[-1]


def _versus(pilot: Stopwatch) -> None:
    """Two people on codes, and then a computer too."""
    pilot.choose("versus")
    for half in pilot.game.controls.keyboards * 3:
        if not isinstance(pilot.scene, VersusSetupScene):
            pilot.press(Action.CONFIRM, half)
            pilot.wait(0.4)
    pilot.set_option("ties", "carry")
    for third in ("open", pilot.game.floors[1].rivals[0].name):
        pilot.set_option("seat 3", third)
        pilot.start()
        pilot.wait(2)
        pilot.press(Action.CONFIRM)
        pilot.play_match(_tie_twice_then_win, lambda view: view.hand[0])
        pilot.wait(6)
        pilot.choose("menu")


def _charm_chains(pilot: Stopwatch) -> None:
    """A whole table with five charms, all of which the first round sets off."""
    keeping.save(pilot.game.store, arcade.staged_run(4, arcade.CHAIN))
    pilot.choose("arcade", "continue")
    while not isinstance(pilot.scene, MatchScene):
        pilot.wait(1)
        arcade.go_on(pilot)
    while pilot.await_bidding():
        pilot.play_round(lambda view: view.hand[-1])
    pilot.wait(3)


def _library(pilot: Stopwatch) -> None:
    pilot.choose("study", "library")
    for _ in range(40):
        pilot.wait(0.3)
        pilot.press(Action.DOWN)
