"""The lobby: press to join, pick a character, and try the codes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

import pygame

from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Device, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.rules import Rules
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.code_cards import draw_code_card, draw_status
from gops_arcade.scenes.table.codes import CodeEntry, Status
from gops_arcade.scenes.table.contest import Contestant
from gops_arcade.scenes.ui.prompts import BACK, Prompt, button_icon, button_name
from gops_arcade.scenes.versus.setup import VersusSetupScene
from gops_arcade.scenes.versus.start import characters, seat_name

_PANELS = tuple(pygame.Rect(6 + 104 * seat, 27, 100, 100) for seat in range(3))
_CHART_Y = 130


class Step(IntEnum):
    PICKING = 0
    PRACTISING = 1
    READY = 2


@dataclass
class Member:
    device: Device
    character: int
    step: Step = Step.PICKING
    entry: CodeEntry = field(default_factory=lambda: CodeEntry(Rules().deck))
    tried: int | None = None


class LobbyScene(Scene):
    music = "versus"
    escape_means = Action.ESCAPE

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.members: list[Member] = []
        self._characters = characters()
        self._setup = VersusSetupScene(game)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "join / ok"), BACK, Prompt(Action.ESCAPE, "title")

    def on_top(self) -> None:
        """Back from the rules, where a match may have handed a seat to another device."""
        for member, player in zip(self.members, self._setup.joined, strict=False):
            member.device, member.step = player.device or member.device, Step.PRACTISING

    def handle(self, press: Press) -> None:
        member = next((m for m in self.members if m.device is press.device), None)
        if press.action is Action.ESCAPE or (press.action is Action.BACK and not self.members):
            self.leave()
        elif member:
            self._advance(member, press)
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            self._join(press.device)

    def update(self, seconds: float) -> None:
        for member in list(self.members):
            if not self.game.controls.is_present(member.device):
                self._remove(member)
            elif sound := member.entry.update(seconds):
                self.game.audio.play(sound)

    def _join(self, device: Device) -> None:
        if len(self.members) == len(_PANELS):
            self.game.audio.play("deny")
            return
        self.members.append(Member(device, self._free_character(-1, 1)))
        self.game.audio.play("join")
        if self.game.settings.rumble:
            device.rumble(0.4, 0.1)

    def _remove(self, member: Member) -> None:
        self.members.remove(member)
        self.game.audio.play("leave")

    def _free_character(self, start: int, step: int) -> int:
        taken = {member.character for member in self.members}
        count = len(self._characters)
        return next(i for n in range(1, count) if (i := (start + n * step) % count) not in taken)

    def _advance(self, member: Member, press: Press) -> None:
        audio = self.game.audio
        if press.action is Action.BACK and member.entry.status is not Status.HALF:
            if member.step is Step.PICKING:
                self._remove(member)
            else:
                member.step = Step(member.step - 1)
                audio.play("back")
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            member.step = Step(min(member.step + 1, Step.READY))
            member.entry.clear()
            audio.play("confirm")
            if all(other.step is Step.READY for other in self.members):
                self._choose_rules()
        elif member.step is Step.PICKING and press.sideways:
            member.character = self._free_character(member.character, press.sideways)
            audio.play("move")
        elif member.step is Step.PRACTISING and (sound := member.entry.press(press)):
            member.tried = member.entry.card
            member.entry.card = None
            audio.play(sound)

    def _choose_rules(self) -> None:
        self._setup.seat(
            [
                Contestant(
                    seat_name(seat), portrait_file(self._characters[m.character]), None, m.device
                )
                for seat, m in enumerate(self.members)
            ]
        )
        self.game.stack.push(self._setup)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "versus")
        for seat, area in enumerate(_PANELS):
            if seat < len(self.members):
                self._draw_member(canvas, seat, area)
            else:
                self._draw_open_seat(canvas, seat, area)
        for card in Rules().deck:
            x = CENTRE_X - 149 + (card - 1) * 22 + (card - 1) // 4 * 4
            draw_code_card(canvas, (x, _CHART_Y), "code", 0, card)

    def _draw_open_seat(self, canvas: pygame.Surface, seat: int, area: pygame.Rect) -> None:
        draw_panel(canvas, "panel-dim", area)
        controls, seated = self.game.controls, [member.device for member in self.members]
        free = [device for device in (*controls.pads, *controls.keyboards) if device not in seated]
        names = dict.fromkeys(button_name(device, Action.CONFIRM) for device in free)
        heading = "press to join" if free else "plug in a pad"
        text.write(canvas, heading, (area.centerx, area.y + 16), text.TITLE, "centre")
        for row, name in enumerate(list(filter(None, names))[:3]):
            draw_centred(canvas, button_icon(name), area.centerx, area.y + 35 + row * 12)
        if seat:
            words = "Computers and guests can join on the next page"
            note = pygame.Rect(area.x + 5, area.bottom - 28, area.width - 10, 24)
            text.write_wrapped(canvas, words, note, text.QUIET, "centre")

    def _draw_member(self, canvas: pygame.Surface, seat: int, area: pygame.Rect) -> None:
        member, suit = self.members[seat], SUITS[seat].name
        ready = member.step is Step.READY
        draw_panel(canvas, f"panel-{suit}-lit" if ready else f"panel-{suit}", area)
        corner = area.centerx - (38 if member.step is Step.PRACTISING else 24), area.y + 7
        path = portrait_file(self._characters[member.character])
        picture = widgets.face(path, Mood.GLOATING if ready else Mood.IDLE, self.clock, seat)
        widgets.draw_framed(canvas, corner, picture, seat_name(seat), seat)
        device = fonts.longest_start(member.device.caption, fonts.SMALL, area.width - 10)
        confirm = member.device.label(Action.CONFIRM)
        advice = ("pick a character", f"try codes; {confirm}: go", device)[member.step]
        text.write(
            canvas, advice, (area.centerx, area.y + 72), text.BRIGHT, "centre", area.width - 4
        )
        status = pygame.Rect(area.x + 12, area.bottom - 19, area.width - 24, 15)
        if member.step is Step.PICKING:
            reach = 41 + widgets.bob(self.clock)
            draw_centred(canvas, sprite("ui/more-left"), area.centerx - reach, area.y + 31)
            draw_centred(canvas, sprite("ui/more-right"), area.centerx + reach, area.y + 31)
            text.write(canvas, device, (area.centerx, status.y + 5), text.QUIET, "centre")
        elif ready:
            text.write(canvas, "ready!", (area.centerx, status.y + 3), text.TITLE, "centre")
        else:
            locked = member.tried and member.entry.status is Status.WAITING
            draw_status(
                canvas, status, seat, Status.LOCKED if locked else member.entry.status, None
            )
            card = f"hand-{suit}-{member.tried}" if member.tried else f"back-{suit}"
            draw_centred(canvas, sprite(f"cards/{card}"), area.right - 17, area.y + 31)
