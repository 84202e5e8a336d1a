"""CPU per frame in each scene, unpaced, with a bare frame after every real one."""

import time
from collections import defaultdict
from statistics import median

import pygame

from gops_arcade.app import App
from gops_arcade.controls import Action
from gops_arcade.rules import View
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.reveal.showdown import Kind
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.tower.map import TowerScene
from gops_arcade.tools.bare import BareFrame
from gops_arcade.tools.bench.figure import Figure, app_with_tower_open, percentile
from gops_arcade.tools.pilot import Pilot, Strategy, above_prize

_NAMES = {TitleScene: "title", TowerScene: "tower", ResultsScene: "results"}
_HEAVIEST = "reveal of a pot or a clinch"
_PONDER_SECONDS = 1.0


class _Stopwatch(Pilot):
    """Process time, so the threads that mix sound and save count too."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.patience = 3600  # unpaced, a moment's thought is minutes on the game's clock
        self.costs: defaultdict[str, list[float]] = defaultdict(list)
        self.bare: list[float] = []
        self._bare_frame = BareFrame()

    def frame(self) -> None:
        started = time.process_time()
        super().frame()
        middle = time.process_time()
        self._bare_frame.draw()  # untimed: a bare loop would find the caches warm
        self.bare.append(self._bare_frame.cpu_seconds(1))
        self.costs[self._scene_name()].append(middle - started)

    def _scene_name(self) -> str:
        scene = self.scene
        if not isinstance(scene, MatchScene):
            return _NAMES.get(type(scene), "other screens")
        if scene.reveal is None:
            players = len(scene.contest.players)
            return "match" if scene.contest.is_solo else f"versus for {players}"
        showdown = scene.reveal.showdown
        heavy = showdown.kind is Kind.POT or showdown.clinched_by is not None
        return _HEAVIEST if heavy else "any other reveal"

    def play_round(self, *strategies: Strategy) -> None:
        self.wait(_PONDER_SECONDS)
        super().play_round(*strategies)


def measure() -> list[Figure]:
    with app_with_tower_open() as app:
        watch = _Stopwatch(app)
        _play(watch)
    bare = median(watch.bare)
    figures = [Figure("a bare frame, median", bare * 1e6, "microseconds")]
    for name, costs in watch.costs.items():
        limit = 8 if "reveal" in name else 5
        figures.append(Figure(f"{name}: median", median(costs) / bare, "bare frames", limit))
        figures.append(
            Figure(f"{name}: 99th percentile", percentile(costs, 0.99) / bare, "bare frames", 15)
        )
    every = [cost for costs in watch.costs.values() for cost in costs]
    return [
        *figures,
        Figure("all frames: 99th percentile", percentile(every, 0.99) / bare, "bare frames", 15),
        Figure("all frames: worst", max(every) / bare, "bare frames"),
    ]


def _tie_twice_then_win(view: View) -> int:
    return view.hand[0] if len(view.history) % 3 < 2 else view.hand[-1]


def _play(pilot: Pilot) -> None:
    """From the title: up and down the tower, a floor, its results, then three people on codes."""
    pilot.wait(5)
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
    pilot.key(pygame.K_ESCAPE)
    pilot.wait(2)
    pilot.choose("versus")
    for _ in range(3):
        for half in pilot.game.controls.keyboards:
            pilot.press(Action.CONFIRM, half)
            pilot.wait(0.4)
    pilot.set_option("ties", "carry")
    for third in ("open", pilot.game.floors[1].rivals[0].name):
        pilot.set_option("seat 3", third)
        pilot.choose("start")
        pilot.wait(2)
        pilot.press(Action.CONFIRM)
        pilot.play_match(_tie_twice_then_win, lambda view: view.hand[0])
        pilot.wait(6)
        pilot.choose("menu")
