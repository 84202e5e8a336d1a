"""The loop: events in, time on, a frame out."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from gops_arcade.audio import Audio
from gops_arcade.audio.mixer import DEVICE_EVENTS
from gops_arcade.controls import Action, Controls, Press
from gops_arcade.controls.device import ERASE
from gops_arcade.graphics.display import Display
from gops_arcade.memory import Sweeper
from gops_arcade.rules import fresh_seed
from gops_arcade.scenes.game import Game, display_mode
from gops_arcade.scenes.title.cabinet import IdleWatch
from gops_arcade.scenes.title.loading import load_ahead
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.ui.notices import NoticeBanner
from gops_arcade.storage import Store

if TYPE_CHECKING:
    from gops_arcade.ai.botfile import FileBot
    from gops_arcade.ai.thinker import InlineThinker, Thinker
    from gops_arcade.campaign import Level
    from gops_arcade.play import MatchRecord
    from gops_arcade.study.table import TypedGame

FRAME_RATE = 60
WAITING_RATE, HIDDEN_RATE = 15, 4  # behind another window, and out of sight
LONGEST_STEP = 0.1  # a longer stall counts as this, so that it cannot swallow an animation
_LONG_FRAME_SECONDS = 0.0025
_DROP_SECONDS = 2.0  # a drop leaves the focus elsewhere, and yet its result must be shown


@dataclass(frozen=True)
class Launch:
    data_dir: Path
    seed: int | None = None
    level: Level | None = None
    versus: bool = False
    fullscreen: bool | None = None
    mute: bool = False
    arcade: bool = False
    bot: FileBot | None = None
    review: TypedGame | None = None


class Pacer:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._last = time.perf_counter()

    def tick(self, rate: int = FRAME_RATE) -> float:
        """Wait for the next frame. Returns the seconds passed, more finely than pygame's clock."""
        self._clock.tick(rate)
        previous, self._last = self._last, time.perf_counter()
        return self._last - previous


