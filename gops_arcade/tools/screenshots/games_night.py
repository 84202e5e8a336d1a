"""The tour's chapters on names, head starts and tournaments."""

import functools
from collections.abc import Callable

import pygame

from gops_arcade.controls import Action
from gops_arcade.party import Plan
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.table.codes import CODES
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.versus.company import Company
from gops_arcade.scenes.versus.house_rules import HouseRules
from gops_arcade.scenes.versus.start import VersusFlow
from gops_arcade.scenes.versus.tournament.board import BoardScene
from gops_arcade.scenes.versus.tournament.ceremony import CeremonyScene
from gops_arcade.scenes.versus.tournament.exhibition import ExhibitionScene
from gops_arcade.scenes.versus.tournament.next_up import NextUpScene
from gops_arcade.scenes.versus.walkthrough import CARD
from gops_arcade.tools.pilot import Pilot, Strategy, above_prize, lowest
from gops_arcade.tools.screenshots.camera import Camera

_SIMULATED = {"Ann": "cat", "Maximilia": "parrot", "Zoë": "owl", "Dev": "fox", "Kit": "walrus"}


def take_pads(pilot: Pilot) -> None:
    """Each of the next two says that they are ready, and a first-timer skips the lesson."""
    scene = pilot.expect(NextUpScene)
    spare = iter(pilot.game.controls.first_devices(2))
    for seat, person in enumerate(scene.pair):
        if not person.is_computer:
            pilot.wait(0.4)
            device = scene.devices[seat] or next(spare)
            pilot.press(Action.CONFIRM, device)
            if seat in scene.walkthroughs:
                for action in (*CODES[CARD], Action.CONFIRM):
                    pilot.press(action, device)
    pilot.until(lambda: pilot.scene is not scene)


def finish_bout(pilot: Pilot, *strategies: Strategy) -> None:
    """From the table to the board. A drawn match is replayed, with the strategies exchanged."""
    while True:
        people = len(pilot.expect(MatchScene).contest.people)
        results = pilot.play_match(*strategies[:people])
        if results.contest.series.champion is not None:
            pilot.choose("onward")
            return
        pilot.choose("next match")
        pilot.press(Action.CONFIRM)
        strategies = strategies[::-1]


def _play_bout(camera: Camera, picture: str = "") -> None:
    camera.choose("play")
    if isinstance(exhibition := camera.scene, ExhibitionScene):
        camera.until(lambda: exhibition.winner is not None)
        camera.shoot("tournament-computers", after=0.2)
        camera.press(Action.CONFIRM)
        return
    if picture:
        camera.shoot(picture)
    take_pads(camera)
    finish_bout(camera, above_prize(1), lowest)


def _chapter(walk: Callable[[Camera], None]) -> Callable[[Camera], None]:
    """With no reveals, which other chapters show, the usual rules, and no game waiting."""

    @functools.wraps(walk)
    def chapter(camera: Camera) -> None:
        settings = camera.game.settings
        speed, settings.speed = settings.speed, "instant"
        camera.game.store.waiting.clear(VersusFlow.mode)
        HouseRules(camera.game).amend(**vars(Plan()))
        walk(camera)
        settings.speed = speed

    return chapter


def _begin_afresh(camera: Camera) -> Company:
    company = Company(camera.game)
    for person in list(company.people.known.values()):
        company.people.forget(person)
    company.people.new_evening()
    return company


def _join_as_regulars(camera: Camera) -> None:
    company = _begin_afresh(camera)
    for name, character in _SIMULATED.items():
        company.learn_codes(company.people.add(name, character))
    camera.choose("versus")
    for device in camera.game.controls.keyboards * 2:
        camera.press(Action.CONFIRM, device)
    camera.set_option("cards", "4")


