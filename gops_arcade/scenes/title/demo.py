"""The match that the title screen plays to itself when nobody is there."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from gops_arcade.controls import Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.timeline import Script, Until, hold
from gops_arcade.play.series import Series
from gops_arcade.rules import Rules, View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.minds import Minds
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.prompts import TEXT_Y, Prompt


def start_demo(game: Game) -> None:
    """Seeded from the effects, so that watching it does not change the deals of real matches."""
    duels = [level for level in game.floors if level.rules.players == 2]
    level, stand_in = game.effects.sample(duels[: len(duels) // 2 + 1], 2)
    players = [
        replace(Contestant.you(), name="The kid", rival=stand_in.rivals[0]),
        Contestant.computer(level.rivals[0]),
    ]
    series = Series.begin(Rules.jackpot(), 1, game.effects.getrandbits(32))
    contest = Contest(players, series, level.backdrop, "title", "demo")
    game.stack.push(DemoScene(game, contest, Minds(game, contest), game.stack.pop))


class DemoScene(MatchScene):
    def _collect(self, view: View, bids: dict[int, int]) -> Script:
        """Walk the cursor to the card that the stand-in has drawn, as a person would."""
        index, bidding = len(view.history), self.table.bidding
        yield hold(1.2)
        yield Until(lambda: self._minds.ready(index))
        goal = self._minds.bids(index)[0]
        while bidding and bidding.cursor and bidding.cursor[1] != goal:
            place = view.hand.index(bidding.cursor[1])
            bidding.point_at(view.hand[place + (1 if goal > bidding.cursor[1] else -1)], False)
            yield hold(0.11)
        yield hold(0.6)

    def handle(self, press: Press) -> None:
        self.game.stack.pop()

    def point(self, position: Point, clicked: bool) -> None:
        if clicked:
            self.game.stack.pop()

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def draw_footer(self, canvas: pygame.Surface) -> None:
        look = text.TITLE if int(self.clock * 1.5) % 2 else text.STRONG
        text.write(canvas, "demo - press any button", (CENTRE_X, TEXT_Y - 1), look, "centre")
