"""The shelf: the towers, the player's packs and lone levels, and why any cannot be loaded."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from gops_arcade.audio import Audio
from gops_arcade.campaign import Level, LevelError
from gops_arcade.campaign.folders import bare_name
from gops_arcade.campaign.install import install
from gops_arcade.campaign.pack import AFTER_HOURS_ID, Pack
from gops_arcade.campaign.pack_file import loading_pack
from gops_arcade.campaign.shelf import ShelfEntry
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import GOLD, INDIGO, INK, PINK
from gops_arcade.graphics.scenery import forget_pictures
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.paths import levels_dir
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower import shelf_cards
from gops_arcade.scenes.tower.casebook import Casebook
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.tower.level_card import draw_face, paint_card, paint_level_card
from gops_arcade.scenes.ui.menu import Button, Menu
from gops_arcade.scenes.ui.prompts import BACK, CHOOSE, OK, Prompt

# A Path is the levels folder itself, and an Entry has not been read yet.
ShelfRow = Pack | Level | LevelError | Path | ShelfEntry[Pack] | ShelfEntry[Level]

_HEADING = (79, 8)
_LIST = pygame.Rect(4, 21, 148, 140)
_ROW_HEIGHT = 28
_ROWS = _LIST.height // _ROW_HEIGHT
_REST_SECONDS = 0.15  # a pack is many files, so none is read while the list is scrolling past
_MOST_LEAPS = 20  # presses of left or right from one end to the other
_SCROLL_BAR = pygame.Rect(_LIST.right + 4, _LIST.top, 2, _LIST.height - 1)
_EYES = pygame.Rect(6, 10, 36, 21)
_PICTURE_AT, _NAME_AT, _DETAIL_AT = (3, 3), (43, 5), (43, 16)  # within a row
_NAME_WIDTH = _LIST.width - _NAME_AT[0] - 4
_FAULT = text.style(fonts.SMALL, PINK)


def install_dropped(game: Game, path: Path) -> Path | None:
    """Where the dropped level or pack now is. A notice says how it went."""
    try:
        installed = install(path, game.store.levels_folder)
    except LevelError as error:
        first, *others = error.causes
        more = f" (and {len(others)} more in that file)" if others else ""
        game.store.notices.append(f"Not installed. {error.path.name}: {first}{more}")
        return None
    game.library.look_again()
    forget_pictures()
    game.store.notices.append(f"{installed.name} is installed, under Campaign: more towers.")
    return installed.path


class _Rows(Menu):
    """Only the cursor: the scene paints the rows themselves."""

    def __init__(self, audio: Audio, rows: Sequence[Button], index: int) -> None:
        super().__init__(audio, rows, _LIST, index, _ROW_HEIGHT)

    @property
    def visible(self) -> dict[int, pygame.Rect]:
        return self._areas()


class ShelfScene(Scene):
    """Of the rows in view, one file is read in a frame, so the shelf may be of any length."""

    def __init__(
        self,
        game: Game,
        slot: int,
        current: Pack,
        go_to: Callable[[Pack], None],
        chosen: Path | None = None,
    ) -> None:
        super().__init__(game)
        self._slot = slot
        self._progress = game.store.progress(slot)
        self._go_to = go_to
        self._layer = Layer(self._paint)
        self._changes = 0
        self._stock(chosen or current.path)

    def _stock(self, chosen: Path) -> None:
        library = self.game.library
        library.look_again()
        shelf = library.shelf
        after_hours = ShelfEntry(levels_dir(), AFTER_HOURS_ID, loading_pack)
        after_hours.title = "After Hours"
        packs = [after_hours, *shelf.packs]
        faults = [shelf.error] if shelf.error else []
        self.items: list[ShelfRow] = [library.tower, *packs, *shelf.levels, *faults, shelf.folder]
        self._last_pack = len(packs)
        self._rows = [Button(_name(item), self._choose) for item in self.items]
        is_tower = chosen == library.tower.path
        titles = (bare_name(chosen.name), after_hours.title)
        places = (
            number
            for number, item in enumerate(self.items)
            if isinstance(item, ShelfEntry)
            and item.title in titles
            and item.path.name == chosen.name
        )
        self.menu = _Rows(self.game.audio, self._rows, 0 if is_tower else next(places, 0))
        self._read(self.menu.index)
        self._rest = (min(self.menu.visible), self.clock)  # the first row in view, and since when
        self._changes += 1

    @property
    def item(self) -> ShelfRow:
        return self.items[self.menu.index]

    def _read(self, number: int) -> None:
        if not isinstance(entry := self.items[number], ShelfEntry):
            return
        self.items[number] = found = entry.result
        name = f"! {entry.path.name}" if isinstance(found, LevelError) else found.name
        self._rows[number] = Button(name, self._choose)
        self._changes += 1

    def _is_open(self, pack: Pack) -> bool:
        needed = self.game.library.pack(pack.unlocked_by) if pack.unlocked_by else None
        return needed is None or self._progress.has_won(needed)

    def _choose(self) -> None:
        self._read(self.menu.index)
        game, item = self.game, self.item
        if isinstance(item, Level):
            FloorFlow(game, item, self._slot).enter()
        elif isinstance(item, LevelError):
            game.stack.push(Dialogue(game, "this cannot be loaded", shelf_cards.explanation(item)))
        elif not isinstance(item, Pack):
            self._stock(game.store.levels_folder)
            self.menu.index = len(self.items) - 1
        elif self._is_open(item):
            game.stack.pop()
            self._go_to(item)
        else:
            game.stack.push(
                Dialogue(game, f"{item.name} is locked", shelf_cards.how_to_unlock(item))
            )

    def dropped(self, path: Path) -> bool:
        if installed := install_dropped(self.game, path):
            self._stock(installed)
        return True

    def on_top(self) -> None:
        self._changes += 1

    def prompts(self) -> Sequence[Prompt]:
        leap = [Prompt(Action.LEFT, "page")] if len(self.items) > _ROWS else []
        notes = [Prompt(Action.HISTORY, "notebook")] if isinstance(self.item, Level) else []
        return CHOOSE, *leap, OK, *notes, BACK

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.leave()
        elif press.sideways:
            leap = press.sideways * max(_ROWS, len(self.items) // _MOST_LEAPS)
            self.menu.select(max(0, min(self.menu.index + leap, len(self.items) - 1)))
        elif press.action is Action.HISTORY and isinstance(self.item, Level):
            Casebook(self.game, self.item, self._slot).open_notebook()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if clicked and _SCROLL_BAR.inflate(6, 0).collidepoint(position):
            self.menu.select((position[1] - _SCROLL_BAR.y) * len(self.items) // _SCROLL_BAR.height)
        else:
            self.menu.point(position, clicked)

    def update(self, seconds: float) -> None:
        visible = self.menu.visible
        if min(visible) != self._rest[0]:
            self._rest = (min(visible), self.clock)
        at_rest = self.clock - self._rest[1] > _REST_SECONDS
        for number in (self.menu.index, *visible):
            entry = self.items[number]
            if isinstance(entry, ShelfEntry) and (at_rest or number > self._last_pack):
                if entry.read_some():
                    self._read(number)
                return

    def draw(self, canvas: pygame.Surface) -> None:
        visible = self.menu.visible
        self._layer.draw(canvas, (self.menu.index, min(visible), self._changes))
        grow = 2 * widgets.bob(self.clock)
        draw_panel(canvas, "cursor", _box(visible[self.menu.index]).inflate(grow + 2, grow + 2))
        if isinstance(self.item, Level):
            draw_face(canvas, self.item, self._progress.record(self.item), self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        canvas.blit(widgets.rays("violet", 0), (0, 0))
        text.write(canvas, "towers and levels", _HEADING, text.TITLE, "centre")
        visible = self.menu.visible
        for number, area in visible.items():
            self._paint_row(canvas, number, _box(area))
        if len(self.items) > _ROWS:
            thumb = _SCROLL_BAR.copy()
            thumb.height = max(6, thumb.height * _ROWS // len(self.items))
            thumb.y += (_SCROLL_BAR.h - thumb.h) * min(visible) // (len(self.items) - _ROWS)
            canvas.fill(INK, _SCROLL_BAR)
            canvas.fill(GOLD, thumb)
        item = self.item
        if isinstance(item, Pack):
            shelf_cards.paint_pack_card(canvas, item, self._progress, self._is_open(item))
        elif isinstance(item, Level):
            paint_level_card(canvas, item, "a level of your own", self._progress.record(item))
        elif isinstance(item, LevelError):
            shelf_cards.paint_error_card(canvas, item)
        elif isinstance(item, Path):
            shelf_cards.paint_folder_card(canvas, item)
        else:
            paint_card(canvas, "one moment", "")

    def _paint_row(self, canvas: pygame.Surface, number: int, box: pygame.Rect) -> None:
        item = self.items[number]
        window = pygame.Rect(box.move(_PICTURE_AT).topleft, _EYES.size)
        x, y = box.move(_DETAIL_AT).topleft
        draw_panel(canvas, "panel-dim", box)
        canvas.fill(INDIGO, window)
        name = self._rows[number].label
        if not isinstance(item, Pack | Level):  # a file's name may be of any length
            name = fonts.longest_start(name, fonts.SMALL, _NAME_WIDTH)
        look = text.TITLE if number == self.menu.index else text.STRONG
        text.write(canvas, name, box.move(_NAME_AT).topleft, look, width=_NAME_WIDTH)
        if isinstance(item, Level):
            canvas.blit(portrait(item.rivals[0].portrait)[Mood.IDLE], window, _EYES)
            widgets.draw_stars(canvas, (x - 1, y - 2), self._progress.record(item).stars)
        elif isinstance(item, Pack) and self._is_open(item):
            level = item.levels[self._progress.open_floors(item.levels) - 1]
            canvas.blit(portrait(level.rivals[0].portrait)[Mood.IDLE], window, _EYES)
            widgets.draw_stars(canvas, (x - 1, y - 2), (True,))
            text.write(canvas, shelf_cards.stars_of(item, self._progress), (x + 11, y), text.ACCENT)
            kind = "won!" if self._progress.has_won(item) else f"floor {level.floor}"
            text.write(canvas, kind, (x + _NAME_WIDTH - 2, y), text.QUIET, "right")
        elif isinstance(item, Pack):
            draw_centred(canvas, sprite("ui/padlock"), *window.center)
            text.write(canvas, "locked", (x, y), text.QUIET)
        elif isinstance(item, LevelError):
            draw_centred(canvas, text.label("?", text.HEADLINE), *window.center)
            text.write(canvas, "cannot be loaded", (x, y), _FAULT)
        elif isinstance(item, Path):
            draw_centred(canvas, text.label("+", text.HEADLINE), *window.center)
            text.write(canvas, "levels and packs", (x, y), text.QUIET)


def _box(row: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(row.topleft, (row.width, row.height - 1))


def _name(item: ShelfRow) -> str:
    if isinstance(item, ShelfEntry):
        return item.title
    if isinstance(item, LevelError):
        return f"! {item.path.name}"
    return "add your own" if isinstance(item, Path) else item.name
