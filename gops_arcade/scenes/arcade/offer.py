"""Taking one of three charms, and with a full rack, choosing which to give up for it."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence

import pygame

from gops_arcade.arcade import PASS, SLOTS, Charm, Run
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.palette import LIME, MAGENTA, PINK, SKY, UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.arcade.art import charm_icon, charm_sound
from gops_arcade.scenes.arcade.charm_list import charms_prompt
from gops_arcade.scenes.arcade.page import RunPage
from gops_arcade.scenes.arcade.rack import NOTE, RACK, draw_rack, slot_area, slot_at, write_note
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.table.prizes import draw_tag
from gops_arcade.scenes.ui.prompts import BACK, Prompt

CARDS = tuple(pygame.Rect(x, 40, 100, 94) for x in (6, 110, 214))
PASS_BUTTON = pygame.Rect(268, 144, 46, 15)
_GIVEN_UP, _TAKEN = CARDS[0].move(34, 0), CARDS[2].move(-34, 0)
_ARROW = (CENTRE_X, _TAKEN.centery)
_NOTE = pygame.Rect(NOTE.topleft, (PASS_BUTTON.left - NOTE.left - 4, NOTE.height))
_MEDAL_Y, _NAME_Y, _KIND_Y, _TEXT_Y = 10, 37, 47, 56  # from a card's top
_RARE_INSET = 15
_KINDS = {
    "win": ("for a win", SKY),
    "lose": ("for not winning", PINK),
    "grow": ("grows", LIME),
    "inform": ("informs", MAGENTA),
}
_PRESSED = text.style(fonts.BOLD, UMBER)
_CHOOSE = Prompt(Action.LEFT, "choose")


class _Choosing(RunPage):
    """A cursor over the run's choices, of which the last is to pass."""

    def __init__(
        self,
        game: Game,
        run: Run,
        pause: Callable[[], None],
        choose: Callable[[int], None],
        note: str = "",
    ) -> None:
        super().__init__(game, run, pause)
        self.note = note
        self.index = 0
        self._choose = choose

    @property
    def is_passing(self) -> bool:
        return self.run.choices[self.index] == PASS

    @property
    def showing(self) -> Hashable:
        return self.index

    def handle(self, press: Press) -> None:
        if press.sideways:
            self.select((self.index + press.sideways) % len(self.run.choices))
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        last = len(self.run.choices) - 1
        index = last if PASS_BUTTON.collidepoint(position) else self.index_at(position)
        if index is not None:
            self.select(index)
            super().point(position, clicked)

    @abstractmethod
    def index_at(self, position: Point) -> int | None: ...

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            chosen = self.run.choices[index]
            self.game.audio.play(charm_sound(chosen.id) if isinstance(chosen, Charm) else "move")

    def confirm(self) -> None:
        self.game.audio.play("back" if self.is_passing else "unlock")
        self._choose(self.index)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        draw_panel(canvas, "panel-lit" if self.is_passing else "panel-dim", PASS_BUTTON)
        look = _PRESSED if self.is_passing else text.STRONG
        text.write(canvas, PASS.name, (PASS_BUTTON.centerx, PASS_BUTTON.y + 4), look, "centre")


class OfferScene(_Choosing):
    def prompts(self) -> Sequence[Prompt]:
        return (
            _CHOOSE,
            Prompt(Action.CONFIRM, "pass" if self.is_passing else "take"),
            *([charms_prompt(self.game)] if self.run.charms else []),
            Prompt(Action.PAUSE, "pause"),
        )

    def handle(self, press: Press) -> None:
        if press.upwards:
            self.list_charms()
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if clicked and RACK.collidepoint(position):
            self.list_charms()
        else:
            super().point(position, clicked)

    def confirm(self) -> None:
        if self.is_passing and len(self.run.charms) < SLOTS:
            words = "You have an empty slot, and a charm costs nothing."
            confirm(self.game, "take none?", words, "pass", super().confirm)
        else:
            super().confirm()

    def index_at(self, position: Point) -> int | None:
        cards = CARDS[: len(self.run.offer)]
        return next((n for n, card in enumerate(cards) if card.collidepoint(position)), None)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        for index, charm in enumerate(self.run.offer):
            _paint_card(canvas, CARDS[index], charm, index == self.index)
        write_note(canvas, self.note or "Take a charm.", _NOTE)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        for index, charm in enumerate(self.run.offer):
            _draw_charm(canvas, CARDS[index], charm, self.clock if index == self.index else None)


