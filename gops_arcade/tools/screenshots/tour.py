"""A walk through every screen of the game, by key presses."""

import itertools

import pygame

from gops_arcade.controls import Action, Device
from gops_arcade.rules import View
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.results.count_up import CountUpScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.title.demo import DemoScene
from gops_arcade.tools.pilot import Strategy, above_prize, highest, lowest
from gops_arcade.tools.screenshots import arcade, games_night, study, tower
from gops_arcade.tools.screenshots.camera import Camera

_TIE_RULES = ("lost", "carry", "random")


def shared(view: View) -> int:
    """A card that everyone holds, to make a tie."""
    return min(set(view.hand).intersection(*view.hands), default=view.hand[0])


def menus(camera: Camera) -> None:
    camera.shoot("title", after=1.2)
    camera.choose("study", "how to play")
    for page in itertools.takewhile(lambda _: camera.scene.is_overlay, itertools.count(1)):
        camera.shoot(f"how-to-play-{page}", after=0.1)
        camera.press(Action.CONFIRM)
    camera.press(Action.BACK)
    camera.choose("options")
    camera.shoot("options")
    camera.choose("controls")
    camera.shoot("controls")
    camera.choose("remap left keys")
    camera.wait(0.3)
    camera.key(pygame.K_i)
    camera.shoot("remap")
    camera.back_to_title()
    camera.until(lambda: isinstance(camera.scene, DemoScene))
    camera.shoot("demo", after=2)
    camera.press(Action.BACK)


def quick_matches(camera: Camera) -> None:
    """Every tie rule, open and hidden, against one rival and two."""
    camera.game.settings.coach = True
    camera.choose("quick match")
    camera.set_option("opponent", camera.game.floors[1].rivals[0].name)
    for second in ("none", camera.game.floors[3].rivals[0].name):
        camera.set_option("second rival", second)
        players = 2 if second == "none" else 3
        camera.shoot(f"quick-match-{players}")
        _every_rule(camera, f"solo-{players}", [above_prize(0)], [above_prize(3)])
    camera.game.settings.coach = False
    camera.back_to_title()


def versus(camera: Camera) -> None:
    left, right = camera.game.controls.keyboards
    camera.choose("versus")
    for device in (left, right, right):
        camera.press(Action.CONFIRM, device)
    camera.press(Action.UP, right)
    camera.shoot("lobby")
    camera.press(Action.RIGHT, right)
    for device in (right, left, left):
        camera.press(Action.CONFIRM, device)
    camera.wait(1)
    camera.set_option("series", "best of 3")
    camera.shoot("versus-rules")
    _lose_a_device(camera, right)
    _every_rule(camera, "versus-2", [shared] * 2, [highest, above_prize(1)])
    camera.set_option("seat 3", "guest")
    camera.shoot("versus-rules-3")
    _every_rule(camera, "turns-3", [shared] * 3, [highest, highest, lowest], ("carry",))
    camera.set_option("seat 3", camera.game.floors[3].rivals[0].name)
    _every_rule(camera, "versus-3", [shared] * 2, [highest, above_prize(1)], ("carry",))
    camera.back_to_title()


def _lose_a_device(camera: Camera, device: Device) -> None:
    """The tour has no pad to unplug, so half of the keyboard stands in for one."""
    camera.start()
    camera.press(Action.CONFIRM)
    camera.await_bidding()
    device.connected = False
    camera.shoot("pad-has-left")
    device.connected = True
    camera.press(Action.CONFIRM, device)
    camera.press(Action.PAUSE)
    camera.choose("quit match", "quit")


def _every_rule(
    camera: Camera,
    name: str,
    tying: list[Strategy],
    then: list[Strategy],
    tie_rules: tuple[str, ...] = _TIE_RULES,
) -> None:
    """Two rounds that are meant to tie, a picture of the table, and the rest of the match."""
    setup = camera.scene
    for ties, prizes in itertools.product(tie_rules, ("open", "hidden")):
        camera.set_option("ties", ties)
        camera.set_option("prizes", prizes)
        camera.start()
        camera.press(Action.CONFIRM)
        camera.play_rounds(1, *then)
        camera.play_rounds(2, *tying)
        scene = camera.expect(MatchScene)
        camera.press(Action.LEFT)
        camera.shoot(f"{name}-{ties}-{prizes}", after=0.9)
        camera.press(Action.BACK)
        if ties == "carry":
            while camera.await_bidding():
                camera.play_round(*then)
            if isinstance(camera.scene, CountUpScene):
                camera.shoot(f"{name}-count-up", after=3.35)
            camera.until(lambda: isinstance(camera.scene, ResultsScene))
            camera.shoot(f"{name}-results-{prizes}", after=4.2)
            camera.choose("menu")
        else:
            camera.press(Action.PAUSE)
            camera.choose("quit match")
        if camera.scene not in (setup, scene):
            camera.choose("leave" if ties == "carry" else "quit")


CHAPTERS = (
    menus,
    *tower.CHAPTERS,
    quick_matches,
    versus,
    *games_night.CHAPTERS,
    *arcade.CHAPTERS,
    *study.CHAPTERS,
)
