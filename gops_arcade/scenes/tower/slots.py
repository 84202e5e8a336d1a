"""The three save slots."""

from collections.abc import Sequence

import pygame

from gops_arcade.campaign import TOWER_ID, Level, Pack
from gops_arcade.campaign.progress import Progress
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import GOLD, SKY, VIOLET
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import Mood, draw_panel
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower.map import enter_tower
from gops_arcade.scenes.tower.shelf_cards import stars_of
from gops_arcade.scenes.ui.menu import Button, Menu
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.storage import SLOTS

_CARD = pygame.Rect(0, 0, 98, 134)
_PANELS = tuple(_CARD.move(9 + 102 * slot, 27) for slot in SLOTS)
_ROOM = pygame.Rect(3, 16, 92, 56)  # these are within a card
_FACE = pygame.Rect(25, 20, 48, 48)
_SLOT_Y, _STAGE_Y = 6, 75
_CLIMB = pygame.Rect(7, 85, 85, 9)
_WINDOW, _STARS_WIDTH = pygame.Rect(0, 2, 3, 5), 33
_BACK_WALL = pygame.Rect((114, 28), _ROOM.size)  # of a backdrop


class SlotsScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._cards: dict[tuple[int, bool], pygame.Surface] = {}  # by slot, and whether chosen
        self._choose(game.settings.last_slot)

    def _choose(self, slot: int) -> None:
        self.slot = slot % len(SLOTS)
        rows = [Button("play", self._play)]
        if self.game.store.progress(self.slot) != Progress() and not self.game.settings.cabinet:
            rows.append(Button("erase", self._ask_to_erase))
        panel = _PANELS[self.slot]
        self.menu = Menu(
            self.game.audio, rows, pygame.Rect(panel.x + 11, panel.bottom - 28, 76, 24)
        )

    def _play(self) -> None:
        enter_tower(self.game, self.slot, self.game.stack.replace)

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            self.game.store.erase_slot(self.slot)
            self._cards.clear()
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
            progress = self.game.store.progress(slot)
            card = self._cards.get((slot, slot == self.slot)) or self._paint_card(slot)
            canvas.blit(card, panel)
            level = self._next_floor(progress)
            face = level.rivals[0].portrait if level else portrait_file("cat")
            mood = Mood.IDLE if level or progress == Progress() else Mood.GLOATING
            canvas.blit(widgets.face(face, mood, self.clock, slot), _FACE.move(panel.topleft))
        self.menu.draw(canvas, self.clock)

    def _towers(self, progress: Progress) -> list[Pack]:
        library = self.game.library
        return [library.tower, *([library.after_hours] if progress.has_won(library.tower) else [])]

    def _next_floor(self, progress: Progress) -> Level | None:
        """None for a new game, and for a champion with no climb under way."""
        pack = self._towers(progress)[-1]
        is_climbing = pack.id == TOWER_ID or progress.pack == pack.id
        if progress == Progress() or progress.has_won(pack) or not is_climbing:
            return None
        return pack.levels[progress.open_floors(pack.levels) - 1]

    def _paint_card(self, slot: int) -> pygame.Surface:
        card = self._cards[slot, slot == self.slot] = pygame.Surface(_CARD.size, pygame.SRCALPHA)
        progress, x = self.game.store.progress(slot), _CARD.centerx
        level, is_new = self._next_floor(progress), progress == Progress()
        room = level or self.game.floors[0 if is_new else -1]
        draw_panel(card, "panel" if slot == self.slot else "panel-dim", _CARD)
        card.blit(backdrop(room.backdrop), _ROOM, _BACK_WALL)
        text.write(card, f"slot {slot + 1}", (x, _SLOT_Y), text.TITLE, "centre")
        draw_panel(card, "panel", _FACE.inflate(6, 6))
        stage = f"floor {level.floor}" if level else "new game" if is_new else "champion"
        text.write(card, stage, (x, _STAGE_Y), text.STRONG, "centre")
        if self.game.store.is_protected(slot):
            text.write(card, "cannot be saved", (x, _CLIMB.y + 2), text.ACCENT, "centre")
            return card
        for row, pack in enumerate(self._towers(progress)):
            _paint_climb(card, _CLIMB.move(0, row * _CLIMB.height), pack, progress)
        return card


def _paint_climb(card: pygame.Surface, row: pygame.Rect, pack: Pack, progress: Progress) -> None:
    """A lit window for each floor that is won, and then the tower's stars."""
    lit = GOLD if pack.id == TOWER_ID else SKY
    for index, level in enumerate(pack.levels):
        window = _WINDOW.move(row.x + index * (_WINDOW.width + 1), row.y)
        card.fill(lit if progress.record(level).cleared else VIOLET, window)
    text.write(card, stars_of(pack, progress), (row.right, row.y + 2), text.ACCENT, "right")
    widgets.draw_stars(card, (row.right - _STARS_WIDTH, row.y), (True,))
