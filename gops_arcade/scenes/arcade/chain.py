"""The end of a reveal, in which each charm that pays jumps in turn."""

import math
from collections.abc import Sequence

import pygame

from gops_arcade.arcade import RULE, SLOTS, Charm, HouseRule
from gops_arcade.arcade.table import PLAYER, RIVAL
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, STAGE
from gops_arcade.graphics.palette import ICE, LIME, PINK, RED, WHITE
from gops_arcade.graphics.particles import Vector
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.graphics.timeline import Script, Tween, between, ease_in, ease_out, hold
from gops_arcade.rules import Bonus
from gops_arcade.scenes.arcade.art import charm_icon, charm_sound
from gops_arcade.scenes.reveal import moves
from gops_arcade.scenes.reveal.stage import Prop, Stage
from gops_arcade.scenes.table import hud

BIG_CHAIN = 3
_PITCH = 35
_TRAY = pygame.Rect(CENTRE_X - 90, 121, 180, 42)
_JUMP_HEIGHT = 40
_NAME_Y, _TOTAL_Y, _CHEER_Y = 66, 46, 90
_RULE_AT = (222, 92)
_RISE_SECONDS, _JUMP_SECONDS, _FLIGHT_SECONDS = 0.1, 0.18, 0.2
_QUICKENING = 0.86  # each link takes this much of the time of the one before
_CHEERS = {3: "triple!", 4: "quad!", SLOTS: "full rack!"}
_NAME = text.style(fonts.BOLD, WHITE, ICE, outline=True, drop=1)
_CHEER = text.style(fonts.BANNER, WHITE, WHITE, WHITE, PINK, RED, RED, outline=True, drop=2)
_POINTS = text.style(fonts.HEADING, WHITE, WHITE, LIME, LIME, outline=True, drop=2)
_THEIR_POINTS = text.style(fonts.HEADING, WHITE, WHITE, PINK, PINK, outline=True, drop=2)


