import logging
import os

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from players import EVENING, SimulatedPlayer
from virtual_pad import VirtualPad

from gops_arcade import app, wall_clock
from gops_arcade.graphics import fonts, text, widgets


@pytest.fixture(autouse=True, scope="session")
def nothing_left_to_chance():
    """It is always the same evening, and a game that is given no seed always draws the same."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wall_clock, "now", lambda: EVENING)
        patch.setattr(app, "fresh_seed", lambda: 2024)
        yield


@pytest.fixture
def start(tmp_path):
    """Starts the real game. Starting it again closes the last one, and keeps its data folder."""
    players = []

    def close():
        for pad in list(VirtualPad._plugged):
            pad.unplug()
        while players:
            players.pop().app.close()

    def start_game(**options):
        close()
        players.append(SimulatedPlayer(**{"data_dir": tmp_path / "data"} | options))
        return players[-1]

    yield start_game
    close()


@pytest.fixture
def misfits(caplog):
    """Gives every text that has been cut, split, placed off screen or drawn without a glyph."""
    for cache in (fonts.measure, fonts.wrap, text.label, text.placed, widgets._name_plate):
        cache.cache_clear()
    caplog.set_level(logging.DEBUG, fonts.misfits.name)
    return lambda: sorted({r.getMessage() for r in caplog.records if r.name == fonts.misfits.name})