class SwapScene(_Choosing):
    """The cursor runs along the rack. Back returns to the offer."""

    escape_means = Action.BACK

    def __init__(
        self,
        game: Game,
        run: Run,
        pause: Callable[[], None],
        choose: Callable[[int], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(game, run, pause, choose)
        assert run.taking
        self._taking = run.taking
        self._back = back

    def prompts(self) -> Sequence[Prompt]:
        return _CHOOSE, Prompt(Action.CONFIRM, "pass" if self.is_passing else "swap"), BACK

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.game.audio.play("back")
            self._back()
        else:
            super().handle(press)

    def index_at(self, position: Point) -> int | None:
        return slot_at(position)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        _paint_card(canvas, _TAKEN, self._taking, not self.is_passing)
        if self.is_passing:
            write_note(canvas, "Keep the five that you have.", _NOTE)
            return
        held = self.run.charms[self.index]
        _paint_card(canvas, _GIVEN_UP, held, False)
        draw_rack(canvas, self.run.charms, [self.index])
        arrow = widgets.enlarged(sprite("ui/arrow-right-gold"))
        draw_panel(canvas, "panel-black", arrow.get_rect(center=_ARROW).inflate(10, 10))
        draw_centred(canvas, arrow, *_ARROW)
        earned = sum(result.earned.get(held.id, 0) for result in self.run.past)
        record = f" It has paid you {earned} so far." if earned else ""
        write_note(canvas, f"Give up {held.name}?{record}", _NOTE)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        _draw_charm(canvas, _TAKEN, self._taking, self.clock)
        if not self.is_passing:
            _draw_charm(canvas, _GIVEN_UP, self.run.charms[self.index], None)
            slot = slot_area(self.index)
            y = slot.y - 2 + widgets.bob(self.clock)
            draw_centred(canvas, sprite("ui/pointer"), slot.centerx, y)


def _paint_card(canvas: pygame.Surface, area: pygame.Rect, charm: Charm, is_chosen: bool) -> None:
    if is_chosen:
        draw_panel(canvas, "cursor", area.inflate(4, 4))
    draw_panel(canvas, "panel-neon" if charm.rare else "panel-dim", area)
    x, room = area.centerx, area.width - 10
    draw_centred(canvas, sprite(f"arcade/medal-{charm.kind}"), x, area.y + _MEDAL_Y)
    look = text.TITLE if is_chosen else text.STRONG
    text.write(canvas, charm.name, (x, area.y + _NAME_Y), look, "centre", room)
    kind, colour = _KINDS[charm.kind]
    if charm.ever_pays and not charm.pays_alone:
        kind = "needs other charms"
    if charm.rare:
        draw_tag(canvas, "rare", (area.right - _RARE_INSET, area.y))
    text.write(canvas, kind, (x, area.y + _KIND_Y), text.style(fonts.SMALL, colour), "centre", room)
    box = pygame.Rect(x - room // 2, area.y + _TEXT_Y, room, area.height - _TEXT_Y - 3)
    text.write_wrapped(canvas, charm.text, box, text.BRIGHT if is_chosen else text.BODY, "centre")


def _draw_charm(
    canvas: pygame.Surface, card: pygame.Rect, charm: Charm, clock: float | None
) -> None:
    """With a clock, it bobs and twinkles."""
    x, y = card.centerx, card.y + _MEDAL_Y
    lift = 0 if clock is None else 2 * widgets.bob(clock)
    draw_centred(canvas, widgets.enlarged(charm_icon(charm.id)), x, y - lift)
    if clock is not None:
        widgets.draw_twinkle(canvas, (x + 17, y - 14), clock, 1.3)
