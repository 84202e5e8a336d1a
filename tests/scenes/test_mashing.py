"""Random keys, clicks and pads in every scene, which must raise nothing.

The screenshots' tour leads the way. It is broken off at the first scene that has not been mashed
enough, and walked again for the next. GOPS_MASH_SEEDS=N makes a longer run, on N other seeds.
"""

import importlib
import inspect
import os
import pkgutil
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import pygame
import pytest

from gops_arcade import scenes
from gops_arcade.controls import Action
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.scene import Scene
from gops_arcade.tools.pilot import Pilot, lowest
from gops_arcade.tools.screenshots import arcade, games_night, study, tour, tower
from gops_arcade.tools.screenshots.camera import Camera

OTHER_SEEDS = int(os.environ.get("GOPS_MASH_SEEDS", "0"))
BURST = 400 if OTHER_SEEDS else 30
ENOUGH = Counter(plugged=1, unplugged=1, inputs=6)  # in each scene, while it is on top
BASES = {"MenuScene", "GridScene", "LetterScene"}  # only their subclasses are ever shown

DIRECTIONS = [Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT]
FORWARD = [Action.CONFIRM] * 5 + DIRECTIONS * 2
ANYTHING = [*FORWARD, Action.BACK, Action.BACK, Action.PAUSE, Action.HISTORY]
ODD_KEYS = [pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_z]


def top_ten_on_the_title(guide):
    arcade.late_run(guide)
    guide.until(lambda: len(guide.game.stack.scenes) > 1)


def hidden_prizes(guide):
    guide.choose("quick match")
    guide.set_option("prizes", "hidden")
    guide.set_option("cards", "4")
    guide.start()
    guide.press(Action.CONFIRM)
    guide.play_match(lowest)


# Folders of scenes/, and the chapters to try first for them. "rest" has every other folder.
LEADS = {
    "tower": tower.CHAPTERS,
    "arcade": (arcade.first_run, top_ten_on_the_title),
    "versus": games_night.CHAPTERS,
    "study": study.CHAPTERS,
    "review": study.CHAPTERS[::-1],
    "rest": (tour.menus, hidden_prizes, tower.a_won_floor, tour.versus),
}


def subclasses(kind):
    return {kind}.union(*map(subclasses, kind.__subclasses__()))


def scenes_of(part):
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    return {
        kind
        for kind in subclasses(Scene)
        if kind.__module__.startswith("gops_arcade.")
        and not inspect.isabstract(kind)
        and kind.__name__ not in BASES
        and part == (folder if (folder := kind.__module__.split(".")[2]) in LEADS else "rest")
    }


class ArrivedError(Exception):
    pass


class Guide(Camera):
    """Walks a chapter, with no pictures, as far as a scene that is wanted."""

    def __init__(self, app, wanted):
        super().__init__(app, frame_rate=10)
        self._wanted = wanted
        self._is_pressing = False

    def shoot(self, name, after=0.6):
        self.wait(after)

    def key(self, key):
        self._is_pressing = True
        super().key(key)
        self._is_pressing = False
        self._look()

    def frame(self):
        Pilot.frame(self)
        self._look()

    def _look(self):
        if not self._is_pressing and type(self.scene) in self._wanted:
            raise ArrivedError

    def arrives(self, chapter):
        stack, draw = self.game.stack, self.game.stack.draw

        def draw_if_needed(canvas):
            """A shared table calls its players as it is drawn."""
            if isinstance(self.scene, MatchScene) and not self.scene.contest.is_solo:
                draw(canvas)

        stack.draw = draw_if_needed
        try:
            chapter(self)
        except ArrivedError:
            return True
        finally:
            stack.draw = draw
        return False


class Masher:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.done = defaultdict(Counter)

    def short_of(self, kinds):
        return {kind for kind in kinds if not self.done[kind] >= ENOUGH}

    def burst(self, player):
        """Pads come and go first, since the first press may leave the scene."""
        for act in (self._plug, self._plug, self._unplug):
            act(player)
        actions = self.chance.choice([FORWARD, ANYTHING])
        for count in range(BURST):
            if not player.app.running:
                return
            roll, pads = self.chance.random(), player.virtual
            if roll < 0.03 and len(pads) < 3:
                self._plug(player)
            elif roll < 0.06 and pads:
                self._unplug(player)
            elif roll < 0.09:
                player.wait(self.chance.random())
            else:
                self.done[type(player.scene)]["inputs"] += 1
                self._input(player, DIRECTIONS if count < 3 else actions)

    def _plug(self, player):
        self.done[type(player.scene)]["plugged"] += 1
        player.plug()

    def _unplug(self, player):
        self.done[type(player.scene)]["unplugged"] += 1
        player.unplug(player.virtual.pop(self.chance.randrange(len(player.virtual))))

    def _input(self, player, actions):
        chance = self.chance
        roll = chance.random()
        if roll < 0.06:
            player.click((chance.randrange(320), chance.randrange(180)))
        elif roll < 0.09:
            player.type(chance.choice("wasdq7 "))
        elif roll < 0.13 and actions is ANYTHING:
            player.key(chance.choice(ODD_KEYS))
        elif roll < 0.55 and player.virtual:
            player.tap(chance.choice(player.virtual), chance.choice(actions))
        elif roll < 0.7:
            player.press(
                chance.choice([*DIRECTIONS, Action.CONFIRM]), player.game.controls.keyboards[0]
            )
        else:
            player.press(chance.choice(actions))


@pytest.mark.parametrize("seed", range(1, OTHER_SEEDS + 1) or [0])
@pytest.mark.parametrize("part", LEADS)
def test_every_scene_is_mashed_while_pads_come_and_go(start, tmp_path, part, seed):
    masher, kinds = Masher(f"{part} {seed}"), scenes_of(part)
    assert kinds
    for chapter in dict.fromkeys((*LEADS[part], *tour.CHAPTERS)):
        while wanted := masher.short_of(kinds):
            folder = Path(tempfile.mkdtemp(dir=tmp_path))
            player = start(data_dir=folder, speed="fast", frame_rate=10)
            if not Guide(player.app, wanted).arrives(chapter):
                break
            player.game.settings.speed = masher.chance.choice(["fast", "instant"])
            masher.burst(player)
    missed = sorted(f"{kind.__module__}.{kind.__name__}" for kind in masher.short_of(kinds))
    assert missed == [], "no chapter of tools/screenshots/ leads to these"
