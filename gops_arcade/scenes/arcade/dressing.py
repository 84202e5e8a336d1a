"""What Arcade adds to the table: the rack, the lives, what charms give away, and the chain."""

from collections.abc import Sequence

import pygame

from gops_arcade.arcade import Clue, Run
from gops_arcade.arcade.table import PLAYER, RIVAL
from gops_arcade.controls import Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import MAGENTA
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.graphics.timeline import Script, Until
from gops_arcade.scenes.arcade import rack
from gops_arcade.scenes.arcade.art import charm_sound
from gops_arcade.scenes.arcade.chain import Chain
from gops_arcade.scenes.arcade.charm_list import CharmListScene, charms_prompt
from gops_arcade.scenes.arcade.page import draw_lives
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.reveal.stage import Stage
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.ui.prompts import Prompt

HAND_SHIFT = 52  # to make room for the rack
_HEARTS = (7, 125)
_RULE_TAG = pygame.Rect(74, 53, 62, 20)
_TIP = pygame.Rect(74, 56, 62, 0)
_RECAP_SECONDS = 1.5
_RULE_NAME = text.style(fonts.SMALL, MAGENTA)


class TableDressing(Dressing):
    coached = False  # the coach knows nothing of charms, and the top ten is earned unaided

    def __init__(self, game: Game, run: Run, tip: str = "") -> None:
        self.run = run  # as the table shows it
        self.chain: Chain | None = None
        self.clues: tuple[Clue, ...] = ()
        self.could_pay: dict[int, int] = {}  # by slot, for the card under the cursor
        self._game = game
        self._tip = tip
        self._priced: object = None  # what `could_pay` was worked out for
        self._missed: dict[int, int] = {}  # by slot, the payments of a chain that was skipped
        self._missed_until: float | None = None

    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        self._follow(table)
        if self.run.clues(table.view.hands[RIVAL][0]):  # any card will do to ask if there are any
            yield Until(lambda: not sitting.is_thinking)
            self.clues = self.run.clues(sitting.loop.laid[RIVAL].card)
            table.whispers[RIVAL] = [clue.text for clue in self.clues]
            for clue in self.clues:
                self._game.audio.play(charm_sound(self.run.charms[clue.slot].id))

    def _follow(self, table: TableLayout) -> None:
        if len(table.view.history) != len(self.run.match.history):
            self.run = self.run.after(table.contest.match)
            self.clues = ()
            self._recall_chain()

    def _recall_chain(self) -> None:
        """Whoever skips the reveal is still told what was paid."""
        chain, self.chain = self.chain, None
        bonuses = () if chain and chain.finished else self.run.view.reports[-1].bonuses
        slots = ((self.run.slot_of(bonus.source), bonus.points) for bonus in bonuses)
        self._missed = {slot: points for slot, points in slots if slot is not None}
        self._missed_until = None
        if self._missed:
            self._game.audio.play(f"chain-{len(self._missed)}")

    def encore(self, stage: Stage) -> Script:
        self.chain = Chain(stage, self.run.charms, self.run.door.rule, self._game.settings.rumble)
        yield from self.chain.play()

    def list_charms(self) -> None:
        run = self.run
        if run.charms or run.door.rule:
            scene = CharmListScene(self._game, run.charms, run.door.rule, self.could_pay)
            self._game.stack.push(scene)

    def handle(self, press: Press, table: TableLayout) -> bool:
        if press.upwards:
            self.list_charms()
        return bool(press.upwards)

    def point(self, position: Point, clicked: bool, table: TableLayout) -> bool:
        is_asking = clicked and any(a.collidepoint(position) for a in (rack.RACK, _RULE_TAG))
        if is_asking:
            self.list_charms()
        return is_asking

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        if not (self.run.charms or self.run.door.rule):
            return usual
        return (*usual[:-1], charms_prompt(self._game), usual[-1])

    def draw_reveal(self, canvas: pygame.Surface, stage: Stage) -> None:
        if self.chain and self.chain.stage is stage:
            self.chain.draw(canvas)

    def draw_table(self, canvas: pygame.Surface, table: TableLayout, clock: float) -> None:
        self._follow(table)
        self._price(table)
        run = self.run
        draw_lives(canvas, _HEARTS, run.lives)
        if self._missed_until is None:
            self._missed_until = clock + _RECAP_SECONDS
        if self._missed and clock < self._missed_until:
            rack.draw_rack(canvas, run.charms, self._missed)
            rack.draw_amounts(canvas, self._missed, rack.PAID)
        else:
            lit = {*self.could_pay, *(clue.slot for clue in self.clues)}
            rack.draw_rack(canvas, run.charms, lit, 1 + widgets.bob(clock))
            rack.draw_amounts(canvas, self.could_pay, text.OUTLINED_ACCENT)
        if self.clues:
            self._mark_possible_cards(canvas, table)
        if run.door.rule:
            _draw_tag(canvas, run.door.rule.name, "panel-neon")
        elif self.is_safe:
            _draw_tag(canvas, "Safe! Win big to score more", "panel-clubs")
        elif self._tip and not table.view.history:
            _draw_tip(canvas, self._tip)

    @property
    def is_safe(self) -> bool:
        """Whether only the margin is left to play for. A boss's rule could still pay it."""
        scores, left = self.run.match.scores, self.run.view.points_left or 0
        return not self.run.door.rule and scores[PLAYER] - scores[RIVAL] > left

    def _possible_cards(self) -> tuple[int, ...]:
        """Those that the clues leave; with no clues, none are singled out."""
        cards = self.clues[0].cards if self.clues else ()
        return tuple(card for card in cards if all(card in clue.cards for clue in self.clues))

    def _price(self, table: TableLayout) -> None:
        cursor = table.bidding.cursor if table.bidding and table.dealt == 1 else None
        priced = cursor, len(self.run.match.history), self.clues
        if priced != self._priced:
            self._priced = priced
            self.could_pay = self.run.could_pay(cursor[1], self._possible_cards()) if cursor else {}

    def _mark_possible_cards(self, canvas: pygame.Surface, table: TableLayout) -> None:
        possible = self._possible_cards()
        for card in possible:
            draw_panel(canvas, "cursor", table.card_area(RIVAL, card).inflate(4, 3))
        for card in possible:
            canvas.blit(sprite(f"cards/mini-hearts-{card}"), table.card_area(RIVAL, card))


def _draw_tag(canvas: pygame.Surface, words: str, panel: str) -> None:
    lines = fonts.wrap(words, fonts.SMALL, _RULE_TAG.width - 8)
    tag = pygame.Rect(_RULE_TAG.topleft, (_RULE_TAG.width, 7 * len(lines) + 5))
    draw_panel(canvas, panel, tag)
    for row, line in enumerate(lines):
        text.write(canvas, line, (tag.centerx, tag.y + 3 + 7 * row), text.BRIGHT, "centre")


def _draw_tip(canvas: pygame.Surface, words: str) -> None:
    box = _TIP.copy()
    box.height = len(fonts.wrap(words, fonts.SMALL, box.width - 10)) * text.LINE_HEIGHT + 7
    draw_panel(canvas, "panel", box)
    text.write_wrapped(canvas, words, box.inflate(-10, -10), text.ACCENT, "centre")
