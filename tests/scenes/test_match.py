import zlib
from concurrent.futures import Future, wait

import pygame
import pytest

from gops_arcade.ai.thinker import InlineThinker, Thinker
from gops_arcade.controls import Action
from gops_arcade.scenes.match.pause import PauseScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.results.count_up import CountUpScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.title.demo import DemoScene
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.ui.prompts import BAR
from gops_arcade.tools.pilot import above_prize, lowest


class HeldThinker(InlineThinker):
    """Thinks only when it is told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, function, *args):
        self.jobs.append((Future(), function, args))
        return self.jobs[-1][0]

    def release(self):
        while self.jobs:
            future, function, args = self.jobs.pop()
            future.set_result(function(*args))


def test_keys_play_from_the_title_to_the_results_and_a_rematch(start):
    player = start(mute=False)
    player.quick_match(opponent="Echo", cards="5")
    results = player.play_match(above_prize(1))
    first = player.match
    assert [past.bids[0] for past in first.history] == [
        above_prize(1)(first.after(n).view(0)) for n in range(5)
    ]
    assert (
        results.sheet.headline.lower()
        == {(0,): "you win!", (1,): "you lose", (0, 1): "a draw!"}[first.winners]
    )
    player.wait(0.6)
    player.key(pygame.K_SPACE)
    assert isinstance(player.scene, MatchScene)
    assert (player.match.history, player.match.rules) == ((), first.rules)
    assert player.match.seed != first.seed


class AwaitedThinker(Thinker):
    """The real process. A test's frames take no time, so they would outrun it on a busy machine."""

    def submit(self, function, *args):
        future = super().submit(function, *args)
        wait([future])
        return future


def test_speed_frame_rate_and_a_real_worker_do_not_change_a_seeded_match(start):
    def history(**options):
        player = start(seed=5, **options)
        player.quick_match(opponent="THE HOUSE", cards="6", ties="random")
        player.play_match(above_prize(1))
        return player.match.history

    assert history(speed="instant", frame_rate=20) == history(
        speed="fast", thinker=AwaitedThinker()
    )


def test_a_reveal_lasts_as_long_at_any_frame_rate(start):
    def seconds(frame_rate):
        player = start(frame_rate=frame_rate)
        player.quick_match()
        player.bid(7)
        player.until(lambda: player.scene.reveal)
        reveal, frames = player.scene.reveal, 0
        while not reveal.finished:
            player.frame()
            frames += 1
        return reveal.stage.clock, frames

    lengths = {rate: seconds(rate) for rate in (30, 60, 144)}
    for rate, (clock, frames) in lengths.items():
        assert clock == pytest.approx(lengths[144][0], abs=1 / 30)
        assert frames / rate == pytest.approx(clock, abs=2 / rate)
    assert 1.2 < lengths[60][0] < 2


def test_a_long_stall_does_not_skip_a_reveal(start):
    player = start()
    player.quick_match()
    player.bid(7)
    player.until(lambda: player.scene.reveal)
    player.app.frame(30)
    assert not player.scene.reveal.announced


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_skip_or_a_held_button_never_becomes_the_next_bid(start, speed):
    player = start(speed=speed)
    player.quick_match()
    player.bid(7)
    player.key(pygame.K_RETURN)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    for _ in range(60):  # the system's key repeat
        player.frame()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    assert len(player.match.history) == 1
    assert player.table.bidding.bids == {}


def test_the_computer_lays_its_card_unasked_and_a_quick_player_waits_for_it(start):
    thinker = HeldThinker()
    player = start(thinker=thinker)
    player.choose("quick match", "start")
    assert len(thinker.jobs) == 1  # it thinks during the versus card
    thinker.release()
    player.press(Action.CONFIRM)
    player.wait(1)
    assert 1 in player.table.laid
    player.bid(3)
    player.until(lambda: player.scene.reveal)
    assert len(thinker.jobs) == 1  # and during the reveal
    player.await_bidding()
    player.bid(4)
    player.wait(2)
    assert (len(player.match.history), player.table.laid) == (1, {})
    thinker.release()
    player.frame()
    assert player.match.history[1].bids[0] == 4