class App:
    def __init__(self, launch: Launch, thinker: Thinker | InlineThinker | None = None) -> None:
        store = Store(launch.data_dir)
        self.game = game = Game(
            store,
            Display(display_mode(store.settings, launch.fullscreen), store.settings.window),
            Audio(launch.mute, store.notices.append),
            Controls(store.settings.bindings, store.notices.append),
            fresh_seed() if launch.seed is None else launch.seed,
            self._take_up,
        )
        if thinker:
            game.thinker = thinker
        self.notices = NoticeBanner(game.audio, store.notices)
        self._idle = IdleWatch(game)
        self._sweeper: Sweeper | None = None
        self._awake_for = 0.0
        self.must_quit: Callable[[], bool] = lambda: False  # asked between frames
        game.stack.push(TitleScene(game))
        if launch.level:
            from gops_arcade.scenes.tower.floor import FloorFlow

            FloorFlow(game, launch.level, slot=None).play(game.stack.push)
        elif launch.versus:
            from gops_arcade.scenes.versus.start import start_at_once

            start_at_once(game)
        elif launch.arcade:
            from gops_arcade.scenes.arcade import entry

            entry.start_at_once(game, launch.seed)
        elif launch.bot:
            from gops_arcade.scenes.quick.own_bot import OwnBotFlow

            OwnBotFlow(game, launch.bot).play(game.stack.push)
        elif launch.review:
            from gops_arcade.scenes.review.entry import open_review

            open_review(game, launch.review.record, launch.review.asks, seat=launch.review.seat)

    def _take_up(self, record: MatchRecord, index: int, seat: int) -> None:
        from gops_arcade.scenes.study.take_up import take_up

        take_up(self.game, record, index, seat)

    @property
    def running(self) -> bool:
        return bool(self.game.stack.scenes)

    @property
    def _waiting(self) -> bool:
        return not self.game.controls.focus.in_front and self._awake_for <= 0

    @property
    def _frame_rate(self) -> int:
        if self.game.controls.focus.hidden:
            return HIDDEN_RATE
        return WAITING_RATE if self._waiting else FRAME_RATE

    def settle_in(self) -> None:
        """Load ahead in spare time, and collect garbage after each screen.

        That affects the whole process, so it is not done unasked.
        """
        self._sweeper = Sweeper()
        self.game.chores.enabled = True
        self.game.chores.add(load_ahead(self.game))

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        pacer = Pacer()
        self.frame(0)
        while self.running and not until():
            self.frame(pacer.tick(self._frame_rate))
            if self.must_quit():
                self.game.stack.clear()

    def frame(self, seconds: float) -> None:
        game, seconds = self.game, min(seconds, LONGEST_STEP)
        shown, started = game.stack.scenes[-1:], time.perf_counter()
        self._take_input(seconds)
        game.store.update(seconds)
        game.audio.update(seconds, resting=game.controls.focus.hidden)
        if not self._waiting:
            self._awake_for = max(0.0, self._awake_for - seconds)
            game.stack.update(seconds)
            self._idle.update(seconds)
            self.notices.update(seconds)
        game.controls.keys.take_text(self.running and game.stack.top.takes_text)
        if not (game.controls.focus.hidden or (game.stack.is_covered and self._is_long(started))):
            game.stack.draw(game.display.canvas)
            self._idle.draw(game.display.canvas)
            self.notices.draw(game.display.canvas)
            game.display.show()
        if shown == game.stack.scenes[-1:]:  # a frame that changes the scene has enough to do
            game.chores.work()
        if self._sweeper:
            self._sweeper.sweep(game.stack.discarded, self._is_long(started))

    def _is_long(self, started: float) -> bool:
        """Such a frame leaves what it can to the next, once the game has settled in."""
        return self.game.chores.enabled and time.perf_counter() - started > _LONG_FRAME_SECONDS

    def close(self) -> None:
        """Give the display back first, then wait for the last save."""
        game = self.game
        try:
            if pygame.display.get_init() and (placement := game.display.placement):
                game.settings.window = placement
                game.store.save_settings()
        finally:
            game.close()
            pygame.quit()
            game.store.flush()

    def _take_input(self, seconds: float) -> None:
        game, events = self.game, pygame.event.get()
        game.controls.keys.take_text(self.running and game.stack.top.takes_text)
        for press in game.controls.read(events, seconds):
            pygame.mouse.set_visible(False)  # until it is moved
            self._idle.stir()
            if press.text:
                self._type(press.text)
            else:
                game.stack.handle(press)
        if game.controls.keys.switches_fullscreen and not game.display.always_fullscreen:
            game.settings_changed(fullscreen=not game.display.mode.fullscreen)
        for event in events:
            if event.type == pygame.QUIT:
                game.stack.clear()
            elif event.type == pygame.DROPFILE:
                self._drop(Path(event.file))
            elif event.type in DEVICE_EVENTS:
                game.audio.device_changed(event)
            elif game.controls.focus.in_front:
                self._use_mouse(event)
        if game.controls.wants_quit and not game.settings.cabinet:
            game.stack.clear()

    def _type(self, text: str) -> None:
        if self.running and (scene := self.game.stack.top).takes_text:
            if text == ERASE:
                scene.erased()
            else:
                scene.typed(text)

    def _drop(self, path: Path) -> None:
        self._awake_for = _DROP_SECONDS
        if not any(scene.dropped(path) for scene in self.game.stack.scenes[::-1]):
            self.game.store.notices.append("That file cannot be opened on this screen.")

    def _use_mouse(self, event: pygame.Event) -> None:
        game = self.game
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            self._idle.stir()
        if event.type == pygame.MOUSEMOTION:
            # A window that opens under a resting mouse reports a move of no distance.
            if getattr(event, "rel", None) != (0, 0):
                pygame.mouse.set_visible(True)
                game.stack.point(game.display.to_canvas(event.pos), clicked=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            game.stack.point(game.display.to_canvas(event.pos), clicked=True)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            game.stack.handle(Press(Action.ESCAPE, game.controls.last_used))
        elif event.type == pygame.MOUSEWHEEL and event.y:
            game.stack.handle(
                Press(Action.UP if event.y > 0 else Action.DOWN, game.controls.last_used)
            )
