"""Random keys, clicks and pads, which must reach every scene and raise nothing."""

import random

import pygame

from gops_arcade.controls import Action
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.scene import Scene

FORWARD = [Action.CONFIRM] * 5 + [Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT] * 2
ANYTHING = [*FORWARD, Action.BACK, Action.BACK, Action.PAUSE, Action.HISTORY]
ODD_KEYS = [pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_w, pygame.K_a, pygame.K_q, pygame.K_z]


def every_scene(kind=Scene):
    subclasses = {sub for sub in kind.__subclasses__() if sub.__module__.startswith("gops_arcade")}
    return subclasses.union(*map(every_scene, subclasses)) - {MenuScene}


def mash(player, chance, seen):
    """One burst of input, of a length and temper chosen at random."""
    actions = chance.choice([FORWARD, FORWARD, ANYTHING])
    player.main_pad = chance.choice([None, player.virtual[-1]])
    for _ in range(chance.randrange(20, 160)):
        roll = chance.random()
        if roll < 0.04:
            player.click((chance.randrange(320), chance.randrange(163)))
        elif roll < 0.08 and actions is ANYTHING:
            player.key(chance.choice(ODD_KEYS))
        elif roll < 0.09 and player.main_pad:
            player.unplug(player.main_pad)
            if player.app.running:
                seen.add(type(player.scene))
            player.main_pad = player.plug()
        else:
            player.press(chance.choice(actions))
        if not player.app.running:
            return
        seen.add(type(player.scene))


def test_a_seeded_button_masher_visits_every_scene(start, tmp_path):
    chance, seen, player = random.Random(3), set(), None
    for burst in range(600):
        if burst % 4 == 0 or not player.app.running:
            speed = chance.choice(["fast", "instant"])
            folder = tmp_path / str(burst // 24)
            player = start(data_dir=folder, seed=burst, pads=1, speed=speed, frame_rate=10)
            if burst % 40 == 0:
                player.wait(21)
                seen.add(type(player.scene))
            for _ in range(chance.randrange(5)):
                player.press(Action.DOWN)
        mash(player, chance, seen)
        if burst >= 40 and seen >= every_scene():
            break
    assert every_scene() - seen == set()
