"""The Diamond Tower as a map from which a floor is chosen."""

from collections.abc import Sequence

import pygame

from gops_arcade.campaign import Level
from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import STAGE, Point
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import animation, draw_panel
from gops_arcade.graphics.timeline import approach
from gops_arcade.graphics.widgets import bob
from gops_arcade.scenes.flow import Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower import building
from gops_arcade.scenes.tower.custom import CustomLevelsScene
from gops_arcade.scenes.tower.floor import FloorFlow, resumable
from gops_arcade.scenes.tower.level_card import CARD, draw_level_card
from gops_arcade.scenes.tower.records import RecordsScene
from gops_arcade.scenes.tower.story import StoryScene
from gops_arcade.scenes.tower.tutorial import TutorialFlow
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt

_BUTTONS = pygame.Rect(CARD.x, CARD.bottom + 2, CARD.width + 2, 14)
_LIFT_RATE = 9
_TUTORIAL_OFFER = (
    "Evening, kid. First time? Five cards and two minutes, and I'll show you the game."
)


def enter_tower(game: Game, slot: int, show: Show, resume: bool = False) -> None:
    game.settings.last_slot = slot
    game.store.save_settings()
    show(TowerScene(game, slot))
    progress = game.store.progress(slot)
    if resume and progress.attempt:
        levels = game.levels()
        if level := next((level for level in levels if resumable(progress, level)), None):
            FloorFlow(game, level, slot).enter()
        else:
            missing = progress.attempt.level_id
            game.store.notices.append(
                f"The saved match needs the level {missing}, which is missing or changed."
            )


class TowerScene(Scene):
    music = "title"

    def __init__(self, game: Game, slot: int) -> None:
        super().__init__(game)
        self._slot = slot
        self._progress = progress = game.store.progress(slot)
        self._opened = progress.open_floors(game.floors)
        waiting = (n for n, level in enumerate(game.floors, 1) if resumable(progress, level))
        self.stop = next(waiting, self._opened)  # 0 is the street, where the tutorial is
        self._lift = float(self._area.centery)

    @property
    def level(self) -> Level:
        return self.game.floors[self.stop - 1] if self.stop else self.game.tutorial

    @property
    def _area(self) -> pygame.Rect:
        return building.stop_area(self.stop, len(self.game.floors))

    @property
    def _scroll(self) -> int:
        return max(0, min(round(self._lift) - STAGE.centery, self._tower.height - STAGE.height))

    def on_top(self) -> None:
        self._tower = building.paint_tower(self.game.floors, self._progress)
        opened = self._progress.open_floors(self.game.floors)
        if opened > self._opened:
            below, above = self.game.floors[opened - 2 : opened]
            if below.wing != above.wing:
                self.game.store.notices.append(f"{below.wing} is yours! Next stop: {above.wing}.")
            self.stop = self._opened = opened
            self.game.audio.play("unlock")
        self._make_buttons()

    def _make_buttons(self) -> None:
        game, push = self.game, self.game.stack.push
        buttons = [
            Button("continue" if resumable(self._progress, self.level) else "play", self._play),
            Button("records", lambda: push(RecordsScene(game, self._progress))),
            Button("custom", lambda: push(CustomLevelsScene(game, self._slot))),
        ]
        self.menu = ButtonRow(game.audio, buttons, _BUTTONS)

    def _play(self) -> None:
        if self.stop:
            FloorFlow(self.game, self.level, self._slot).enter()
        else:
            self._play_tutorial()

    def _play_tutorial(self) -> None:
        TutorialFlow(self.game).play(self.game.stack.push)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.UP, "floor"), Prompt(Action.LEFT, "choose"), OK, BACK

    def handle(self, press: Press) -> None:
        if press.upwards:
            self._ride_to(self.stop + press.upwards, quietly=not press.source)
        elif press.action is Action.BACK:
            self.leave()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self.menu.point(position, clicked)
        floors = len(self.game.floors)
        for stop in range(floors + 1) if clicked else ():
            if building.stop_area(stop, floors).move(0, -self._scroll).collidepoint(position):
                if stop == self.stop:
                    self._play()
                else:
                    self._ride_to(stop)
                return

    def _ride_to(self, stop: int, quietly: bool = False) -> None:
        if 0 <= stop <= self._opened:
            self.stop = stop
            self._make_buttons()
            self.game.audio.play("lift")
        elif not quietly:
            self.game.audio.play("deny")

    def update(self, seconds: float) -> None:
        self._lift = approach(self._lift, self._area.centery, _LIFT_RATE, seconds)
        game = self.game
        if self._first_time("opening"):
            game.stack.push(StoryScene(game, "opening"))
        elif self._first_time("tutorial"):
            host = game.tutorial.rivals[0]
            answers = [Button("show me", self._play_tutorial), Button("skip", lambda: None)]
            game.stack.push(Dialogue(game, host.name, _TUTORIAL_OFFER, answers, host))
        elif self._progress.record(game.floors[-1]).cleared and self._first_time("ending"):
            game.stack.push(StoryScene(game, "ending"))

    def _first_time(self, event: str) -> bool:
        if event in self._progress.seen:
            return False
        self._progress.seen.add(event)
        self.game.store.save_slot(self._slot)
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK, (building.WIDTH, 0, building.WIDTH, STAGE.height))
        canvas.blit(self._tower, (0, -self._scroll))
        cursor = self._area.inflate(4 + 2 * bob(self.clock), 4 + 2 * bob(self.clock))
        cursor.centery = round(self._lift) - self._scroll
        draw_panel(canvas, "cursor", cursor)
        cat = animation("title/cat")[int(self.clock * 1.5) % 2]
        canvas.blit(cat, (self._area.left - 23, cursor.centery - 12))
        level = self.level
        heading = f"floor {level.floor} - {level.wing}" if self.stop else "the door - tutorial"
        record = self._progress.record(level) if self.stop else None
        draw_level_card(canvas, level, heading, record, self.clock)
        self.menu.draw(canvas, self.clock)