def test_a_settled_match_can_be_skipped_to_its_end(start):
    player = start(speed="instant")
    player.quick_match(opponent="Echo")
    while player.match.view(0).clinched_by is None:
        player.press(Action.BACK)
        assert isinstance(player.scene, MatchScene)
        player.play_round(player.winning)
        player.await_bidding()
    assert len(player.match.history) < 12
    player.press(Action.BACK)
    assert isinstance(player.scene, ResultsScene)
    assert (len(player.match.history), player.match.winners) == (13, (0,))


def test_with_hidden_prizes_nothing_before_the_count_up_depends_on_their_values(start):
    def record(pile):
        player = start(frame_rate=15)
        player.choose("quick match")
        for label, value in (("cards", "5"), ("ties", "carry"), ("prizes", "hidden")):
            player.set_option(label, value)
        player.choose("start")
        series = player.scene._contest.series
        object.__setattr__(series.match, "prizes", pile)
        frames, draw = [], player.frame

        def frame():
            draw()
            if isinstance(player.scene, MatchScene):
                frames.append((zlib.crc32(player.picture()), len(player.heard)))

        player.frame = frame
        player.press(Action.CONFIRM)
        while player.await_bidding():
            player.play_round(lowest)
        count_up = player.expect(CountUpScene)
        heard = list(player.heard)
        player.until(lambda: isinstance(player.scene, ResultsScene))
        assert tuple(count_up.scores) == player.match.scores
        return frames, heard, player.match.scores

    *one, scores = record((1, 2, 3, 4, 5))
    *other, other_scores = record((5, 4, 2, 1, 3))
    assert one == other
    assert scores != other_scores


def test_overlays_stop_the_match_and_give_it_back(start):
    player = start()
    player.quick_match()
    player.bid(9)
    player.until(lambda: player.scene.reveal)
    reveal = player.scene.reveal
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, PauseScene)
    player.choose("notebook")
    player.wait(3)
    assert isinstance(player.scene, NotebookScene)
    assert not reveal.announced
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_ESCAPE)
    assert player.scene.reveal is reveal


def test_the_mouse_works_menus_cards_and_prompts(start):
    player = start(speed="instant")

    def click_row(label):
        menu = player.scene.menu
        index = [row.label for row in menu.rows].index(label)
        player.click(menu._areas()[index].center)

    click_row("quick match")
    click_row("start")
    player.click((160, 100))
    player.await_bidding()
    player.click(player.table.card_area(1, 4).center)
    assert player.table.bidding.bids == {}
    player.click(player.table.card_area(0, 11).center)
    player.await_bidding()
    assert player.match.history[0].bids[0] == 11
    player.wait(2.1)
    player.click((262, BAR.centery))
    assert isinstance(player.scene, PauseScene)


def test_quick_match_does_not_pass_off_a_floors_rules_as_its_own(start):
    player = start()
    player.choose("quick match")
    player.set_option("opponent", "Lord Hoard")
    assert player.scene.menu.help.startswith("On floor 4: ")
    player.choose("start")
    assert player.scene.note == ""


def test_the_coach_is_off_until_asked_for(start):
    player = start()
    player.quick_match()
    assert player.table.advice is None
    player.key(pygame.K_ESCAPE)
    player.choose("options")
    player.set_option("coach", "on")
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_ESCAPE)
    player.wait(0.2)
    assert player.table.advice in player.match.hands[0]


def test_the_demo_starts_when_idle_and_any_press_ends_it(start):
    player = start(frame_rate=10)
    player.wait(19)
    assert isinstance(player.scene, TitleScene)
    player.wait(1.2)
    player.expect(DemoScene)
    player.until(lambda: len(player.match.history) == 2)
    player.key(pygame.K_z)
    assert isinstance(player.scene, TitleScene)


def test_options_are_remembered(start):
    player = start()
    player.choose("options")
    wanted = {"speed": "fast", "music": "100%", "fullscreen": "on", "scanlines": "on"}
    wanted |= {"effects": "100%", "motion": "reduced", "rumble": "off", "pixels": "fill"}
    for label, value in wanted.items():
        player.set_option(label, value)
    player = start()
    player.choose("options")
    assert {label: player.focus(label).selected.value() for label in wanted} == wanted
    assert pygame.display.get_surface().size == (640, 360)
