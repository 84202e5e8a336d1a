"""The movements and blows that the storyboards are made of."""

import math
from collections.abc import Iterable, Mapping

import pygame

from gops_arcade.graphics.particles import Vector
from gops_arcade.graphics.sprites import animation
from gops_arcade.graphics.timeline import Easing, Script, Tween, between, ease_in, ease_out, hold
from gops_arcade.scenes.reveal.stage import Prop, Stage

CARD_WIDTH, _CARD_HEIGHT = 56, 78
_TRAIL_LAG = 15
_SHARD_GRAVITY, _HALF_GRAVITY = 420, 330
_FREEZE_SECONDS = 0.07
_FLIP_FRAMES = ("back-turn-1", "back-turn-2", "edge", "{}-turn-2", "{}-turn-1", "{}")


def glide(moves: Iterable[tuple[Prop, Vector]], seconds: float, easing: Easing = ease_out) -> Tween:
    journeys = [(prop, prop.centre, goal) for prop, goal in moves]

    def apply(progress: float) -> None:
        for prop, start, goal in journeys:
            prop.x, prop.y = (between(a, b, progress) for a, b in zip(start, goal, strict=True))

    return Tween(seconds, apply, easing)


def move_cards(
    stage: Stage, goals: Mapping[int, Vector], seconds: float, easing: Easing = ease_out
) -> Tween:
    return glide(((stage.cards[seat], goal) for seat, goal in goals.items()), seconds, easing)


def tremble(stage: Stage, seconds: float) -> Tween:
    def apply(progress: float) -> None:
        reach = 0 if stage.calm or progress == 1 else 1.6 * progress
        for seat, card in enumerate(stage.cards):
            card.x = stage.homes[seat][0] + reach * math.sin(stage.clock * 60 + seat * 2)

    return Tween(seconds, apply)


def flip(stage: Stage, seconds: float) -> Tween:
    def apply(progress: float) -> None:
        name = _FLIP_FRAMES[int(progress * (len(_FLIP_FRAMES) - 1))]
        for seat, card in enumerate(stage.cards):
            card.image = stage.frame(seat, name)
            card.y = stage.homes[seat][1] - 6 * math.sin(progress * math.pi)

    return Tween(seconds, apply)


def lunge(stage: Stage, seat: int, target: Vector, seconds: float = 0.09) -> Script:
    """Lean into a charge that ends against the card at `target`, trailing speed lines."""
    card = stage.cards[seat]
    way, side = (1, "right") if target[0] > card.x else (-1, "left")
    card.image = stage.frame(seat, f"{{}}-lean-{side}")
    goal = target[0] - way * (CARD_WIDTH + 6), target[1]
    stage.trail = Prop(stage.frame(seat, f"trail-{side}"), card.x - way * _TRAIL_LAG, card.y + 2)
    trail_goal = goal[0] - way * _TRAIL_LAG, goal[1] + 2
    yield glide([(card, goal), (stage.trail, trail_goal)], seconds, ease_in)


def freeze(stage: Stage) -> Script:
    """The instant of impact, held; longer and with more shake for bigger stakes."""
    stage.shake(1.5 + 3 * stage.showdown.size)
    stage.frozen = True
    yield hold(_FREEZE_SECONDS * (0.6 + stage.showdown.size))
    stage.frozen = False


def flash(stage: Stage, name: str, centre: Vector, seconds: float = 0.28) -> None:
    if not stage.calm:
        stage.in_front.emit(animation(f"effects/{name}")[1:], centre, seconds)


def blast(stage: Stage, centre: Vector) -> None:
    if not stage.calm:
        frames = [animation("effects/blast")[number] for number in (2, 3, 2, 3, 1, 0)]
        stage.behind.emit(frames, centre, 0.34 + 0.25 * stage.showdown.size)


def shatter(stage: Stage, seat: int, way: int) -> None:
    """Break a card into shards that fly off to the left (-1) or right (1)."""
    card = stage.cards[seat]
    card.image = None
    for name, (x, y), (speed_x, speed_y) in (
        ("{}-shard-1", (0, -18), (44, -85)),
        ("shard-2", (-14, 22), (-10 * way, -10)),
        ("shard-3", (15, 22), (60, -35)),
    ):
        start = card.x + x, card.y + y
        speed = speed_x * way, speed_y
        stage.debris.emit([stage.frame(seat, name)], start, 0.9, speed, _SHARD_GRAVITY)
    stage.in_front.burst("effects/scrap", card.centre, 3 + int(6 * stage.showdown.size), 150)


def slice_in_two(stage: Stage, seat: int, way: int) -> None:
    card = stage.cards[seat]
    whole, card.image = stage.frame(seat, "{}"), None
    cut = ((0, 46), (CARD_WIDTH, 34))
    for edge, drift in ((_CARD_HEIGHT, (26 * way, -34)), (0, (-12 * way, 12))):
        half = whole.convert_alpha()  # the sheet is indexed, and could not hold a clear cut
        pygame.draw.polygon(half, (0, 0, 0, 0), (*cut, (CARD_WIDTH, edge), (0, edge)))
        stage.debris.emit([half], card.centre, 0.9, drift, _HALF_GRAVITY)


def squash(stage: Stage, seat: int) -> None:
    card = stage.cards[seat]
    card.image = pygame.transform.scale(stage.frame(seat, "{}"), (CARD_WIDTH + 14, 10))
    card.y += _CARD_HEIGHT // 2 - 6
    for way in (-1, 1):
        for speed in (40, 85):
            start = card.x + way * 30, card.y
            stage.in_front.emit(animation("effects/smoke"), start, 0.5, (way * speed, -speed / 4))


def vanish(stage: Stage, prop: Prop) -> None:
    """Go up in smoke."""
    prop.image = None
    for x, y in ((-8, -10), (8, -4), (-4, 10), (7, 13), (0, 0)):
        start = prop.x + x, prop.y + y
        stage.in_front.emit(animation("effects/smoke"), start, 0.6, (x * 2, y - 22))
