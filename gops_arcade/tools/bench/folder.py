"""The data folder of someone who has played for years, which every measurement starts from."""

import functools
import shutil
import tempfile
from pathlib import Path

from gops_arcade.ai import opponent
from gops_arcade.ai.thinker import InlineThinker
from gops_arcade.campaign import load_campaign
from gops_arcade.campaign.progress import Record
from gops_arcade.paths import levels_dir
from gops_arcade.play import BotSeat, Label, MatchRecord, ScriptSeat, Series, Sitter, TurnLoop
from gops_arcade.play.record import encode_record
from gops_arcade.rules import Rules
from gops_arcade.storage import Store
from gops_arcade.storage.archive import MOST_KEPT

PACKS = 100
_DIFFERENT_MATCHES = 20


@functools.cache
def _original() -> tempfile.TemporaryDirectory[str]:
    scratch = tempfile.TemporaryDirectory()
    store = Store(Path(scratch.name))
    store.matches.folder.mkdir()
    records = [encode_record(_record(seed)) for seed in range(_DIFFERENT_MATCHES)]
    for number in range(MOST_KEPT):
        store.matches.path(f"{number + 1:06}-0000-01").write_bytes(records[number % len(records)])
    for number in range(PACKS):
        pack = store.levels_folder / f"pack {number + 1}"
        pack.mkdir(parents=True)
        for level in levels_dir().glob("0[1-4]-*.toml"):
            shutil.copy(level, pack)
    progress = store.progress(0)
    progress.seen |= {"opening", "tutorial"}
    for floor in load_campaign()[:-1]:
        progress.records[floor.id] = Record((True, False, False))
    store.save_slot(0)
    store.flush()
    return scratch


def fill(folder: str) -> Path:
    """With all the matches that are kept, a hundred packs, and a slot that is near the top."""
    return Path(shutil.copytree(_original().name, folder, dirs_exist_ok=True))


def _record(seed: int) -> MatchRecord:
    person = ScriptSeat(lambda view: view.hand[(view.prize or 0) % len(view.hand)])
    loop = TurnLoop(
        Series.begin(Rules(), 1, seed), [person, BotSeat(opponent("reader"), InlineThinker())]
    )
    sitters = Sitter("You", "cat"), Sitter("Tally", "owl", is_person=False)
    label = Label("quick", "quick match", "lobby", "2026-01-31T20:15:00")
    return MatchRecord(loop.play_match(), sitters, loop.series.bids[-1], label)
