"""The three save slots."""

from collections.abc import Sequence

import pygame

from gops_arcade.campaign.progress import STARS, Progress
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower.map import enter_tower
from gops_arcade.scenes.ui.menu import Button, Menu
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.storage import SLOTS

_PANELS = tuple(pygame.Rect(10 + 102 * slot, 28, 96, 130) for slot in SLOTS)


class SlotsScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._choose(game.settings.last_slot)

    def _choose(self, slot: int) -> None:
        self.slot = slot % len(SLOTS)
        rows = [Button("play", self._play)]
        if self.game.store.progress(self.slot) != Progress() and not self.game.settings.cabinet:
            rows.append(Button("erase", self._ask_to_erase))
        panel = _PANELS[self.slot]
        self.menu = Menu(
            self.game.audio, rows, pygame.Rect(panel.x + 10, panel.bottom - 29, 76, 24)
        )

    def _play(self) -> None:
        enter_tower(self.game, self.slot, self.game.stack.replace)

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            self.game.store.erase_slot(self.slot)
            self._choose(self.slot)

        words = "All of its floors, stars and records will be gone."
        confirm(self.game, f"erase slot {self.slot + 1}?", words, "erase", erase)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "slot"), OK, BACK

    def handle(self, press: Press) -> None:
        if press.sideways:
            self._choose(self.slot + press.sideways)
            self.game.audio.play("move")
        elif press.action is Action.BACK:
            self.leave()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for slot, panel in enumerate(_PANELS):
            if panel.collidepoint(position):
                if slot != self.slot:
                    self._choose(slot)
                    self.game.audio.play("move")
                if clicked and not self.menu.area.collidepoint(position):
                    self._play()
                else:
                    self.menu.point(position, clicked)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "campaign")
        for slot, panel in enumerate(_PANELS):
            draw_panel(canvas, "panel" if slot == self.slot else "panel-dim", panel)
            text.write(
                canvas, f"slot {slot + 1}", (panel.centerx, panel.y + 6), text.TITLE, "centre"
            )
            self._draw_progress(canvas, slot, panel)
        self.menu.draw(canvas, self.clock)

    def _draw_progress(self, canvas: pygame.Surface, slot: int, panel: pygame.Rect) -> None:
        progress, floors = self.game.store.progress(slot), self.game.floors
        level = floors[progress.open_floors(floors) - 1]
        is_new, finished = progress == Progress(), progress.record(floors[-1]).cleared
        path = portrait_file("cat") if is_new or finished else level.rivals[0].portrait
        corner = panel.centerx - 24, panel.y + 20
        widgets.draw_frame(canvas, corner)
        canvas.blit(
            widgets.face(path, Mood.GLOATING if finished else Mood.IDLE, self.clock, slot), corner
        )
        stage = "new game" if is_new else "champion" if finished else f"floor {level.floor}"
        text.write(canvas, stage, (panel.centerx, panel.y + 75), text.STRONG, "centre")
        if self.game.store.is_protected(slot):
            text.write(
                canvas, "cannot be saved", (panel.centerx, panel.y + 89), text.ACCENT, "centre"
            )
        elif not is_new:
            stars = f"{progress.count_stars(floors)}/{STARS * len(floors)}"
            draw_centred(canvas, sprite("ui/star-on"), panel.centerx - 14, panel.y + 91)
            text.write(canvas, stars, (panel.centerx - 7, panel.y + 89), text.ACCENT)