class Chain:
    """It only shows the round's ledger, so skipping it changes no score."""

    def __init__(
        self, stage: Stage, charms: Sequence[Charm], rule: HouseRule | None, rumbles: bool
    ) -> None:
        self.stage = stage
        self.links = 0  # how many charms have jumped
        self.finished = False
        self._charms, self._rule = charms, rule
        self._pad = stage.contest.players[PLAYER].device if rumbles else None
        self._slots = {charm.id: slot for slot, charm in enumerate(charms)}
        self._risen = 0.0
        self._paid: dict[int, int] = {}  # by slot
        self._jumping: int | None = None
        self._medal, self._icon, self._name, self._number, self._total, self._cheer = (
            Prop(None, 0, 0) for _ in range(6)
        )

    def play(self) -> Script:
        bonuses = self.stage.showdown.report.bonuses
        mine = [bonus for bonus in bonuses if bonus.seat == PLAYER]
        if bonuses:
            yield hold(0.1)
            self._clear_the_stage()
        if mine:
            yield Tween(_RISE_SECONDS, self._raise_tray, ease_out)
        for bonus in mine:
            yield from self._fire(bonus)
        if self.links >= BIG_CHAIN:
            yield from self._celebrate()
        for bonus in bonuses:
            if bonus.seat == RIVAL:
                yield from self._apply_rule(bonus)
        self.finished = True

    def _clear_the_stage(self) -> None:
        stage = self.stage
        stage.headline = ""
        for prop in (stage.extra, stage.trail, stage.prize, *stage.cards):
            prop.image = None

    def _raise_tray(self, progress: float) -> None:
        self._risen = progress

    def _fire(self, bonus: Bonus) -> Script:
        stage, slot = self.stage, self._slots[bonus.source]
        charm, (x, y) = self._charms[slot], _home(slot)
        pace = _QUICKENING**self.links
        self.links += 1
        self._jumping = slot
        stage.moods[PLAYER] = Mood.GLOATING
        stage.audio.play(charm_sound(charm.id))
        stage.audio.play(f"chain-{min(self.links, SLOTS)}")
        self._icon = Prop(_large_icon(charm.id), x, y)
        self._name = Prop(text.label(f"{charm.name} +{bonus.points}", _NAME), CENTRE_X, _NAME_Y)
        top = x, y - _JUMP_HEIGHT
        yield moves.glide([(self._icon, top)], pace * _JUMP_SECONDS / 2)
        self._medal = Prop(sprite(f"arcade/medal-{charm.kind}"), *top)
        stage.in_front.burst("effects/spark", top, 2 + 2 * self.links, 110 + 15 * self.links, 60)
        stage.shake(self.links - 1)
        self._number = Prop(text.label(f"+{bonus.points}", _POINTS), x, top[1] + 22)
        yield hold(pace * _JUMP_SECONDS)
        self._medal.image = None
        yield self._fly_to_score(PLAYER, pace, (self._icon, (x, y)))
        self._jumping, self._icon.image = None, None
        self._paid[slot] = self._paid.get(slot, 0) + bonus.points
        self._total = Prop(
            text.label(f"+{sum(self._paid.values())}", text.SHOUT), CENTRE_X, _TOTAL_Y
        )
        self._count_in(bonus)

    def _fly_to_score(self, seat: int, pace: float, *others: tuple[Prop, Vector]) -> Tween:
        goal = hud.score_box(seat, players=2).center
        return moves.glide([(self._number, goal), *others], pace * _FLIGHT_SECONDS, ease_in)

    def _count_in(self, bonus: Bonus) -> None:
        stage = self.stage
        stage.shown[bonus.seat] += bonus.points
        stage.lit = bonus.seat
        stage.in_front.burst("effects/spark", self._number.centre, 3, 60, 40)
        stage.audio.play("gem")
        self._number.image = None

    def _celebrate(self) -> Script:
        stage, links = self.stage, min(self.links, SLOTS)
        size = links - BIG_CHAIN + 1
        stage.audio.play("chain-jackpot" if links == SLOTS else "chain-big")
        stage.recolour("gold")
        stage.shake(3 + size)
        if self._pad:
            self._pad.rumble(links / SLOTS, 0.15 * size)
        stage.moods = {PLAYER: Mood.GLOATING, RIVAL: Mood.HURT}
        self._name.image = None
        self._cheer = Prop(text.label(_CHEERS[links], _CHEER), CENTRE_X, _CHEER_Y + 20)
        moves.blast(stage, (CENTRE_X, _CHEER_Y))
        for name in ("effects/gem", "effects/chip"):
            stage.in_front.burst(name, (CENTRE_X, _CHEER_Y), 6 * size, 240, 200)
        stage.in_front.confetti(14 * size, 0.3)
        yield moves.glide([(self._cheer, (CENTRE_X, _CHEER_Y))], 0.15)
        yield hold(0.2 + 0.2 * size)

    def _apply_rule(self, bonus: Bonus) -> Script:
        """The boss's own charm."""
        stage, (x, y) = self.stage, _RULE_AT
        self._cheer.image = self._total.image = None
        stage.audio.play(charm_sound(RULE))
        stage.moods[RIVAL] = Mood.GLOATING
        name = self._rule.name if self._rule else RULE
        self._name = Prop(text.label(name, _NAME), CENTRE_X, _NAME_Y)
        self._medal = Prop(sprite("arcade/medal-lose"), x, y)
        self._icon = Prop(_large_icon(RULE), x, y - 16)
        yield moves.glide([(self._icon, (x, y))], _JUMP_SECONDS / 2, ease_in)
        stage.shake(2)
        self._number = Prop(text.label(f"+{bonus.points}", _THEIR_POINTS), x - 46, y)
        yield hold(_JUMP_SECONDS * 1.5)
        yield self._fly_to_score(RIVAL, pace=1)
        self._count_in(bonus)

    def draw(self, canvas: pygame.Surface) -> None:
        if self.stage.headline:  # the reveal has gone on to something else
            return
        if self._risen:
            self._draw_tray(canvas)
        for prop in (self._total, self._cheer, self._medal, self._icon, self._name, self._number):
            prop.draw(canvas)

    def _draw_tray(self, canvas: pygame.Surface) -> None:
        sunk = round(between(STAGE.bottom - _TRAY.y, 0, self._risen))
        draw_panel(canvas, "panel", _TRAY.move(0, sunk))
        for slot in range(SLOTS):
            x, y = _home(slot)
            if slot >= len(self._charms) or slot == self._jumping:
                draw_centred(canvas, sprite("arcade/socket"), x, y + sunk)
            elif slot not in self._paid:
                draw_centred(canvas, charm_icon(self._charms[slot].id), x, y + sunk)
            else:
                dancing = self._cheer.image and not self.stage.calm
                hop = 6 * abs(math.sin(self.stage.clock * 9 - slot * 0.7)) if dancing else 0
                draw_centred(canvas, _large_icon(self._charms[slot].id), x, y - hop)


def _home(slot: int) -> Vector:
    return CENTRE_X + (slot - SLOTS // 2) * _PITCH, _TRAY.centery


def _large_icon(source: str) -> pygame.Surface:
    return widgets.enlarged(charm_icon(source))
