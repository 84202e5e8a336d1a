"""A seat has no device: the match waits for a free one, or for another seat to share."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Device, Pad, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.holds import holders, lost_seats
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Hold
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import OK, Prompt

_BOX = pygame.Rect(24, 44, 272, 62)
_PORTRAIT = _BOX.x + 7, _BOX.y + 7
_WORDS = pygame.Rect(88, 66, 166, 36)
_PAD = 275, 84
_BUTTONS = pygame.Rect(24, 110, 274, 14)
_MENU = Prompt(Action.PAUSE, "menu")


class ReconnectScene(Scene):
    is_overlay = True
    escape_means = Action.PAUSE
    deaf_seconds = 0.5  # the rest of another player's code must not answer the offer

    def __init__(self, game: Game, contest: Contest, open_menu: Callable[[], None]) -> None:
        super().__init__(game)
        self._lost = lost_seats(game, contest)
        self.seat = self._lost[0]
        self._contest = contest
        self._open_menu = open_menu
        rows = [Button("wait", lambda: None)]
        share = "share with" if len(contest.people) == 2 else "share:"  # three buttons are narrow
        for seat, player in contest.people.items():
            if player.device and seat not in self._lost and player.hold is not Hold.BORROWED:
                rows.append(Button(f"{share} {player.name}", partial(self._share, player.device)))
        self.menu = ButtonRow(game.audio, rows, _BUTTONS)

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.LEFT, "choose"), OK, _MENU) if self._may_share else (_MENU,)

    def handle(self, press: Press) -> None:
        device, players = press.device, self._contest.players
        free = all(players[seat].device is not device for seat in self._kept_seats)
        is_pad = isinstance(device, Pad)
        if press.action is Action.PAUSE and not (free and is_pad):
            self.game.stack.pop()
            self._open_menu()
        elif free and press.source and (is_pad or press.action):
            self._hand_over(device)
        elif self._may_share and not self.is_deaf:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        """The mouse cannot take a seat, but it can answer the offer."""
        if self._may_share:
            self.menu.point(position, clicked)

    def update(self, seconds: float) -> None:
        if lost_seats(self.game, self._contest) != self._lost:
            self.game.stack.pop()  # the match asks again, as things now stand

    @property
    def _may_share(self) -> bool:
        return len(self.menu.rows) > 1

    @property
    def _kept_seats(self) -> list[int]:
        return [seat for seat in self._contest.people if seat not in self._lost]

    def _hand_over(self, device: Device) -> None:
        """A pad that comes back gets its own seat, and any other the first that is empty."""
        players = self._contest.players
        gone = [lost for seat in self._lost if (lost := players[seat].device)]
        former = self.game.controls.former_self(device, gone) or players[self.seat].device
        for player in holders(self._contest, former) if former else [players[self.seat]]:
            player.device = device
            if player.hold is Hold.ASSUMED:
                player.hold = Hold.OWN
        self._carry_on()

    def _share(self, device: Device) -> None:
        player = self._contest.players[self.seat]
        player.device, player.hold = device, Hold.BORROWED
        for lender in holders(self._contest, device):
            lender.hold = lender.hold if lender.hold is Hold.BORROWED else Hold.OWN
        self._carry_on()

    def _carry_on(self) -> None:
        self.game.audio.play("join")
        self.game.stack.pop()

    def draw(self, canvas: pygame.Surface) -> None:
        player, suit = self._contest.players[self.seat], SUITS[self.seat].name
        draw_panel(canvas, f"panel-{suit}", _BOX)
        canvas.blit(portrait(player.portrait)[Mood.THINKING], _PORTRAIT)
        draw_centred(
            canvas, sprite(f"party/pad-{suit}"), _PAD[0], _PAD[1] + widgets.bob(self.clock)
        )
        whose = "your" if self._contest.is_solo else f"{player.name}'s"
        heading, which = f"{whose} pad has left", "it, on another pad"
        if player.device is None:
            heading, which = f"{player.name}: take a pad", "a free pad"
        text.write(canvas, heading, (_WORDS.x, _BOX.y + 9), text.TITLE)
        words = f"Press a button on {which}, or on a free half of the keyboard."
        if self._may_share:
            words += " No spare? Share one, and take turns."
            self.menu.draw(canvas, self.clock)
        text.write_wrapped(canvas, words, _WORDS, text.BRIGHT)
