"""The tutorial: a short match with a fixed pile, in which the host explains as he goes."""

import functools
import tomllib
from collections.abc import Sequence
from typing import Any

import pygame

from gops_arcade.campaign import Rival
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import NIGHT
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.graphics.timeline import Script, Until
from gops_arcade.graphics.widgets import bob
from gops_arcade.paths import assets_dir
from gops_arcade.play.series import Series
from gops_arcade.rules import Match
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table import hud, solo_table
from gops_arcade.scenes.table.bidding import CursorBidding
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.tower.casebook import Casebook
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.ui.speech import Bubble, Typewriter

# Under the host, where the felt is clear of every card.
_SPEECH = pygame.Rect(222, 97, 95, 65)
_WORDS, _LINE_PITCH = _SPEECH.inflate(-8, -8), 7
_TAIL = (280, _SPEECH.top - 6)
_SPOKEN = text.style(fonts.SMALL, NIGHT)


@functools.cache
def _rounds() -> list[dict[str, Any]]:
    script = tomllib.loads((assets_dir() / "text" / "tutorial.toml").read_text("utf-8"))
    return list(script["round"])


def _deal(game: Game) -> Series:
    rules, seed = game.tutorial.rules, game.new_seed()
    return Series(rules, 1, seed, (Match.deal(rules, seed, [r["prize"] for r in _rounds()]),))


class Tutor(Dressing):
    """The host explains each round, and says which card to bid."""

    coached = False

    def __init__(self, game: Game) -> None:
        self._game = game

    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        script, host = _rounds()[len(table.view.history)], sitting.contest.rivals[1]
        stack = self._game.stack
        scene, table.bubble = stack.top, None
        assert isinstance(table, solo_table.SoloTable)
        table.shows_recent = False  # the lessons have its place
        for lesson in script["lessons"]:
            table.laid = {}  # he lays his card when he has finished talking
            stack.push(Lesson(self._game, host, lesson["words"], _focus(table, lesson["focus"])))
            yield Until(lambda: stack.top is scene)
        if isinstance(table.bidding, CursorBidding):
            table.advice = table.bidding.required = script.get("bid")
        if "bid" in script and (spot := table.bubble_spot(1)):
            words = f"Bid your {script['bid']}, kid."
            table.bubble = Bubble(self._game.audio, words, host.voice, 1, spot, stays=True)


def _focus(table: solo_table.SoloTable, name: str) -> pygame.Rect:
    return {
        "hand": table.hand_area(0).inflate(4, 4).move(0, -5),
        "rival": table.hand_area(1).inflate(4, 0),
        "prize": table.prize_area(),
        "vault": solo_table.VAULT.inflate(-4, -4),
        "scores": hud.AREA.inflate(-6, -4),
    }[name]


class Lesson(Scene):
    is_overlay = True
    shade = 0
    deaf_seconds = 0.2  # a press that was meant for the table must not turn the page

    def __init__(self, game: Game, host: Rival, words: str, focus: pygame.Rect) -> None:
        super().__init__(game)
        self._focus = focus
        self._words = Typewriter(game.audio, words, host.voice, _WORDS.w, _WORDS.h // _LINE_PITCH)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "next"), Prompt(Action.BACK, "skip tutorial")

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.leave()
            self.game.stack.pop()
        elif press.action is Action.CONFIRM and not self.is_deaf:
            self.game.audio.play("page")
            if not self._words.advance():
                self.game.stack.pop()

    def update(self, seconds: float) -> None:
        self._words.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        grow = 4 + 2 * bob(self.clock)
        draw_panel(canvas, "cursor", self._focus.inflate(grow, grow))
        draw_panel(canvas, "bubble", _SPEECH)
        canvas.blit(sprite("ui/tail-up"), _TAIL)
        spare = _WORDS.height - len(self._words.lines) * _LINE_PITCH
        self._words.draw(canvas, _WORDS.move(0, spare // 2 + 1), _SPOKEN, True, _LINE_PITCH)


class TutorialFlow(Flow):
    mode = "tutorial"

    def __init__(self, game: Game) -> None:
        level = game.tutorial
        players = [Contestant.you(), Contestant.computer(level.rivals[0])]
        super().__init__(
            game, Contest(players, _deal(game), level.backdrop, level.music, "tutorial")
        )
        self.dressing = Tutor(game)

    def again(self) -> None:
        self.contest = self.contest.with_series(_deal(self.game))
        self.play(self.game.stack.replace)

    def onward(self) -> list[Button]:
        onward = Button("to the tower", self.game.stack.pop)
        won = self.contest.match.winners == (0,)
        hint = Button("hint", Casebook(self.game, self.game.tutorial, None).open_hints)
        return [onward] if won else [Button("try again", self.again), hint, onward]

    def exits(self) -> list[Button]:
        return [Button("skip tutorial", self.game.stack.pop)]
