"""One joined device in the lobby: who holds it, and how far they have got."""

from dataclasses import dataclass
from enum import IntEnum

import pygame

from gops_arcade.controls import Device
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.palette import SUITS, UMBER
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.party import Person
from gops_arcade.scenes.versus.looks import device_icon, face
from gops_arcade.scenes.versus.walkthrough import Walkthrough

STYLES = {True: "codes", False: "cursor"}
STYLE_HELP = {
    True: "Codes: two arrows, then confirm. Nobody need look away.",
    False: "Cursor: you bid last, while the others look away.",
}
_PORTRAIT_Y = 6
_ROWS = tuple(pygame.Rect(5, 60 + 12 * row, 90, 12) for row in range(3))  # in its panel
_CAPTION_Y, _READY_Y = 73, 86
_CHOSEN = text.style(fonts.SMALL, UMBER)


class LobbyStep(IntEnum):
    PICKING = 0
    PRACTISING = 1
    READY = 2


class LobbyRow(IntEnum):
    NAME = 0
    CHARACTER = 1
    STYLE = 2


@dataclass(eq=False)
class Member:
    device: Device
    person: Person
    step: LobbyStep = LobbyStep.PICKING
    row: LobbyRow = LobbyRow.NAME
    wants_name: bool = False  # "new name" is showing
    walkthrough: Walkthrough | None = None

    def rows(self, panel: pygame.Rect) -> dict[LobbyRow, pygame.Rect]:
        return {row: _ROWS[row].move(panel.topleft) for row in LobbyRow}

    def draw(self, canvas: pygame.Surface, panel: pygame.Rect, seat: int, clock: float) -> None:
        suit, ready = SUITS[seat].name, self.step is LobbyStep.READY
        draw_panel(canvas, f"panel-{suit}-lit" if ready else f"panel-{suit}", panel)
        if self.step is LobbyStep.PRACTISING and self.walkthrough:
            self.walkthrough.draw(canvas, panel, seat, self.device, clock)
            return
        corner = panel.centerx - 24, panel.y + _PORTRAIT_Y
        widgets.draw_frame(canvas, corner)
        canvas.blit(face(self.person, clock, Mood.GLOATING if ready else Mood.IDLE, seat), corner)
        if ready:
            self._draw_ready(canvas, panel, seat)
            widgets.draw_name_plate(canvas, corner, self.person.name, seat)
        else:
            self._draw_rows(canvas, panel, clock)

    def _draw_ready(self, canvas: pygame.Surface, panel: pygame.Rect, seat: int) -> None:
        caption = fonts.longest_start(self.device.caption, fonts.SMALL, panel.width - 10)
        text.write(canvas, caption, (panel.centerx, panel.y + _CAPTION_Y), text.BRIGHT, "centre")
        draw_centred(canvas, device_icon(self.device, seat), panel.x + 24, panel.y + _READY_Y + 3)
        text.write(canvas, "ready!", (panel.centerx - 6, panel.y + _READY_Y), text.TITLE)

    def _draw_rows(self, canvas: pygame.Surface, panel: pygame.Rect, clock: float) -> None:
        name = self.person.name if self.person.is_named else "guest"
        style = f"bid by {STYLES[self.person.uses_codes]}"
        labels = "new name..." if self.wants_name else name, "character", style
        for (row, area), label in zip(self.rows(panel).items(), labels, strict=True):
            look = _CHOSEN if row is self.row else text.BRIGHT
            if row is self.row:
                draw_panel(canvas, "panel-lit", area)
                reach = area.width // 2 - 7 + widgets.bob(clock)
                for side, sign in (("left", -1), ("right", 1)):
                    arrow = sprite(f"ui/more-{side}-dark")
                    draw_centred(canvas, arrow, area.centerx + sign * reach, area.centery)
            text.write(canvas, label, (area.centerx, area.y + 3), look, "centre")
