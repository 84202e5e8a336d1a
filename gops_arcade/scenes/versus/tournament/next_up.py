"""The next two: which pad each takes, and a press from each to say that they have it."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Device, KeyboardHalf, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.graphics.timeline import ease_out
from gops_arcade.party.bouts import Fixture
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.scenes.ui.rules_form import describe
from gops_arcade.scenes.versus.handicap import HandicapScene, head_start_words
from gops_arcade.scenes.versus.looks import device_icon, face
from gops_arcade.scenes.versus.tournament.night import BoutFlow, Night
from gops_arcade.scenes.versus.walkthrough import SIZE, Walkthrough

_SIDES = pygame.Rect((8, 20), SIZE), pygame.Rect((212, 20), SIZE)
_PADS = pygame.Rect(6, 128, 152, 33), pygame.Rect(162, 128, 152, 33)
_TERMS = pygame.Rect(112, 54, 96, 0)
_HEADING_Y, _VS_Y, _LINE_PITCH = 7, 36, 9
_SLIDE_SECONDS, _SLIDE_DISTANCE = 0.4, 120
_DEAF_SECONDS = 0.3  # a double press is not two people


class NextUpScene(Scene):
    def __init__(self, night: Night, fixture: Fixture) -> None:
        super().__init__(night.game)
        self.pair = night.pair(fixture)
        self.devices = night.assign_pads(self.pair)
        self.ready = [person.is_computer for person in self.pair]
        self.walkthroughs: dict[int, Walkthrough] = {}
        self.head_start = night.head_start(fixture)
        self._night = night
        self._fixture = fixture
        self._pressed_at = 0.0
        self.game.audio.play("versus")

    def prompts(self) -> Sequence[Prompt]:
        devices = tuple(device for device in self.devices if device)
        offer = [] if self._is_resumed else [Prompt(Action.UP, "head start")]
        return Prompt(Action.CONFIRM, "ready", devices), *offer, BACK

    @property
    def _is_resumed(self) -> bool:
        return self._night.is_in_hand(self._fixture)

    def handle(self, press: Press) -> None:
        seat = next((n for n in self.walkthroughs if self.devices[n] is press.device), None)
        if seat is not None:
            if press.action is Action.BACK and self.walkthroughs[seat].is_blank:
                del self.walkthroughs[seat]
            else:
                self.walkthroughs[seat].handle(press)
        elif press.action is Action.BACK:
            self.leave()
        elif press.action in (Action.CONFIRM, Action.PAUSE):
            self._answer(press.device)
        elif press.upwards and not self._is_resumed and not self.walkthroughs:
            self._set_head_start()

    def point(self, position: Point, clicked: bool) -> None:
        for seat, device in enumerate(self.devices):
            if clicked and _SIDES[seat].union(_PADS[seat]).collidepoint(position):
                self.handle(Press(Action.CONFIRM, device or self.game.controls.last_used))
        if clicked and self._terms_box().collidepoint(position) and not self._is_resumed:
            self._set_head_start()

    def update(self, seconds: float) -> None:
        for seat, device in enumerate(self.devices):
            if device and not self.game.controls.is_present(device):
                self.devices[seat], self.ready[seat] = None, False
                self.walkthroughs.pop(seat, None)
        for seat, walkthrough in list(self.walkthroughs.items()):
            walkthrough.update(seconds)
            if walkthrough.done:
                del self.walkthroughs[seat]
                self.pair[seat] = self._night.company.learn_codes(self.pair[seat])
                self._night.change(self._night.tournament.with_changed(self.pair[seat]))
                self.ready[seat] = True
        if all(self.ready):
            self._deal()

    def _set_head_start(self) -> None:
        rules = self._night.tournament.plan.rules
        self.game.stack.push(HandicapScene(self.game, self.pair, rules, self.head_start))

    def _answer(self, device: Device) -> None:
        seat = self._seat_for(device)
        shares = seat is not None and self.devices[1 - seat] is device
        if seat is None or (shares and self.clock - self._pressed_at < _DEAF_SECONDS):
            return
        self.devices[seat], self._pressed_at = device, self.clock
        self._night.holders.setdefault(device.identity, "")
        self.game.audio.play("join")
        if self.game.settings.rumble:
            device.rumble(0.4, 0.1)
        person = self.pair[seat]
        hides = not (shares or self.pair[1 - seat].is_computer or self._is_resumed)
        if hides and person.uses_codes and not person.knows_codes:
            self.walkthroughs[seat] = Walkthrough(self.game.audio, not person.is_named)
        else:
            self.ready[seat] = True

    def _seat_for(self, device: Device) -> int | None:
        """Its own; or else one that has no pad, or that would have to share."""
        waiting = [
            n for n, ready in enumerate(self.ready) if not ready and n not in self.walkthroughs
        ]
        if own := [seat for seat in waiting if self.devices[seat] is device]:
            return own[0]
        if bare := [seat for seat in waiting if self.devices[seat] is None]:
            return bare[0]
        return waiting[-1] if waiting and device not in self.devices else None

    def _deal(self) -> None:
        stack = self.game.stack
        contest = self._night.contest(self._fixture, self.devices, self.head_start)
        if contest is None:
            stack.pop()
            return
        flow = BoutFlow(self._night, self._fixture, contest)
        (flow.resume if contest.match.is_over else flow.play)(stack.replace)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(widgets.rays("duel", self.motion_clock), (0, 0))
        stage = self._fixture.stage or f"bout {len(self._night.tournament.bouts) + 1}"
        text.write(canvas, stage, (CENTRE_X, _HEADING_Y), text.TITLE, "centre")
        draw_centred(canvas, text.label("VS", text.SHOUT), CENTRE_X, _VS_Y)
        box = self._terms_box()
        draw_panel(canvas, "panel-black", box)
        for row, (line, look) in enumerate(self._terms()):
            at = CENTRE_X, box.y + 6 + row * _LINE_PITCH
            text.write(canvas, line, at, look, "centre", box.width - 4)
        for seat in range(len(self.pair)):
            self._draw_side(canvas, seat)
            self._draw_pad(canvas, seat)

    def _terms(self) -> list[tuple[str, text.Style]]:
        plan, (one, other) = self._night.tournament.plan, self.pair
        lines = [(line, text.BRIGHT) for line in describe(plan.rules, plan.length)]
        if one.is_named and other.is_named:
            rivalry = self._night.company.people.rivalry(one.key, other.key)
            record = f"record: {rivalry.wins}-{rivalry.losses}"
            lines.append((record if rivalry.played else "a first meeting", text.QUIET))
        if self._is_resumed:
            lines.append(("where you left off", text.ACCENT))
        elif any(self.head_start):
            lines.append((head_start_words(self.pair, self.head_start), text.ACCENT))
        return lines

    def _terms_box(self) -> pygame.Rect:
        return pygame.Rect(_TERMS.topleft, (_TERMS.width, (len(self._terms()) + 1) * _LINE_PITCH))

    def _draw_side(self, canvas: pygame.Surface, seat: int) -> None:
        area, suit, device = _SIDES[seat], SUITS[seat].name, self.devices[seat]
        away = round(_SLIDE_DISTANCE * (1 - ease_out(min(1, self.clock / _SLIDE_SECONDS))))
        if seat in self.walkthroughs and device:
            draw_panel(canvas, f"panel-{suit}", area)
            self.walkthroughs[seat].draw(canvas, area, seat, device, self.clock)
            return
        mood = Mood.GLOATING if self.ready[seat] else Mood.IDLE
        picture = widgets.enlarged(face(self.pair[seat], self.clock, mood, seat))
        place = picture.get_rect(center=area.center).move(away if seat else -away, 0)
        widgets.draw_bordered(canvas, place, picture, seat)
        if not away:
            plate = pygame.Rect(area.x - 1, area.bottom - 8, area.width + 2, 13)
            draw_panel(canvas, f"plate-{suit}", plate)
            at = plate.centerx, plate.y + 3
            text.write(canvas, self.pair[seat].name, at, text.STRONG, "centre", area.width - 4)

    def _draw_pad(self, canvas: pygame.Surface, seat: int) -> None:
        area, is_computer = _PADS[seat], self.pair[seat].is_computer
        draw_panel(canvas, "panel" if self.ready[seat] else "panel-black", area)
        controls = self.game.controls
        icon = device_icon(self.devices[seat] or controls.first_devices(1)[0], seat)
        icon = widgets.enlarged(sprite("party/chip")) if is_computer else icon
        hop = widgets.bob(self.clock) * (not self.ready[seat])
        draw_centred(canvas, icon, area.x + 19, area.centery - hop)
        x, room = area.x + 37, area.width - 41
        first, second = ("a computer", "") if is_computer else self.pad_words(seat)
        text.write(canvas, first, (x, area.y + 7), text.STRONG, width=room)
        look = text.ACCENT if self.ready[seat] else text.BODY
        text.write(
            canvas, "ready!" if self.ready[seat] else second, (x, area.y + 20), look, width=room
        )

    def _instead_of_sharing(self, shared: Device) -> str:
        controls = self.game.controls
        if any(pad is not shared for pad in controls.pads):
            return "or press a free pad"
        for half in controls.keyboards if isinstance(shared, KeyboardHalf) else ():
            if half is not shared:
                return f"or {half.label(Action.CONFIRM)}: {half.caption}"
        return "you will take turns"

    def pad_words(self, seat: int) -> tuple[str, str]:
        """What to take, and from whom."""
        device, night = self.devices[seat], self._night
        if device is None:
            other = self.devices[1 - seat]
            if seat and other is None and not self.pair[0].is_computer:
                return "one moment", f"{self.pair[0].name} goes first"
            may_share = other is not None
            if isinstance(other, KeyboardHalf) and not self.game.controls.pads:
                half = next(half for half in self.game.controls.keyboards if half is not other)
                return f"take {half.caption}", f"and press {half.label(Action.CONFIRM)}"
            if not self.game.controls.pads:
                halves = dict.fromkeys(
                    h.label(Action.CONFIRM) for h in self.game.controls.keyboards
                )
                return "take some keys", "press " + " or ".join(filter(None, halves))
            return "take a pad", "or press again to share" if may_share else "and press its button"
        pads = [pad for pad in night.pads if not isinstance(pad, KeyboardHalf)]
        name = f"pad {pads.index(device) + 1}" if device in pads else device.caption
        holder = night.holders.get(device.identity)
        if seat and self.devices[0] is device:
            return f"share {name}", self._instead_of_sharing(device)
        if holder == self.pair[seat].key:
            return f"keep {name}", "press when ready"
        giver = next((p for p in night.tournament.entrants if p.key == holder), None)
        return f"take {name}", f"from {giver.name}" if giver else "press when ready"