@_chapter
def names_and_records(camera: Camera) -> None:
    _begin_afresh(camera)
    left, right = camera.game.controls.keyboards
    camera.choose("versus")
    for device, name in ((right, "Ann"), (left, "Bob")):
        for action in (Action.CONFIRM, Action.RIGHT, Action.CONFIRM):
            camera.press(action, device)
        camera.type(name)
        camera.shoot("name")
        camera.press(Action.CONFIRM)
    for action in (Action.DOWN, Action.RIGHT):
        camera.press(action, left)
    for action in (Action.CONFIRM, Action.UP, Action.UP, Action.CONFIRM):
        camera.press(action, right)
    camera.shoot("lobby-names")
    for action in (*CODES[CARD], Action.CONFIRM):
        camera.press(action, right)
    camera.wait(1)
    camera.press(Action.CONFIRM, left)
    camera.set_option("cards", "4")
    camera.start()
    camera.press(Action.CONFIRM)
    camera.await_bidding()
    for action in (Action.UP, Action.CONFIRM):
        camera.press(action, right)
    camera.shoot("code-cleared")
    for action in (*CODES[1], Action.CONFIRM):
        camera.press(action, right)
    camera.shoot("look-away", after=1.2)
    camera.press(Action.PAUSE)
    camera.choose("restart", "restart")
    for onward in ("rematch", "menu"):
        camera.play_match(above_prize(1), above_prize(0))
        camera.shoot("results-tonight")
        camera.choose(onward)
    camera.choose("head start")
    camera.shoot("head-start")
    camera.choose("take the suggestion", "done")
    camera.shoot("versus-rules-head-start")
    camera.choose("records")
    camera.shoot("records-tonight")
    camera.press(Action.DOWN)
    camera.shoot("records-person")
    for _ in range(2):
        camera.press(Action.BACK)
    camera.shoot("lobby-tonight")
    camera.key(pygame.K_ESCAPE)
    _begin_afresh(camera)


@_chapter
def knockout(camera: Camera) -> None:
    _join_as_regulars(camera)
    camera.choose("tournament")
    for _ in range(3):
        camera.press(Action.CONFIRM)
        camera.shoot("tournament-player")
        camera.press(Action.CONFIRM)
    camera.shoot("tournament-players")
    camera.press(Action.PAUSE)
    camera.shoot("tournament-plan")
    camera.start()
    while isinstance(camera.scene, BoardScene):
        if len(camera.scene.night.tournament.bouts) == 2:
            camera.shoot("tournament-bracket")
        _play_bout(camera, "tournament-next")
    ceremony = camera.expect(CeremonyScene)
    camera.shoot("ceremony", after=4.5)
    while camera.scene is ceremony:
        camera.press(Action.CONFIRM)
        if camera.scene is ceremony:
            camera.shoot(f"ceremony-{ceremony.page}", after=0.4)
    _begin_afresh(camera)


@_chapter
def tables(camera: Camera) -> None:
    """The two formats that have a table, with computers, and someone who leaves."""
    for kind in ("all play all", "winner stays"):
        _join_as_regulars(camera)
        camera.choose("tournament")
        for level in camera.game.floors[:3]:
            camera.press(Action.CONFIRM)
            camera.set_option("who", level.rivals[0].name)
            camera.press(Action.CONFIRM)
        camera.press(Action.PAUSE)
        camera.set_option("format", kind)
        camera.start()
        for _ in range(4 if kind == "all play all" else 1):
            _play_bout(camera)
        camera.choose("arrive / leave")
        for action in (Action.UP, Action.CONFIRM):
            camera.press(action)
        camera.choose("leave", "leave")
        camera.shoot("tournament-arrivals")
        camera.press(Action.BACK)
        camera.shoot(f"tournament-{kind.replace(' ', '-')}")
        camera.choose("stop")
        camera.shoot("tournament-stop")
        camera.choose("end it")
        camera.shoot("tournament-end-early")
        camera.choose("no champion")
        camera.expect(TitleScene)
    _begin_afresh(camera)


CHAPTERS = (names_and_records, knockout, tables)
