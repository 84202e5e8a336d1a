"""The two doors before a table."""

from collections.abc import Callable, Hashable, Sequence

import pygame

from gops_arcade.arcade import Door, Run
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import ICE, LEMON, MAGENTA, PINK, RED, SKY, VIOLET, WHITE
from gops_arcade.graphics.sprites import Mood, animation, draw_panel, sprite
from gops_arcade.scenes.arcade import guide
from gops_arcade.scenes.arcade.charm_list import charms_prompt
from gops_arcade.scenes.arcade.page import RunPage
from gops_arcade.scenes.arcade.rack import RACK, draw_rack, misplaced, write_note
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.prompts import Prompt

DOORS = (pygame.Rect(91, 27, 68, 104), pygame.Rect(161, 27, 68, 104))
_SIGNS = (pygame.Rect(3, 23, 87, 113), pygame.Rect(230, 23, 87, 113))
_WINDOW, _PLATE = (10, 25), pygame.Rect(2, 75, 64, 12)  # from a door's corner
_SIGN_MARGIN, _BORDER, _LINE = 5, 2, 7
_PLAIN_SIGN_HEIGHT = 87
_BULB_RATE, _NEW_CHARM_SECONDS = 6, 1.4
_EASY = text.style(fonts.BOLD, ICE, SKY, drop=1)
_HARD = text.style(fonts.BOLD, PINK, RED, drop=1)
_AHEAD = text.style(fonts.NUMERALS, WHITE, WHITE, PINK, drop=1)
_REWARD = text.style(fonts.SMALL, LEMON)
_PLAIN, _TRICKY = text.style(fonts.SMALL, ICE), text.style(fonts.SMALL, PINK)
_RULE = text.style(fonts.SMALL, MAGENTA)


class DoorsScene(RunPage):
    def __init__(
        self,
        game: Game,
        run: Run,
        pause: Callable[[], None],
        choose: Callable[[int], None],
        note: str = "",
        new_slot: int | None = None,
    ) -> None:
        """The charm in `new_slot` has just been taken, and glows for a moment."""
        super().__init__(game, run, pause)
        self.index = 0
        self.note = note
        self._choose = choose
        self._new_slot = new_slot
        self._has_moved = False
        if run.doors[0].is_boss:
            self.music = "arcade-boss"
            game.audio.play("boss-entrance")

    def prompts(self) -> Sequence[Prompt]:
        return (
            Prompt(Action.LEFT, "choose"),
            Prompt(Action.CONFIRM, "open"),
            *([charms_prompt(self.game)] if self.run.charms else []),
            Prompt(Action.PAUSE, "pause"),
        )

    def handle(self, press: Press) -> None:
        if press.sideways:
            self._select(1 - self.index)
        elif press.upwards:
            self.list_charms()
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for index, door in enumerate(DOORS):
            if door.union(_SIGNS[index]).collidepoint(position):
                self._select(index)
                super().point(position, clicked)
        if clicked and RACK.collidepoint(position):
            self.list_charms()

    def confirm(self) -> None:
        self.game.audio.play("door")
        self._choose(self.index)

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index, self._has_moved = index, True
            self.game.audio.play(f"voice-{self.run.doors[index].rival.voice}")

    @property
    def showing(self) -> Hashable:
        return self.index, self._has_moved

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        for index, door in enumerate(self.run.doors):
            kind = "boss" if door.is_boss else "hard" if door.is_hard else "plain"
            canvas.blit(sprite(f"arcade/door-{kind}"), DOORS[index])
            plate = _PLATE.move(DOORS[index].topleft)
            draw_panel(canvas, "panel-black", plate)
            text.write(canvas, door.name, (plate.centerx, plate.y + 3), text.BRIGHT, "centre")
            _paint_sign(canvas, _SIGNS[index], door, index == self.index)
        write_note(canvas, self.words)

    @property
    def words(self) -> str:
        """Once the cursor has moved, the note gives way to what the door's traits mean."""
        if idle := misplaced(self.run.charms):
            return f"{idle.name} has nothing on its left to double. Open your charms to move it."
        door = self.run.doors[self.index]
        meanings = guide.on_traits(door.style)
        if meanings and self._has_moved:
            return meanings
        return self.note or meanings or _stakes(door)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        for index, door in enumerate(self.run.doors):
            mood = Mood.GLOATING if index == self.index and self.clock % 4 > 3 else Mood.IDLE
            face = widgets.face(door.rival.portrait, mood, self.clock, index)
            canvas.blit(face, DOORS[index].move(_WINDOW))
        bulbs, chosen = animation("arcade/bulbs"), DOORS[self.index]
        canvas.blit(bulbs[int(self.motion_clock * _BULB_RATE) % len(bulbs)], chosen)
        pointer = sprite("ui/pointer")
        y = chosen.y - widgets.bob(self.clock)
        canvas.blit(pointer, pointer.get_rect(center=(chosen.centerx, y)))
        if self._new_slot is not None and self.clock < _NEW_CHARM_SECONDS:
            draw_rack(canvas, self.run.charms, [self._new_slot], 2 * widgets.bob(self.clock))


def _stakes(door: Door) -> str:
    start = f"starts {door.head_start} ahead" if door.head_start else "starts level with you"
    return f"{door.name} {start}.\nWin for {door.reward.text}."


def _paint_sign(canvas: pygame.Surface, area: pygame.Rect, door: Door, is_chosen: bool) -> None:
    """A boss's sign is taller, to hold its rule."""
    if not door.rule:
        area = area.inflate(0, _PLAIN_SIGN_HEIGHT - area.height)
    draw_panel(canvas, "panel" if is_chosen else "panel-dim", area)
    inside = area.inflate(-2 * _SIGN_MARGIN, -2 * _SIGN_MARGIN)
    gap = 2 if door.rule else 5
    x, y = inside.midtop
    title = f"{'hard' if door.is_hard else 'easy'} {'boss' if door.is_boss else 'door'}"
    text.write(canvas, title, (x, y), _HARD if door.is_hard else _EASY, "centre", inside.w)
    y += 9 + gap
    text.write(canvas, str(door.head_start), (x - 13, y), _AHEAD, "right")
    text.write(canvas, "rival's", (x - 9, y - 1))
    text.write(canvas, "head start", (x - 9, y + 6))
    y += 13 + gap
    points, charm = door.reward.points, "rare charm" if door.reward.rare else "charm"
    reward = [f"{points}, {charm}"] if door.rule else [f"score {points}", f"+ a {charm}"]
    listed = ", ".join(door.style.traits)
    traits = [listed] if fonts.measure(listed, fonts.SMALL) <= inside.w else listed.rsplit(", ", 1)
    reading = _PLAIN if door.style.is_plain else _TRICKY
    blocks = [
        [*((line, reading) for line in traits), *((note, text.QUIET) for note in door.notes)],
        [(line, _REWARD) for line in reward],
    ]
    if door.rule:
        lines = fonts.wrap(door.rule.text, fonts.SMALL, inside.w)
        blocks.append([(door.rule.name, _RULE), *((line, text.BRIGHT) for line in lines)])
    for number, block in enumerate(blocks):
        if number:
            canvas.fill(VIOLET, (inside.x, y + gap // 2 - 1, inside.w, 1))
            y += gap + 1
        for words, look in block:
            text.write(canvas, words, (x, y), look, "centre", inside.w)
            y += _LINE
    if y > area.bottom - _BORDER:
        fonts.misfits.debug("the sign on %s's door is too long", door.name)
