"""What each held charm does, and the boss's rule, on one page."""

from collections.abc import Collection, Sequence

import pygame

from gops_arcade.arcade import RULE, Charm, HouseRule
from gops_arcade.controls import Action, KeyboardHalf, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import STAGE
from gops_arcade.graphics.palette import MAGENTA
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.arcade.art import charm_icon
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_WIDTH, _ROW_HEIGHT, _MARGIN = 308, 24, 6
_NAME_X, _TEXT_X = 32, 128  # from the panel's edge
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
        self.rows = [(charm.id, charm.name, charm.text) for charm in charms]
        if rule:
            self.rows.append((RULE, rule.name, rule.text))
        self._lit = lit
        self._area = pygame.Rect(0, 0, _WIDTH, len(self.rows) * _ROW_HEIGHT + 2 * _MARGIN)
        self._area.center = STAGE.center
        game.audio.play("page")

    def prompts(self) -> Sequence[Prompt]:
        return (BACK,)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.CONFIRM, Action.PAUSE):
            self.leave()

    def draw(self, canvas: pygame.Surface) -> None:
        area = self._area
        draw_panel(canvas, "panel", area)
        for row, (source, name, words) in enumerate(self.rows):
            x, y = area.x + _MARGIN + 11, area.y + _MARGIN + row * _ROW_HEIGHT + _ROW_HEIGHT // 2
            socket = "arcade/socket-lit" if row in self._lit else "arcade/socket-held"
            draw_centred(canvas, sprite(socket), x, y)
            draw_centred(canvas, charm_icon(source), x, y)
            look = _RULE_NAME if source == RULE else text.TITLE
            text.write(canvas, name, (area.x + _NAME_X, y - 4), look, width=_TEXT_X - _NAME_X - 4)
            box = pygame.Rect(area.x + _TEXT_X, y + 2, _WIDTH - _TEXT_X - _MARGIN, _ROW_HEIGHT)
            box.y -= 4 * len(fonts.wrap(words, fonts.SMALL, box.width))
            text.write_wrapped(canvas, words, box, text.BRIGHT)
