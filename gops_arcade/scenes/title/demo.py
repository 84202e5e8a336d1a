"""The match that the title screen plays to itself when nobody is there."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from gops_arcade.controls import Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.timeline import Script, Until, hold
from gops_arcade.play.series import Series
from gops_arcade.rules import Rules
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.table import TableLayout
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
    DemoFlow(game, contest).play(game.stack.push)


class DemoFlow(Flow):
    def __init__(self, game: Game, contest: Contest) -> None:
        super().__init__(game, contest)
        self.dressing = StandIn()

    def match_scene(self, sitting: Sitting) -> Scene:
        return DemoScene(self.game, sitting, self)

    def finish(self, sitting: Sitting) -> None:
        self.game.stack.pop()


class StandIn(Dressing):
    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        """Walk the cursor to the card that the first seat has drawn, as a person would."""
        hand, bidding = table.view.hand, table.bidding
        yield hold(1.2)
        yield Until(sitting.loop.gather)
        goal = sitting.loop.laid[0].card
        while bidding and bidding.cursor and bidding.cursor[1] != goal:
            place = hand.index(bidding.cursor[1])
            bidding.point_at(hand[place + (1 if goal > bidding.cursor[1] else -1)], False)
            yield hold(0.11)
        yield hold(0.6)


class DemoScene(MatchScene):
    """Any press ends it."""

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
