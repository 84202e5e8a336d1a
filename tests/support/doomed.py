"""A short game in each mode, which can be taken up wherever it was cut off.

As a program (FOLDER MODE DISK RENAME) it plays one, stops just before that rename of a saved
file, prints how many bids the player has made, and waits to be killed.
Each mode imports its own screens, to keep that quick.
"""

import itertools
import sys
import threading
from pathlib import Path

from players import EVENING, SimulatedPlayer

from gops_arcade import wall_clock
from gops_arcade.controls import Action
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.storage.lock import sole_game
from gops_arcade.tools.pilot import above_prize, lowest

# A quick disk finishes its writes within the frame; a slow one, only as the player next bids.
DISKS = ("slow", "quick")


class Player(SimulatedPlayer):
    """The disk works only at set moments, so that a given rename is always the same one."""

    def __init__(self, folder, disk="quick"):
        self.faced = []  # the position before each of its bids
        self._disk = disk
        self._gate = None
        super().__init__(frame_rate=10, speed="instant", data_dir=folder)
        self.game.stack.draw = lambda canvas: None

    def frame(self):
        if self._gate is None:
            self._hold_disk()
        super().frame()
        if self._disk == "quick":
            self.let_disk_work()

    def bid(self, *cards):
        self.let_disk_work()
        self.faced.append(self.match)
        super().bid(*cards)

    def _hold_disk(self):
        store, is_held = self.game.store, threading.Event()
        self._gate = gate = threading.Event()
        store.writer.submit(store.folder / "gate", lambda: (is_held.set(), gate.wait()))
        is_held.wait()

    def let_disk_work(self):
        if self._gate:
            self._gate.set()
            self._gate = None
        self.game.store.flush()

    def play(self, mode):
        try:
            MODES[mode](self)
        finally:
            self.let_disk_work()

    def takes_up(self):
        """Chooses Continue, if the title offers it."""
        if is_offered := self.scene.menu.rows[0].label == "continue":
            self.choose("continue")
        return is_offered

    def has_played(self):
        return bool(self.game.store.matches.names())

    def play_series(self, *strategies):
        while True:
            if isinstance(self.scene, IntroScene):
                self.press(Action.CONFIRM)
            if self.play_match(*strategies).menu.rows[0].label != "next match":
                return
            self.choose("next match")


def campaign(player):
    if not player.takes_up():
        progress = player.game.store.progress(0)
        if progress.records:
            return
        progress.seen |= {"opening", "tutorial"}
        player.choose("campaign", "play", "play")
    player.play_series(above_prize(1))


def quick(player):
    if not player.takes_up():
        if player.has_played():
            return
        player.quick_match(cards="5")
    player.play_series(above_prize(1))


def join_as_regulars(player):
    from gops_arcade.scenes.versus.company import Company

    company = Company(player.game)
    for name, character in {"Ann": "cat", "Bob": "owl", "Cy": "fox"}.items():
        company.learn_codes(company.people.called(name) or company.people.add(name, character))
    player.choose("versus")
    for device in player.game.controls.keyboards * 2:
        player.press(Action.CONFIRM, device)
    player.set_option("cards", "4")


def versus(player):
    if not player.takes_up():
        if player.has_played():
            return
        join_as_regulars(player)
        player.set_option("series", "best of 3")
        player.start()
    if isinstance(player.scene, IntroScene):
        player.press(Action.CONFIRM)
    player.frame()
    if not isinstance(player.scene, MatchScene):  # it asks who holds what
        for device in player.game.controls.keyboards:
            player.wait(0.5)
            player.press(Action.CONFIRM, device)
    player.play_series(above_prize(1), lowest)


def tournament(player):
    from gops_arcade.scenes.versus.tournament.board import BoardScene
    from gops_arcade.tools.screenshots.games_night import take_pads

    if not player.takes_up():
        if player.has_played():
            return
        join_as_regulars(player)
        player.choose("tournament")
        for action in (Action.CONFIRM, Action.CONFIRM, Action.PAUSE):
            player.press(action)
        player.start()
    while isinstance(player.scene, BoardScene):
        player.choose("play")
        take_pads(player)
        player.play_series(above_prize(1), lowest)
        player.choose("onward")


def arcade(player):
    """A planted run on its last life: a table won, a charm taken, a table lost, and the score."""
    from gops_arcade.scenes.arcade import keeping
    from gops_arcade.tools.screenshots.arcade import go_on, just_above, just_below, play_table

    if not player.takes_up():
        return
    for _ in range(20):
        if not keeping.saved_run(player.game.store):
            return
        if isinstance(player.scene, MatchScene):
            run = keeping.saved_run(player.game.store)
            play_table(player, just_above if run.cleared == 1 else just_below)
        else:
            go_on(player)


def plant_arcade(store):
    from gops_arcade.scenes.arcade import keeping
    from gops_arcade.tools.screenshots.arcade import staged_run

    keeping.save(store, staged_run(1, lives=1))


def puzzles(player):
    from gops_arcade.scenes.study.puzzle_play import kept_progress
    from gops_arcade.scenes.study.verdict import VerdictScene

    player.choose("study")
    for _ in range(len(kept_progress(player.game).value.solved), 8):
        player.choose("puzzles")
        answer = player.scene.chosen.answer
        player.press(Action.CONFIRM)
        player.await_bidding()
        player.bid(answer)
        player.until(lambda: isinstance(player.scene, VerdictScene))
        player.wait(0.5)
        player.choose("puzzles")
        player.press(Action.BACK)


MODES = {mode.__name__: mode for mode in (campaign, quick, versus, tournament, arcade, puzzles)}


def play_until_killed(folder, mode, disk, last_rename):
    renames = itertools.count(1)

    def stop_there(event, arguments):
        is_save = event == "os.rename" and Path(arguments[1]).is_relative_to(folder)
        if is_save and next(renames) == last_rename:
            print(len(player.faced), flush=True)
            sys.stdin.read()

    with sole_game(folder):
        player = Player(folder, disk)
        sys.addaudithook(stop_there)
        player.play(mode)


if __name__ == "__main__":
    wall_clock.now = lambda: EVENING  # or the restart would begin a new evening's tally
    play_until_killed(Path(sys.argv[1]), *sys.argv[2:4], int(sys.argv[4]))
