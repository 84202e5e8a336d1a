"""The campaign's screens."""

import itertools

from gops_arcade.campaign.pack import Pack
from gops_arcade.campaign.progress import Progress, Record
from gops_arcade.controls import Action
from gops_arcade.rules import View
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.scenes.tower.slots import SlotsScene
from gops_arcade.scenes.tower.story import StoryScene
from gops_arcade.scenes.tower.tutorial import Lesson
from gops_arcade.tools.pilot import above_prize
from gops_arcade.tools.screenshots.camera import Camera

_CUSTOM_LEVEL = 'name = "My level"\n[[opponent]]\nname = "Zoë"\nhabit = "match"\n'
_OWN_FILES = {
    "mine.toml": _CUSTOM_LEVEL,
    "typo.toml": f"seires = 3\n{_CUSTOM_LEVEL}",
    "Back Room/1.toml": _CUSTOM_LEVEL,
    "Back Room/2.toml": _CUSTOM_LEVEL,
}


def first_evening(camera: Camera) -> None:
    """The opening, the tutorial, and a loss on the first floor."""
    _point_at_slot(camera, 0)
    camera.shoot("slots")
    camera.choose("play")
    _read_stories(camera, "day")
    camera.shoot("tutorial-offer", after=2)
    camera.choose("show me")
    lessons = itertools.count(1)
    while not isinstance(camera.scene, ResultsScene):
        if isinstance(camera.scene, Lesson):
            camera.shoot(f"tutorial-{next(lessons)}", after=3.2)
            camera.press(Action.CONFIRM)
        elif camera.await_bidding():
            camera.wait(0.1)
            table = camera.expect(MatchScene).table
            camera.bid(table.advice or table.view.hand[-1])
    camera.choose("to the tower")
    camera.shoot("tower")
    camera.choose("play")
    camera.press(Action.CONFIRM)
    camera.play_match(_worst_bid)
    camera.shoot("results-loss", after=4.5)
    camera.choose("hint")
    camera.shoot("hint-nudge")
    camera.press(Action.RIGHT)
    camera.shoot("hint-offer")
    camera.press(Action.BACK)
    camera.back_to_title()


def _worst_bid(view: View) -> int:
    """The best cards go on the smallest prizes."""
    return view.hand[sum(prize > (view.prize or 0) for prize in view.prizes_left or ())]


def every_floor(camera: Camera) -> None:
    """On a slot that is set up with the way open, so that every floor can be shown."""
    tower = camera.game.library.tower
    progress = _open_the_way(camera, tower)
    progress.records[tower.levels[-1].id] = Record(losses=6, lost_attempts=3)
    _point_at_slot(camera, 1)
    camera.choose("play", "records")
    camera.shoot("records")
    camera.press(Action.BACK)
    _walk_down(camera, tower, progress, "floor", rounds=3)
    camera.back_to_title()


def the_towers_stories(camera: Camera) -> None:
    tower = camera.game.library.tower
    progress = _open_the_way(camera, tower)
    _win(progress, tower)
    _point_at_slot(camera, 1)
    camera.choose("play")
    _read_stories(camera, "day")
    camera.shoot("tower-won")
    camera.until(lambda: camera.scene.is_overlay)
    camera.shoot("invitation", after=2)
    camera.choose("after hours")
    camera.frame()
    _read_stories(camera, "night")
    camera.back_to_title()


def after_hours(camera: Camera) -> None:
    pack = camera.game.library.after_hours
    progress = _open_the_way(camera, pack)
    progress.pack = pack.id
    progress.seen.add(f"{pack.id}:opening")
    _point_at_slot(camera, 1)
    camera.choose("play")
    _walk_down(camera, pack, progress, "after-hours", rounds=1)
    camera.press(Action.BACK)
    _win(progress, pack)
    camera.choose("campaign", "play")
    _read_stories(camera, "night")
    camera.shoot("after-hours-won")
    camera.back_to_title()


def the_shelf(camera: Camera) -> None:
    for name, words in _OWN_FILES.items():
        path = camera.game.store.levels_folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(words, "utf-8")
    camera.game.store.progress(2).seen |= {"opening", "tutorial"}
    _point_at_slot(camera, 2)
    camera.choose("play", "more towers")
    for name in ("tower", "locked", "pack", "level", "error", "folder"):
        camera.shoot(f"shelf-{name}")
        camera.press(Action.DOWN)
    camera.choose("Back Room")
    camera.shoot("pack-tower")
    camera.choose("more towers", camera.game.library.tower.name)
    camera.back_to_title()


def a_won_floor(camera: Camera) -> None:
    """The third floor, with its hint followed, and everything that can be opened on the way."""
    progress = camera.game.store.progress(2)
    progress.seen |= {"opening", "tutorial"}
    for level in camera.game.floors[:2]:
        progress.records[level.id] = Record((True, False, False))
    _point_at_slot(camera, 2)
    camera.choose("play", "play")
    camera.press(Action.CONFIRM)
    camera.play_rounds(5, above_prize(2))
    camera.shoot("match", after=1)
    camera.press(Action.HISTORY)
    camera.shoot("notebook")
    camera.press(Action.BACK)
    camera.press(Action.PAUSE)
    camera.shoot("pause")
    camera.press(Action.BACK)
    camera.play_match(above_prize(2))
    camera.shoot("results-farewell", after=1.5)
    camera.shoot("results", after=2.6)
    camera.choose("review")
    camera.shoot("review")
    camera.back_to_title()


def _open_the_way(camera: Camera, pack: Pack) -> Progress:
    progress = camera.game.store.progress(1)
    progress.seen |= {"opening", "tutorial"}
    for number, level in enumerate(pack.levels[:-1]):
        progress.records[level.id] = Record((True, number % 2 == 0, number % 3 == 0), 2, number % 4)
    return progress


def _win(progress: Progress, pack: Pack) -> None:
    """With every story still to be told."""
    progress.attempt = None
    progress.records[pack.levels[-1].id] = Record((True, False, False))
    progress.untold = {wing.levels[-1].id for wing in pack.wings}


def _walk_down(camera: Camera, pack: Pack, progress: Progress, stem: str, rounds: int) -> None:
    for level in reversed(pack.levels):
        name = f"{stem}-{level.floor:02}"
        camera.shoot(f"{name}-tower")
        progress.attempt = None
        camera.choose("play")
        if camera.scene.is_overlay:
            camera.shoot("assist-offer", after=3)
            camera.choose("help me")
        if isinstance(camera.scene, EntranceScene):
            camera.shoot(f"{name}-eyes", after=0.7)
            camera.shoot(f"{name}-entrance", after=1)
            camera.press(Action.CONFIRM)
        camera.expect(IntroScene)
        camera.shoot(f"{name}-versus-card", after=1.6)
        camera.press(Action.CONFIRM)
        camera.play_rounds(rounds, above_prize(2))
        camera.shoot(f"{name}-match", after=1)
        camera.press(Action.PAUSE)
        camera.choose("save and quit")
        camera.press(Action.DOWN)


def _point_at_slot(camera: Camera, slot: int) -> None:
    camera.choose("campaign")
    while camera.expect(SlotsScene).slot != slot:
        camera.press(Action.RIGHT)


def _read_stories(camera: Camera, stem: str) -> None:
    """Those that come one after another."""
    for page in itertools.count(1):
        if not isinstance(camera.scene, StoryScene):
            return
        camera.shoot(f"story-{stem}-{camera.scene.story}-{page}", after=3.2)
        camera.press(Action.CONFIRM)


CHAPTERS = (a_won_floor, first_evening, the_shelf, every_floor, the_towers_stories, after_hours)
