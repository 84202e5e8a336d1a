"""What each held charm does, and the boss's rule. Between tables, the charms can be moved."""

from collections.abc import Callable, Collection, Sequence

import pygame

from gops_arcade.arcade import RULE, Charm, HouseRule
from gops_arcade.arcade.charms import LEFT
from gops_arcade.controls import Action, KeyboardHalf, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import STAGE, Point
from gops_arcade.graphics.palette import INDIGO, MAGENTA, PLUM
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.arcade.art import charm_icon, charm_sound
from gops_arcade.scenes.arcade.rack import (
    FOOTER,
    doubled_by,
    draw_rack,
    paint_footer,
    slot_at,
    write_note,
)
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.prizes import draw_tag
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_WIDTH, _ROW_HEIGHT, _MARGIN = 308, 24, 6
_NAME_X, _TEXT_X = 32, 128  # from the panel's edge
_HEADING_RISE, _HIGHEST = 5, 8
_RULE_NAME = text.style(fonts.BOLD, MAGENTA, drop=1)


def charms_prompt(game: Game) -> Prompt:
    """The picture of a d-pad does not say which way to press it."""
    has_arrows = isinstance(game.controls.last_used, KeyboardHalf)
    return Prompt(Action.UP, "charms" if has_arrows else "up: charms")


class CharmListScene(Scene):
    is_overlay = True

    def __init__(
        self,
        game: Game,
        charms: Sequence[Charm],
        rule: HouseRule | None = None,
        lit: Collection[int] = (),
    ) -> None:
        super().__init__(game)
        self.charms = list(charms)
        self._rule = rule
        self._lit = lit
        self._area = pygame.Rect(0, 0, _WIDTH, len(self.rows) * _ROW_HEIGHT + 2 * _MARGIN)
        self._area.center = STAGE.center
        self._area.top = max(self._area.top, _HIGHEST)
        game.audio.play("page")

    @property
    def rows(self) -> list[tuple[str, str, str]]:
        charms, rule = self.charms, self._rule
        rows = [(charm.id, charm.name, _effect(charms, slot)) for slot, charm in enumerate(charms)]
        return [*rows, (RULE, rule.name, rule.text)] if rule else rows

    def row_area(self, row: int) -> pygame.Rect:
        x, y = self._area.x + _MARGIN - 2, self._area.y + _MARGIN + row * _ROW_HEIGHT
        return pygame.Rect(x, y, _WIDTH - 2 * (_MARGIN - 2), _ROW_HEIGHT)

    def prompts(self) -> Sequence[Prompt]:
        return (BACK,)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.CONFIRM, Action.PAUSE):
            self.leave()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, "panel", self._area)
        self._draw_rows(canvas)
        if self._area.top >= _HIGHEST:  # a full list above the rack leaves no room
            heading = "your charms" if self.charms else "the boss's rule"
            draw_tag(canvas, heading, (self._area.centerx, self._area.top - _HEADING_RISE))

    def _draw_rows(self, canvas: pygame.Surface) -> None:
        area = self._area
        for row, (source, name, words) in enumerate(self.rows):
            x, y = area.x + _MARGIN + 11, self.row_area(row).centery
            socket = "arcade/socket-lit" if row in self._lit else "arcade/socket-held"
            draw_centred(canvas, sprite(socket), x, y)
            draw_centred(canvas, charm_icon(source), x, y)
            look = _RULE_NAME if source == RULE else text.TITLE
            text.write(canvas, name, (area.x + _NAME_X, y - 4), look, width=_TEXT_X - _NAME_X - 4)
            box = pygame.Rect(area.x + _TEXT_X, y + 2, _WIDTH - _TEXT_X - _MARGIN, _ROW_HEIGHT)
            box.y -= 4 * len(fonts.wrap(words, fonts.SMALL, box.width))
            text.write_wrapped(canvas, words, box, text.BRIGHT)


class ArrangeScene(CharmListScene):
    """A charm is picked up, carried along the rack and put down, which is when it counts."""

    def __init__(
        self, game: Game, charms: Sequence[Charm], keep: Callable[[tuple[Charm, ...]], None]
    ) -> None:
        super().__init__(game, charms)
        self.slot = 0
        self._taken_from: int | None = None
        self._keep = keep
        self._area.bottom = min(self._area.bottom, FOOTER.top - 1)

    @property
    def is_carrying(self) -> bool:
        return self._taken_from is not None

    def prompts(self) -> Sequence[Prompt]:
        moves, confirms = ("carry", "put down") if self.is_carrying else ("choose", "move")
        return Prompt(Action.UP, moves), Prompt(Action.CONFIRM, confirms), BACK

    def handle(self, press: Press) -> None:
        if step := press.sideways or -press.upwards:
            self._go_to((self.slot + step) % len(self.charms))
        elif press.action is Action.CONFIRM:
            self._pick_up_or_put_down()
        elif self._taken_from is None:
            super().handle(press)
        elif press.action in (Action.BACK, Action.PAUSE):
            self._go_to(self._taken_from)
            self._taken_from = None

    def point(self, position: Point, clicked: bool) -> None:
        for slot in range(len(self.charms)):
            if self.row_area(slot).collidepoint(position) or slot == slot_at(position):
                self._go_to(slot)
                super().point(position, clicked)
                return
        if clicked:
            self.handle(Press(Action.BACK, self.game.controls.last_used))

    def _go_to(self, slot: int) -> None:
        if slot != self.slot:
            if self.is_carrying:
                self.charms.insert(slot, self.charms.pop(self.slot))
            self.slot = slot
            self.game.audio.play("move")

    def _pick_up_or_put_down(self) -> None:
        if self.is_carrying:
            self._taken_from = None
            self.game.audio.play("confirm")
            self._keep(tuple(self.charms))
        else:
            self._taken_from = self.slot
            self.game.audio.play(charm_sound(self.charms[self.slot].id))

    def _draw_rows(self, canvas: pygame.Surface) -> None:
        canvas.fill(PLUM if self.is_carrying else INDIGO, self.row_area(self.slot))
        super()._draw_rows(canvas)
        lift = 3 + widgets.bob(self.clock) if self.is_carrying else 0
        paint_footer(canvas, ())
        draw_rack(canvas, self.charms, [self.slot], lift)
        write_note(canvas, "Between tables, put them in any order.")


def _effect(charms: Sequence[Charm], slot: int) -> str:
    """One that goes by its neighbour says who that is."""
    charm = charms[slot]
    if charm.doubles != LEFT:
        return charm.text
    doubled = doubled_by(charms, slot)
    return f"{charm.text}\n{f'That is {doubled.name}.' if doubled else 'Here it does nothing.'}"
