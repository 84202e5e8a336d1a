"""Arcade's chapters of the tour: a first run, and a late one that is picked up from a save."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from gops_arcade.arcade import TABLES, Run, charm_named
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.arcade.offers import draw_offer
from gops_arcade.arcade.table import RIVAL
from gops_arcade.controls import Action
from gops_arcade.scenes.arcade import keeping
from gops_arcade.scenes.arcade.unmasking import UnmaskingScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.tools.pilot import Pilot
from gops_arcade.tools.screenshots.camera import Camera

# Winning the first round with the 9 sets off all five.
CHAIN = ("rooster", "megaphone", "crown", "firework", "magnet")
_SEED = 3
_UNDEAF_SECONDS = 0.5

Answer = Callable[[tuple[int, ...], int], int]  # a card from the hand, given the rival's


def just_above(hand: tuple[int, ...], theirs: int) -> int:
    return next((card for card in hand if card > theirs), hand[0])


def just_below(hand: tuple[int, ...], theirs: int) -> int:
    return next((card for card in reversed(hand) if card < theirs), hand[-1])


def staged_run(cleared: int, charms: tuple[str, ...] = (), lives: int = 3) -> Run:
    """A run at the offer after its latest win, as if every table had gone like the first."""
    run = Run.begin(_SEED).choose(0)
    while not run.past:
        hand = run.view.hand
        run = run.bid(just_above(hand, run.bid(hand[0]).match.history[-1].bids[RIVAL]))
    doors = (draw_doors(_SEED, table + 1, 0, False)[0] for table in range(cleared))
    past = tuple(replace(run.past[0], door=door) for door in doors)
    held = tuple(map(charm_named, charms))
    offer = draw_offer(_SEED, cleared + 1, held, rare=True)
    return replace(run, past=past, offer=offer, lives=lives, charms=held)


def go_on(pilot: Pilot) -> None:
    pilot.wait(_UNDEAF_SECONDS)
    pilot.press(Action.CONFIRM)


def play_table(pilot: Pilot, answer: Answer, rounds: int | None = None) -> None:
    """The script looks at the rival's card, which no player can, so as to fix the result."""
    played = 0
    while pilot.await_bidding() and played != rounds:
        scene = pilot.expect(MatchScene)
        scene.sitting.loop.gather()
        pilot.bid(answer(scene.table.view.hand, scene.sitting.loop.laid[RIVAL].card))
        played += 1


def first_run(camera: Camera) -> None:
    camera.choose("arcade")
    camera.shoot("arcade-foyer")
    camera.choose("enter a code")
    camera.shoot("arcade-code")
    camera.key(pygame.K_ESCAPE)
    camera.choose("new run")
    camera.shoot("arcade-doors")
    go_on(camera)
    camera.shoot("arcade-tape")
    go_on(camera)
    camera.await_bidding()
    camera.shoot("arcade-table", after=1.2)
    play_table(camera, just_above)
    camera.expect(UnmaskingScene)
    camera.shoot("arcade-mask-off", after=0.6)
    camera.shoot("arcade-unmasked", after=1.2)
    go_on(camera)
    camera.shoot("arcade-offer")
    go_on(camera)
    camera.press(Action.PAUSE)
    camera.shoot("arcade-pause")
    camera.choose("save and quit")
    camera.shoot("arcade-foyer-continue")
    camera.press(Action.BACK)


def late_run(camera: Camera) -> None:
    keeping.save(camera.game.store, staged_run(TABLES - 1, CHAIN, lives=1))
    camera.choose("arcade", "continue")
    go_on(camera)
    camera.shoot("arcade-swap")
    camera.press(Action.LEFT)
    go_on(camera)
    camera.shoot("arcade-boss-doors")
    camera.press(Action.UP)
    camera.press(Action.CONFIRM)
    camera.press(Action.DOWN)
    camera.shoot("arcade-moving-a-charm")
    camera.press(Action.BACK)
    camera.press(Action.BACK)
    go_on(camera)
    go_on(camera)
    camera.await_bidding()
    camera.press(Action.LEFT)
    camera.shoot("arcade-boss-table", after=1.2)
    camera.press(Action.UP)
    camera.shoot("arcade-charms")
    camera.press(Action.BACK)
    _film_chain(camera)
    play_table(camera, just_below)
    camera.shoot("arcade-beaten", after=0.8)
    go_on(camera)
    camera.shoot("arcade-game-over", after=2.5)
    camera.choose("initials")
    camera.shoot("arcade-initials")
    camera.type("cat")
    camera.press(Action.CONFIRM)
    camera.shoot("arcade-top-ten")
    camera.press(Action.BACK)
    camera.choose("leave")
    camera.press(Action.BACK)


def _film_chain(camera: Camera) -> None:
    scene = camera.expect(MatchScene)
    camera.bid(scene.table.view.hand[-1])
    camera.until(lambda: scene.reveal is None or scene.reveal.announced)
    film = camera.films["arcade-chain"] = [camera.game.display.canvas.copy()]
    while scene.reveal:
        camera.frame()
        film.append(camera.game.display.canvas.copy())
    camera.pictures["arcade-chain"] = film[len(film) * 3 // 4]


CHAPTERS = (first_run, late_run)
