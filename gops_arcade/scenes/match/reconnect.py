"""A seated pad has left: the match waits for any free device to take its place."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.controls import Action, Pad, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import Mood, draw_panel, portrait
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant, Entry
from gops_arcade.scenes.ui.prompts import Prompt

_BOX = pygame.Rect(30, 50, 260, 62)
_WORDS = pygame.Rect(94, 76, 188, 30)


def lost_seats(game: Game, contest: Contest) -> list[int]:
    return [
        seat
        for seat, player in enumerate(contest.players)
        if (not game.controls.is_present(player.device) if player.device else _needs_one(player))
    ]


def _needs_one(player: Contestant) -> bool:
    """After Continue, nobody on the couch holds a device yet."""
    return player.is_person and player.entry is not Entry.CURSOR


class ReconnectScene(Scene):
    is_overlay = True
    escape_means = Action.PAUSE

    def __init__(self, game: Game, contest: Contest, open_menu: Callable[[], None]) -> None:
        super().__init__(game)
        self.seat = lost_seats(game, contest)[0]
        self._contest = contest
        self._open_menu = open_menu

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.PAUSE, "menu"),)

    def handle(self, press: Press) -> None:
        players, device = self._contest.players, press.device
        lost = players[self.seat].device
        free = device is lost or all(player.device is not device for player in players)
        free |= lost is None and players[self.seat].entry is Entry.TURNS
        is_pad = isinstance(device, Pad)
        if press.action is Action.PAUSE and not (free and is_pad):
            self.game.stack.pop()
            self._open_menu()
        elif free and press.source and (is_pad or press.action):
            for player in players:
                if player is players[self.seat] or (lost and player.device is lost):
                    player.device = device
            self.game.audio.play("join")
            self.game.stack.pop()

    def point(self, position: Point, clicked: bool) -> None:
        """The mouse cannot take a seat."""

    def draw(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, f"panel-{SUITS[self.seat].name}", _BOX)
        picture = portrait(self._contest.players[self.seat].portrait)[Mood.THINKING]
        canvas.blit(picture, (_BOX.x + 7, _BOX.y + 7))
        heading = f"player {self.seat + 1}'s pad has left"
        if self._contest.players[self.seat].device is None:
            heading = f"player {self.seat + 1}: take a pad"
        text.write(canvas, heading, (_WORDS.x, _BOX.y + 10), text.TITLE, width=_WORDS.width)
        words = (
            "Press a button on it, on another pad, or on a free half of the keyboard to carry on."
        )
        text.write_wrapped(canvas, words, _WORDS, text.BRIGHT)
