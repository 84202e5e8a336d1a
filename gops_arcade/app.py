"""The loop: events in, time on, a frame out."""

import gc
import time
from dataclasses import dataclass
from pathlib import Path

import pygame

from gops_arcade.ai.thinker import InlineThinker, Thinker
from gops_arcade.audio import Audio
from gops_arcade.campaign import Level
from gops_arcade.controls import Action, Controls, Press
from gops_arcade.graphics.display import Display
from gops_arcade.rules import fresh_seed
from gops_arcade.scenes.game import Game, display_mode
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.ui.notices import NoticeBanner
from gops_arcade.scenes.versus.start import start_at_once
from gops_arcade.storage import Store

FRAME_RATE = 60
LONGEST_STEP = 0.1  # a longer stall counts as this, so that it cannot swallow an animation


@dataclass(frozen=True)
class Launch:
    data_dir: Path
    seed: int | None = None
    level: Level | None = None
    versus: bool = False
    fullscreen: bool | None = None
    mute: bool = False


class Pacer:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._last = time.perf_counter()

    def tick(self) -> float:
        """Wait for the next frame. Returns the seconds passed, more finely than pygame's clock."""
        self._clock.tick(FRAME_RATE)
        previous, self._last = self._last, time.perf_counter()
        return self._last - previous


class App:
    def __init__(self, launch: Launch, thinker: Thinker | InlineThinker | None = None) -> None:
        store = Store(launch.data_dir)
        self.game = game = Game(
            store,
            Display(display_mode(store.settings, launch.fullscreen)),
            Audio(launch.mute),
            Controls(store.settings.bindings),
            thinker or Thinker(),
            fresh_seed() if launch.seed is None else launch.seed,
        )
        self.notices = NoticeBanner(game.audio, store.notices)
        self._collected_at: int | None = None
        game.stack.push(TitleScene(game))
        if launch.level:
            FloorFlow(game, launch.level, slot=None).play(game.stack.push)
        elif launch.versus:
            start_at_once(game)

    @property
    def running(self) -> bool:
        return bool(self.game.stack.scenes)

    def keep_memory_flat(self) -> None:
        """Collect garbage after each screen, whose pictures Python would hold on to for long.

        What exists now is frozen first, which makes a collection cheap. That affects the whole
        process, so it is not done unasked.
        """
        gc.freeze()
        self._collected_at = 0

    def run(self) -> None:
        pacer = Pacer()
        self.frame(0)
        while self.running:
            self.frame(pacer.tick())

    def frame(self, seconds: float) -> None:
        game, seconds = self.game, min(seconds, LONGEST_STEP)
        if self._collected_at not in (None, game.stack.discarded):
            self._collected_at = game.stack.discarded
            gc.collect()
        events = pygame.event.get()
        for press in game.controls.read(events, seconds):
            pygame.mouse.set_visible(not game.display.mode.fullscreen)
            game.stack.handle(press)
        for event in events:
            self._handle(event)
        if game.controls.wants_quit:
            game.stack.clear()
        game.stack.update(seconds)
        self.notices.update(seconds)
        game.stack.draw(game.display.canvas)
        self.notices.draw(game.display.canvas)
        game.display.show()

    def close(self) -> None:
        """Give the display back first, then wait for the last save."""
        self.game.thinker.close()
        self.game.controls.close()
        pygame.quit()
        self.game.store.flush()

    def _handle(self, event: pygame.Event) -> None:
        """The window and the mouse; `Controls` has the keys and pads."""
        game = self.game
        if event.type == pygame.QUIT:
            game.stack.clear()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            game.settings_changed(fullscreen=not game.display.mode.fullscreen)
        elif event.type == pygame.MOUSEMOTION:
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
