"""What the dummy driver would hide: a real X server, window manager and keyboard."""

import re
import time

import pytest
from desktop import MISSING, Desktop, until

pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")
W_PLACE, S_PLACE, A_PLACE, Q_PLACE = "25", "39", "38", "24"  # X's keycodes


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


def test_the_first_window_fits_a_1080p_desktop_frame_and_all(desktop):
    desktop.open("1920x1080").play()
    extents = desktop.run("xprop", "-id", desktop.window, "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", extents))
    x, y, width, height = desktop.place
    assert left <= x <= 1920 - width - right
    assert top <= y <= 1080 - height - bottom
    assert (width, height) == (1600, 900)


def test_the_window_stays_where_it_was_put(desktop):
    desktop.open("800x600").play()
    desktop.await_focus()
    desktop.run("wmctrl", "-i", "-r", desktop.window, "-e", "0,50,70,700,400")
    until(lambda: desktop.place[2:] == (700, 400))
    place = desktop.place
    for switches, key in enumerate(("F11", "alt+Return"), 1):
        desktop.await_focus()
        desktop.key(key)
        desktop.expect(switches=switches, scene="TitleScene")
        until(lambda n=switches: desktop.place == ((0, 0, 800, 600) if n == 1 else place))
    desktop.await_focus()
    desktop.choose_row("options")
    desktop.key("Return")
    desktop.expect(scene="OptionsScene")
    desktop.choose_row("scanlines")
    desktop.key("Return")
    desktop.expect(scanlines=True)
    desktop.frames(3)
    assert desktop.place == place
    desktop.quit()
    assert desktop.errors.read_text() == ""
    desktop.play()
    until(lambda: desktop.place == place, "the same place after a restart")


def test_a_held_f11_switches_once_and_without_a_warning(desktop):
    desktop.open("800x600").play()
    desktop.await_focus()
    desktop.run("xdotool", "keydown", "F11")
    desktop.expect(switches=1)
    time.sleep(1.5)
    desktop.frames(5)
    desktop.run("xdotool", "keyup", "F11")
    assert (desktop.state["switches"], desktop.errors.read_text()) == (1, "")


def test_azerty_keys_work_by_place_and_follow_a_change_of_layout(desktop):
    desktop.open("480x320").run("setxkbmap", "fr")
    desktop.play()
    desktop.await_focus()
    desktop.expect(left_keys="z q s d", row="campaign")
    desktop.key(W_PLACE)
    desktop.expect(row="quit")
    desktop.key(S_PLACE)
    desktop.key("space")
    desktop.expect(scene="SlotsScene")
    desktop.key(A_PLACE)
    assert desktop.state["scene"] == "SlotsScene"
    desktop.key(Q_PLACE)
    desktop.expect(scene="TitleScene")
    desktop.run("setxkbmap", "ru")
    desktop.key(W_PLACE)
    desktop.expect(left_keys="w a s d", row="quit")


def test_a_minimised_game_neither_draws_nor_moves_on(desktop):
    desktop.open("480x320").play()
    desktop.await_focus()
    window = desktop.window
    desktop.run("xdotool", "windowminimize", window)

    def rests():
        before = desktop.state
        desktop.frames(2)
        return all(desktop.state[count] == before[count] for count in ("flips", "clock"))

    until(rests, "the game to rest")
    desktop.run("wmctrl", "-i", "-a", window)
    desktop.await_focus()
    until(lambda: not rests(), "the game to wake")
    desktop.key("Up")
    desktop.expect(row="quit")


def test_with_no_window_manager_fullscreen_fills_the_screen_and_takes_keys(desktop):
    desktop.open("800x600", managed=False).play("--fullscreen")
    until(lambda: desktop.place == (0, 0, 800, 600))
    desktop.key("Up")
    desktop.expect(row="quit")
