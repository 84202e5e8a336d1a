"""The lobby: press to join, say who you are, and if it is your first time, try a code."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from gops_arcade.controls import Action, Device, KeyboardHalf, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.party import Person
from gops_arcade.rules import Rules
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.code_cards import draw_code_card
from gops_arcade.scenes.ui.prompts import BACK, Prompt, button_icon, button_name
from gops_arcade.scenes.versus.company import Company, free_character, new_guest
from gops_arcade.scenes.versus.looks import SMALL_FACE, small_face
from gops_arcade.scenes.versus.member import STYLE_HELP, LobbyRow, LobbyStep, Member
from gops_arcade.scenes.versus.naming import ask_for_name
from gops_arcade.scenes.versus.setup import VersusSetupScene
from gops_arcade.scenes.versus.walkthrough import SIZE, Walkthrough

_PANELS = tuple(pygame.Rect((6 + 104 * seat, 27), SIZE) for seat in range(3))
_FOOT = pygame.Rect(6, 130, 308, 32)
_BUST, _JOIN_Y, _WAYS_Y = pygame.Rect(0, 5, 48, 40), 45, 58  # in an open seat
_TALLY_LEFT, _TALLY_PITCH, _TALLY_SHOWN = 52, 52, 5
_TALLY_FACE = SMALL_FACE, 18
_NOTES = (
    "Two to eight\ncan play",
    "Alone? Computers are on the next page",
    "More of you? Next page: tournaments",
)
_HELP = {
    LobbyRow.NAME: "Left and right: a guest, a new name, or a known one.",
    LobbyRow.CHARACTER: "Left and right: your character. A name keeps it.",
}


def _way_in(device: Device) -> str:
    if not isinstance(device, KeyboardHalf):
        return "on a pad"
    return "by a stick" if device.is_encoder else device.caption


class LobbyScene(Scene):
    music = "versus"
    escape_means = Action.ESCAPE

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.members: list[Member] = []
        self._company = Company(game)
        self._setup = VersusSetupScene(game, self.members, self._admit)
        self._tally = self._company.tonight()
        self._help = ""

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "join / ok"), BACK, Prompt(Action.ESCAPE, "title")

    def on_top(self) -> None:
        """Back from the rules, where people may have been renamed or forgotten."""
        self._tally = self._company.tonight()
        if all(member.step is LobbyStep.READY for member in self.members):
            self._help = ""
            for member in self.members:
                member.step = LobbyStep.PICKING

    def handle(self, press: Press) -> None:
        member = next((m for m in self.members if m.device is press.device), None)
        if press.action is Action.ESCAPE or (press.action is Action.BACK and not self.members):
            self.leave()
        elif member:
            self._advance(member, press)
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            self._join(press.device)

    def point(self, position: Point, clicked: bool) -> None:
        seat = next((n for n, area in enumerate(_PANELS) if area.collidepoint(position)), None)
        if not clicked or seat is None:
            return
        if seat >= len(self.members):
            if free := self._free_devices():
                last = self.game.controls.last_used
                self._join(last if last in free else free[0])
            return
        member, action = self.members[seat], Action.CONFIRM
        for row, area in member.rows(_PANELS[seat]).items():
            if member.step is LobbyStep.PICKING and area.collidepoint(position):
                member.row = row
                action = Action.LEFT if position[0] < area.centerx else Action.RIGHT
        self._advance(member, Press(action, member.device))

    def update(self, seconds: float) -> None:
        for member in list(self.members):
            if not self.game.controls.is_present(member.device):
                self._remove(member)
            elif member.step is LobbyStep.PRACTISING and member.walkthrough:
                member.walkthrough.update(seconds)
                self._end_practice(member, member.walkthrough)

    # Coming and going

    def _join(self, device: Device) -> None:
        if len(self.members) == len(_PANELS):
            self.game.audio.play("deny")
            return
        self.members.append(Member(device, self._likeliest(device, None)))
        self._seat_by_side()
        self._help = _HELP[LobbyRow.NAME]
        self.game.audio.play("join")
        if self.game.settings.rumble:
            device.rumble(0.4, 0.1)

    def _seat_by_side(self) -> None:
        """At a cabinet, whoever stands on the left has the left of the screen."""
        controls = self.game.controls
        if controls.keys.is_encoder:
            self.members.sort(key=lambda member: member.device is not controls.keyboards[0])
            self._number_guests()

    def _number_guests(self) -> None:
        for seat, member in enumerate(self.members):
            if not member.person.is_named:
                guest = Person.guest(seat + 1, member.person.character)
                member.person = replace(member.person, key=guest.key, name=guest.name)

    def _admit(self, press: Press) -> bool:
        """A press to join that came after the others had gone on brings everyone back here."""
        joins = press.source and press.action in (Action.CONFIRM, Action.PAUSE)
        if not joins or press.device not in self._free_devices():
            return False
        for member in self.members:
            if not self.game.controls.is_present(member.device):
                member.device = press.device
                self.game.audio.play("join")
                return True
        if len(self.members) == len(_PANELS):
            return False
        self._join(press.device)
        self.game.stack.return_to(self)
        return True

    def _remove(self, member: Member) -> None:
        self.members.remove(member)
        self.game.audio.play("leave")
        self._number_guests()
        if all(other.step is LobbyStep.READY for other in self.members):
            self.on_top()

    def _free_devices(self) -> list[Device]:
        controls, seated = self.game.controls, [member.device for member in self.members]
        return [device for device in (*controls.pads, *controls.keyboards) if device not in seated]

    def _others(self, member: Member | None) -> list[Person]:
        return [other.person for other in self.members if other is not member]

    def _guest(self, member: Member | None) -> Person:
        seat = self.members.index(member) if member else len(self.members)
        return new_guest(self._others(member), seat + 1)

    def _likeliest(self, device: Device, member: Member | None) -> Person:
        seated = {person.key for person in self._others(member)}
        return self._company.people.likeliest(device.identity, seated) or self._guest(member)

    # One member's steps

    def _advance(self, member: Member, press: Press) -> None:
        practice = member.walkthrough if member.step is LobbyStep.PRACTISING else None
        if practice and not (press.action is Action.BACK and practice.is_blank):
            practice.handle(press)
            self._end_practice(member, practice)
        elif press.action is Action.BACK and member.step is LobbyStep.PICKING:
            self._remove(member)
        elif press.action is Action.BACK:
            member.step = LobbyStep.PICKING
            self.game.audio.play("back")
        elif member.step is not LobbyStep.PICKING:
            return
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            self._settle(member)
        elif press.upwards or press.sideways:
            member.row = LobbyRow((member.row - press.upwards) % len(LobbyRow))
            if press.sideways:
                self._change(member, press.sideways)
            self._help = _HELP.get(member.row) or STYLE_HELP[member.person.uses_codes]
            self.game.audio.play("move")

    def _change(self, member: Member, step: int) -> None:
        person = member.person
        if member.row is LobbyRow.NAME:
            self._change_name(member, step)
        elif member.row is LobbyRow.STYLE:
            member.person = replace(person, uses_codes=not person.uses_codes)
        else:
            taken = [other.character for other in self._others(member)]
            member.person = replace(person, character=free_character(taken, person.character, step))

    def _change_name(self, member: Member, step: int) -> None:
        """Names that are showing in another panel are offered too, until they are settled on."""
        settled = {m.person.key for m in self.members if m.step is not LobbyStep.PICKING}
        known = [p for p in self._company.people.known.values() if p.key not in settled]
        guest = self._guest(member)
        choices, keys = [guest, guest, *known], [guest.key, "", *(p.key for p in known)]
        showing = "" if member.wants_name else member.person.key
        index = ((keys.index(showing) if showing in keys else 0) + step) % len(keys)
        member.wants_name = not keys[index]
        if member.person.is_named or choices[index].is_named:
            member.person = choices[index]

    def _settle(self, member: Member) -> None:
        if member.wants_name:
            then = partial(self._take_name, member)
            ask_for_name(self.game, member.person, then, self.members.index(member))
            return
        person = member.person
        self._company.remember(person)
        for other in self.members:
            if other is not member and other.person.key == person.key:
                other.person = self._likeliest(other.device, other)
        self._help = ""
        if person.uses_codes and not person.knows_codes:
            member.step = LobbyStep.PRACTISING
            member.walkthrough = Walkthrough(self.game.audio, is_guest=not person.is_named)
            self.game.audio.play("confirm")
        else:
            self._be_ready(member)

    def _take_name(self, member: Member, person: Person) -> None:
        member.person, member.wants_name, member.row = person, False, LobbyRow.CHARACTER
        self._help = _HELP[member.row]

    def _end_practice(self, member: Member, practice: Walkthrough) -> None:
        if practice.done:
            member.person = self._company.learn_codes(member.person)
            self._be_ready(member)

    def _be_ready(self, member: Member) -> None:
        member.step = LobbyStep.READY
        self.game.audio.play("confirm")
        if all(other.step is LobbyStep.READY for other in self.members):
            self._setup.open()

    # Drawing

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "versus")
        for seat, area in enumerate(_PANELS):
            if seat < len(self.members):
                self.members[seat].draw(canvas, area, seat, self.clock)
            else:
                self._draw_open_seat(canvas, seat, area)
        practising = any(member.step is LobbyStep.PRACTISING for member in self.members)
        if self._help and self.members and not practising:
            draw_panel(canvas, "panel-black", _FOOT.inflate(0, -12))
            text.write(canvas, self._help, (CENTRE_X, _FOOT.centery - 3), text.ACCENT, "centre")
        elif self._tally and not practising:
            self._draw_tally(canvas)
        else:
            for card in Rules().deck:
                x = CENTRE_X - 149 + (card - 1) * 22 + (card - 1) // 4 * 4
                draw_code_card(canvas, (x, _FOOT.y), "code", 0, card)

    def _draw_open_seat(self, canvas: pygame.Surface, seat: int, area: pygame.Rect) -> None:
        draw_panel(canvas, "panel-dim", area)
        free = self._free_devices()
        ways = {button_name(device, Action.CONFIRM): device for device in free}
        heading = "press to join" if free else "plug in a pad"
        bust = sprite("party/vacant").subsurface(_BUST)
        canvas.blit(bust, bust.get_rect(midtop=(area.centerx, area.y + 3)))
        text.write(canvas, heading, (area.centerx, area.y + _JOIN_Y), text.TITLE, "centre")
        for row, (name, device) in enumerate(list(ways.items())[:2]):
            y = area.y + _WAYS_Y + row * 12
            draw_centred(canvas, button_icon(name or "?"), area.x + 24, y + 3)
            words = _way_in(device)
            text.write(canvas, words, (area.x + 44, y), text.BODY, width=area.width - 48)
        note = pygame.Rect(area.x + 5, area.bottom - 18, area.width - 10, 16)
        text.write_wrapped(canvas, _NOTES[seat], note, text.QUIET, "centre")

    def _draw_tally(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, "panel", _FOOT)
        text.write(canvas, "wins", (_FOOT.x + 7, _FOOT.y + 9), text.ACCENT)
        text.write(canvas, "tonight", (_FOOT.x + 7, _FOOT.y + 17), text.ACCENT)
        for place, row in enumerate(self._tally[:_TALLY_SHOWN]):
            x, y = _TALLY_LEFT + place * _TALLY_PITCH, _FOOT.y + 4
            canvas.blit(small_face(row.person.character, _TALLY_FACE), (x, y))
            text.write(canvas, str(row.wins), (x + SMALL_FACE + 3, y + 10), text.STRONG)
            name = fonts.longest_start(row.person.name, fonts.SMALL, _TALLY_PITCH - 4)
            text.write(canvas, name, (x, y + _TALLY_FACE[1] + 2), text.BODY)
            if row.wins == self._tally[0].wins > 0:
                canvas.blit(sprite("party/crown"), (x + SMALL_FACE + 1, y + 1))
