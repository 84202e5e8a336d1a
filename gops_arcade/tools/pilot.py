"""Plays the real game through SDL's event queue, on a clock of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from gops_arcade.app import FRAME_RATE, App
from gops_arcade.controls import Action, Device
from gops_arcade.rules import View
from gops_arcade.scenes.match.scene import DEAL_SECONDS, MatchScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.codes import CODES
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.ui.menu import ButtonRow, Menu, Option

S = TypeVar("S", bound=Scene)
Strategy = Callable[[View], int]
_MOST_PRESSES = 40


class LostError(RuntimeError):
    """The game did not do what the script was waiting for."""


def lowest(view: View) -> int:
    return view.hand[0]


def highest(view: View) -> int:
    return view.hand[-1]


def above_prize(margin: int) -> Strategy:
    """The cheapest card that is `margin` over the prize, or else the lowest."""

    def bid(view: View) -> int:
        aim = (view.prize or len(view.history) + 1) + margin
        return next((card for card in view.hand if card >= aim), view.hand[0])

    return bid


class Pilot:
    """It looks at the scenes to find its way, but acts only by pressing keys."""

    def __init__(self, app: App, frame_rate: int = FRAME_RATE) -> None:
        self.app = app
        self.game = app.game
        self.frame_seconds = 1 / frame_rate
        self.patience = 60.0  # game seconds

    @property
    def scene(self) -> Scene:
        return self.game.stack.top

    def expect(self, kind: type[S]) -> S:
        if not isinstance(self.scene, kind):
            raise LostError(f"expected {kind.__name__}, but {type(self.scene).__name__} is on top")
        return self.scene

    def frame(self) -> None:
        self.app.frame(self.frame_seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.frame_seconds)):
            self.frame()

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(round(self.patience / self.frame_seconds)):
            if done():
                return
            self.frame()
        raise LostError(f"nothing more happens in {type(self.scene).__name__}")

    def key(self, key: int) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key))
            self.frame()

    def type(self, text: str) -> None:
        """As a keyboard sends it: each key, and its character."""
        for letter in text:
            key = ord(letter.lower()[0])
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.frame()
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
            self.frame()

    def drop(self, path: Path) -> None:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.frame()

    def press(self, action: Action, device: Device | None = None) -> None:
        keys = (device or self.game.controls.keyboards[1]).defaults
        source = next(source for source, bound in keys.items() if bound is action)
        self.key(int(source.removeprefix("key:")))

    def focus(self, label: str) -> Menu:
        menu: Menu = vars(self.scene)["menu"]
        if isinstance(self.scene, Dialogue | ResultsScene):
            self.until(lambda: self.scene.clock > ResultsScene.deaf_seconds)
        for _ in menu.rows:
            if menu.selected.label.lower() == label.lower():
                return menu
            self.press(Action.RIGHT if isinstance(menu, ButtonRow) else Action.DOWN)
        raise LostError(f"{type(self.scene).__name__} has no row called {label!r}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.focus(label)
            self.press(Action.CONFIRM)

    def start(self) -> None:
        """From a set-up page, ending any game that waits in its mode."""
        self.choose("start")
        if isinstance(self.scene, Dialogue):
            self.choose("start")

    def back_to_title(self) -> None:
        def step_back() -> bool:
            if not isinstance(self.scene, TitleScene):
                self.key(pygame.K_ESCAPE)
            return isinstance(self.scene, TitleScene)

        self.until(step_back)

    def set_option(self, label: str, value: str) -> None:
        row = self.focus(label).selected
        for _ in range(_MOST_PRESSES):
            if isinstance(row, Option) and row.value().lower() == value.lower():
                return
            self.press(Action.RIGHT)
        raise LostError(f"{label!r} cannot be set to {value!r}")

    def await_bidding(self) -> bool:
        """Wait until bids are being taken. False if another scene comes up first."""
        scene = self.scene
        if not isinstance(scene, MatchScene):
            return False

        def is_open() -> bool:
            bidding = scene.bidding
            return bool(
                bidding and not bidding.done and not scene.reveal and scene.table.dealt == 1
            )

        self.until(lambda: self.scene is not scene or is_open())
        self.frame()
        return self.scene is scene

    def bid(self, *cards: int) -> None:
        """One card for each person, entered in whichever way the match asks."""
        scene = self.expect(MatchScene)
        bidding, contest = scene.bidding, scene.contest
        bids = dict(zip(contest.people, cards, strict=True))
        for seat in contest.coded_seats:
            for action in (*CODES[bids.pop(seat)], Action.CONFIRM):
                self.press(action, contest.players[seat].device)
        for seat, card in bids.items():
            player = contest.players[seat]
            if not contest.is_solo:
                self.until(lambda: scene.table.signals.called is not None)
                self.wait(DEAL_SECONDS + self.frame_seconds)
                self.press(Action.CONFIRM, player.device)
                self.wait(DEAL_SECONDS + self.frame_seconds)
            while bidding and bidding.cursor and bidding.cursor[1] != card:
                if card not in scene.table.view.hands[bidding.cursor[0]]:
                    raise LostError(f"the {card} is spent")
                self.press(Action.RIGHT if bidding.cursor[1] < card else Action.LEFT, player.device)
            self.press(Action.CONFIRM, player.device)
        self.until(lambda: bidding is None or bidding.done)

    def play_round(self, *strategies: Strategy) -> None:
        contest = self.expect(MatchScene).contest
        seats = zip(contest.people, strategies, strict=True)
        self.bid(*(strategy(contest.match.view(seat)) for seat, strategy in seats))

    def play_rounds(self, rounds: int, *strategies: Strategy) -> None:
        for _ in range(rounds):
            self.await_bidding()
            self.play_round(*strategies)
        self.await_bidding()

    def play_match(self, *strategies: Strategy) -> ResultsScene:
        while self.await_bidding():
            self.play_round(*strategies)
        self.until(lambda: isinstance(self.scene, ResultsScene))
        return self.expect(ResultsScene)
