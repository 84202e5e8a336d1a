"""A pack's tower as a map, from which a floor is chosen."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from gops_arcade.campaign import Level
from gops_arcade.campaign.pack import TOWER_ID, Pack
from gops_arcade.campaign.progress import Record
from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import STAGE, WIDTH, Layer, Point
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import animation, draw_panel
from gops_arcade.graphics.timeline import approach
from gops_arcade.graphics.widgets import bob, draw_twinkle
from gops_arcade.scenes.flow import Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower import building
from gops_arcade.scenes.tower.casebook import Casebook
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.tower.level_card import CARD, draw_face, paint_level_card
from gops_arcade.scenes.tower.records import RecordsScene
from gops_arcade.scenes.tower.shelf import ShelfScene, install_dropped
from gops_arcade.scenes.tower.story import StoryScene
from gops_arcade.scenes.tower.tidings import next_tiding
from gops_arcade.scenes.tower.tutorial import TutorialFlow
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt

_VIEW = pygame.Rect(0, 0, building.WIDTH, CARD.bottom)
_BUTTONS = pygame.Rect(4, CARD.bottom + 3, WIDTH - 5, 14)
_LIFT_RATE = 9
_ADMIRING_SECONDS = 2.0  # in which a tower that has just been won is left in view
_LIFT_Y = 95  # where the chosen floor sits, which leaves room for the crown above the top one
_CAT_OFFSET = (-23, -12)
_CROWN_TWINKLES = ((58, 14), (104, 26), (72, 40), (96, 8))


def enter_tower(game: Game, slot: int, show: Show, resume: bool = False) -> None:
    """The map that the slot was last on, or with `resume`, its saved match."""
    game.settings.last_slot = slot
    game.store.save_settings()
    progress, library = game.store.progress(slot), game.library
    library.look_again()
    attempt = progress.attempt if resume else None
    pack = library.pack_of(attempt.level_id) if attempt else None
    show(TowerScene(game, slot, pack or library.pack(progress.pack)))
    if attempt:
        level = library.find(attempt.level_id)
        if level and progress.attempt_at(level):
            FloorFlow(game, level, slot).enter()
        else:
            game.store.notices.append(
                f"The saved match needs the level {attempt.level_id}, which is missing or changed."
            )


class TowerScene(Scene):
    def __init__(self, game: Game, slot: int, pack: Pack | None = None) -> None:
        super().__init__(game)
        self.pack = pack = pack or game.library.tower
        self.music = pack.music
        self._slot = slot
        self._progress = progress = game.store.progress(slot)
        self._opened = progress.open_floors(pack.levels)
        self._lowest = 0 if pack.id == TOWER_ID else 1  # 0 is the street, where the tutorial is
        waiting = (n for n, level in enumerate(pack.levels, 1) if progress.attempt_at(level))
        self.stop = next(waiting, self._opened)
        self._building = building.Building(pack, progress)
        self._lift = float(self._area.centery)
        self._card = Layer(self._paint_card)
        self._tidings_at = 0.0  # by the scene's clock
        self._arrive()

    @property
    def level(self) -> Level:
        return self.pack.levels[self.stop - 1] if self.stop else self.game.tutorial

    @property
    def _record(self) -> Record | None:
        return self._progress.record(self.level) if self.stop else None

    @property
    def _area(self) -> pygame.Rect:
        return self._building.stop_area(self.stop)

    @property
    def _scroll(self) -> int:
        return max(0, min(round(self._lift) - _LIFT_Y, self._building.height - _VIEW.height))

    def on_top(self) -> None:
        if not self._building.shows(self._progress):
            self._building = building.Building(self.pack, self._progress)
            self._arrive()
        opened = self._progress.open_floors(self.pack.levels)
        if opened > self._opened:
            self.stop = self._opened = opened
            self.game.audio.play("unlock")
            self._arrive()
        self.menu.rows = self._buttons()

    def _arrive(self) -> None:
        self._casebook = Casebook(self.game, self.level, self._slot if self.stop else None)
        self.menu = ButtonRow(self.game.audio, self._buttons(), _BUTTONS)

    def _buttons(self) -> list[Button]:
        game, casebook = self.game, self._casebook
        return [
            Button("continue" if self._progress.attempt_at(self.level) else "play", self._play),
            Button("notebook", casebook.open_notebook),
            Button("hint", casebook.open_hints),
            Button(
                "records", lambda: game.stack.push(RecordsScene(game, self.pack, self._progress))
            ),
            Button("more towers", self.open_shelf),
        ]

    def open_shelf(self, chosen: Path | None = None) -> None:
        self.game.stack.push(ShelfScene(self.game, self._slot, self.pack, self._go_to, chosen))

    def _go_to(self, pack: Pack) -> None:
        self._progress.pack = pack.id
        self.game.store.save_slot(self._slot)
        self.game.stack.replace(TowerScene(self.game, self._slot, pack))

    def _play(self) -> None:
        if self.stop:
            FloorFlow(self.game, self.level, self._slot).enter()
        else:
            TutorialFlow(self.game).play(self.game.stack.push)

    def dropped(self, path: Path) -> bool:
        if self.game.stack.top is not self:
            return False
        if installed := install_dropped(self.game, path):
            self.open_shelf(installed)
        return True

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.UP, "floor"), Prompt(Action.LEFT, "choose"), OK, BACK

    def handle(self, press: Press) -> None:
        if press.upwards:
            self._ride_to(self.stop + press.upwards, quietly=not press.source)
        elif press.action is Action.BACK:
            self.leave()
        elif press.action is Action.HISTORY:
            self._casebook.open_notebook()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if not _VIEW.collidepoint(position):
            self.menu.point(position, clicked)
            return
        for stop in range(len(self.pack.levels) + 1) if clicked else ():
            if self._building.stop_area(stop).move(0, -self._scroll).collidepoint(position):
                if stop == self.stop:
                    self._play()
                else:
                    self._ride_to(stop)
                return

    def _ride_to(self, stop: int, quietly: bool = False) -> None:
        if self._lowest <= stop <= self._opened:
            self.stop = stop
            self._arrive()
            self.game.audio.play("lift")
        elif not quietly:
            self.game.audio.play("deny")

    def update(self, seconds: float) -> None:
        self._lift = approach(self._lift, self._area.centery, _LIFT_RATE, seconds)
        self._casebook.read_ahead()
        if self.clock >= self._tidings_at and (
            tiding := next_tiding(self.game, self.pack, self._progress, self._go_to)
        ):
            if isinstance(tiding, StoryScene) and tiding.story == "ending":
                self._tidings_at = self.clock + _ADMIRING_SECONDS
            self.game.store.save_slot(self._slot)
            self.game.stack.push(tiding)

    def draw(self, canvas: pygame.Surface) -> None:
        record, scroll = self._record, self._scroll
        self._card.draw(canvas, (self.stop, record))
        draw_face(canvas, self.level, record, self.clock)
        canvas.set_clip(_VIEW)
        self._building.draw(canvas, scroll, _VIEW.height)
        for index, (x, y) in enumerate(_CROWN_TWINKLES if self._building.is_won else ()):
            draw_twinkle(canvas, (x, y - scroll), self.clock + index * 0.4, 1.6)
        cursor = self._area.inflate(4 + 2 * bob(self.clock), 4 + 2 * bob(self.clock))
        cursor.centery = round(self._lift) - scroll
        draw_panel(canvas, "cursor", cursor)
        cat = animation("title/cat")[int(self.clock * 1.5) % 2]
        canvas.blit(cat, (self._area.left + _CAT_OFFSET[0], cursor.centery + _CAT_OFFSET[1]))
        canvas.set_clip(None)
        self.menu.draw(canvas, self.clock)

    def _paint_card(self, canvas: pygame.Surface) -> None:
        level = self.level
        heading = f"floor {level.floor} - {level.wing}" if self.stop else "the door - tutorial"
        canvas.fill(INK, STAGE)
        paint_level_card(canvas, level, heading, self._record)
