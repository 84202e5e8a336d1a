"""What a map has to tell on arriving: stories that are due, and a way that has opened."""

from collections.abc import Callable

from gops_arcade.campaign.pack import AFTER_HOURS_ID, TOWER_ID, Pack, StoryPage, Wing
from gops_arcade.campaign.progress import Progress, event_in
from gops_arcade.content.assets import backdrop_file
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.tower.story import StoryScene
from gops_arcade.scenes.tower.tutorial import TutorialFlow
from gops_arcade.scenes.ui.menu import Button

_TUTORIAL_OFFER = (
    "Evening, kid. First time? Five cards and two minutes, and I'll show you the game."
)
_INVITATION = (
    "The tower's yours, kid. But they've all been practising, and they want you back After Hours."
)


def next_tiding(
    game: Game, pack: Pack, progress: Progress, go_to: Callable[[Pack], None]
) -> Scene | None:
    """The next scene that is due, which is then marked as seen."""
    is_first_tower = pack.id == TOWER_ID
    if pack.opening and progress.first_time(event_in(pack, "opening")):
        return StoryScene(game, "opening", pack.opening)
    if is_first_tower and progress.first_time("tutorial"):
        start = Button("show me", lambda: TutorialFlow(game).play(game.stack.push))
        host = game.tutorial.rivals[0]
        return Dialogue(game, host.name, _TUTORIAL_OFFER, [start, Button("skip", _stay)], host)
    for wing, following in zip(pack.wings, (*pack.wings[1:], None), strict=True):
        if wing.levels[-1].id in progress.untold:
            progress.untold.remove(wing.levels[-1].id)
            if pages := wing.story or _plain_story(wing, following):
                return StoryScene(game, "wing", pages, f"{wing.name} is yours!")
    if not progress.has_won(pack):
        return None
    if progress.first_time(event_in(pack, "ending")):
        return StoryScene(game, "ending", pack.ending)
    if is_first_tower and progress.first_time(f"{AFTER_HOURS_ID}:invitation"):
        start = Button("after hours", lambda: go_to(game.library.after_hours))
        host, answers = game.tutorial.rivals[0], [start, Button("later", _stay)]
        return Dialogue(game, host.name, _INVITATION, answers, host)
    return None


def _plain_story(wing: Wing, following: Wing | None) -> tuple[StoryPage, ...]:
    """For a wing whose pack wrote it none. The last has the ending."""
    if following is None:
        return ()
    view = backdrop_file(following.levels[0].backdrop)
    return (
        StoryPage(str(view), f"{wing.levels[-1].name} steps aside. Next stop: {following.name}."),
    )


def _stay() -> None:
    """The dialogue closes, and that is all."""
