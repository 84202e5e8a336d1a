"""What a match's reveals and results need, which is better read ahead than in a clash."""

from gops_arcade.chores import Steps
from gops_arcade.graphics import text
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import picture, sheet
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.reveal.showdown import RevealKind
from gops_arcade.scenes.reveal.storyboards import HEADLINES
from gops_arcade.scenes.table.contest import Contest

_SOUNDS = ("slide", "suspense", "flip", "boom", "gem", "star", "reveal-lost", "reveal-clinch")
_JINGLES = ("jingle-win", "jingle-loss")


def load_ahead(game: Game, contest: Contest) -> Steps:
    suits = SUITS[: contest.rules.players]
    own = (f"{kind}-{suit.name}" for kind in ("reveal", "rays") for suit in suits)
    for name in ("effects", "rays-duel", "rays-violet", *own, "rays-gold"):
        yield sheet(f"sprites/{name}")
    yield backdrop(contest.backdrop)
    if any(rival.tell for rival in contest.rivals.values()):
        yield sheet("sprites/signs")
    yield picture("story/notebook")
    voices = (f"voice-{rival.voice}" for rival in contest.rivals.values())
    kinds = (f"reveal-{kind.value}" for kind in RevealKind)
    yield from map(game.audio.load, (*voices, *_SOUNDS, *kinds, *_JINGLES))
    for headline in HEADLINES.values():
        yield text.label(headline, text.SHOUT)
