import errno
import os

import pygame

from gops_arcade.ai import Thought
from gops_arcade.campaign import load_level
from gops_arcade.controls import Action
from gops_arcade.paths import levels_dir
from gops_arcade.scenes.match.advice import whispers
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.scenes.tower.map import TowerScene
from gops_arcade.scenes.tower.story import StoryScene
from gops_arcade.scenes.tower.tutorial import Lesson
from gops_arcade.tools.pilot import highest


def read(player, kind):
    while isinstance(player.scene, kind):
        player.press(Action.CONFIRM)


def play_from_the_versus_card(player, strategy):
    read(player, EntranceScene)
    player.expect(IntroScene)
    player.press(Action.CONFIRM)
    return player.play_match(strategy)


def test_a_new_slot_is_played_to_the_ending(start):
    player = start(speed="instant", frame_rate=10)
    player.choose("campaign", "play")
    assert player.expect(StoryScene).story == "opening"
    read(player, StoryScene)
    player.choose("show me")
    while not isinstance(player.scene, ResultsScene):
        read(player, Lesson)
        if player.await_bidding():
            player.frame()
            player.bid(player.table.advice or 5)
    assert player.match.scores == (8, 5)
    assert player.scene.menu.rows[0].label == "to the tower"
    player.choose("to the tower")
    for floor in range(1, 13):
        assert player.expect(TowerScene).level.floor == floor
        player.choose("play")
        while play_from_the_versus_card(player, player.winning).contest.series.champion != 0:
            player.choose(player.scene.menu.rows[0].label)
        player.choose("onward")
        if floor in (4, 8):
            assert player.expect(StoryScene).ribbon.startswith(player.game.floors[floor - 1].wing)
            read(player, StoryScene)
    assert player.expect(StoryScene).story == "ending"
    read(player, StoryScene)
    player.expect(TowerScene)
    player.until(lambda: isinstance(player.scene, Dialogue))
    player.choose("after hours")
    read(player, StoryScene)
    assert player.expect(TowerScene).level.id.startswith("after-hours/")

    player = start()
    records = [player.game.store.progress(0).record(level) for level in player.game.floors]
    assert all(record.cleared for record in records)
    assert [record.wins for record in records] == [1, 1, 1, 2] * 3


def test_the_tutorial_insists_on_its_card_and_can_be_skipped(start):
    player = start()
    player.choose("campaign", "play")
    player.press(Action.BACK)
    player.choose("show me")
    player.until(lambda: isinstance(player.scene, Lesson))
    read(player, Lesson)
    player.wait(0.5)
    player.press(Action.CONFIRM)
    assert (player.table.bidding.bids, "deny" in player.heard) == ({}, True)
    player.key(pygame.K_ESCAPE)
    player.choose("skip tutorial")
    player.press(Action.UP)
    assert player.expect(TowerScene).stop == 1


def test_continue_resumes_the_same_pile_series_and_bid(start):
    player = start(speed="instant", frame_rate=10)
    player.reach_floor(12)
    player.choose("play")
    play_from_the_versus_card(player, highest)
    player.choose("next match")
    player.press(Action.CONFIRM)
    for _ in range(3):
        player.await_bidding()
        player.play_round(highest)
    player.await_bidding()
    series, mix = player.scene.contest.series, player.scene.sitting.loop.laid[1].thought.mix
    bids, spoken = player.rival_bids(), player.scene.sitting.voices._banter[1]._spoken

    player = start(seed=99)
    player.choose("continue")
    player.await_bidding()
    assert player.scene.contest.series == series
    assert (player.rival_bids(), player.scene.sitting.loop.laid[1].thought.mix) == (bids, mix)
    greetings = set(player.scene.contest.rivals[1].lines["greeting"])
    assert player.scene.sitting.voices._banter[1]._spoken == spoken - greetings


def test_a_round_is_saved_before_it_is_shown(start):
    player = start()
    player.reach_floor(1)
    player.choose("play")
    player.press(Action.CONFIRM)
    player.await_bidding()
    player.bid(2)
    player.until(lambda: player.scene.reveal)
    history = player.match.history
    assert start().game.store.progress(0).attempt.series.match.history == history


def test_three_losses_bring_the_assist_which_earns_one_star(start):
    player = start(speed="instant", frame_rate=10)
    progress, level = player.reach_floor(2), player.game.floors[1]
    player.choose("play")
    assert player.scene.note == level.blurb
    seeds = set()
    for _ in range(3):
        play_from_the_versus_card(player, player.losing)
        seeds.add(player.match.seed)
        player.choose("rematch")
    assert len(seeds) == 3
    player.choose("help me")
    assert player.scene.note == level.blurb
    player.press(Action.CONFIRM)
    player.wait(1)
    assert player.table.whispers[1]
    player.play_match(player.winning)
    assert any(goal.met(player.match) for goal in level.goals)
    assert progress.record(level).stars == (True, False, False)
    assert progress.open_floors(player.game.floors) == 3


def test_a_retry_takes_one_press(start):
    player = start(speed="instant", frame_rate=10)
    player.reach_floor(1)
    player.choose("play")
    play_from_the_versus_card(player, player.losing)
    player.choose("rematch")
    player.wait(2.5)
    assert player.expect(MatchScene).contest.match.history == ()


def test_the_assist_names_no_card_for_an_opponent_that_has_no_favourite():
    assert whispers(Thought({1: 1 / 3, 2: 1 / 3, 3: 1 / 3}, None)) == ["any card"]
    assert whispers(Thought({1: 0.2, 2: 0.8}, {3: 0.4, 4: 0.6})) == ["expects 4", "likely 2"]


def test_no_skip_is_offered_while_a_star_is_undecided(start):
    player = start(speed="instant", frame_rate=10)
    player.reach_floor(3)
    player.choose("play")
    player.press(Action.CONFIRM)
    refusals = 0
    while player.await_bidding():
        match, goals = player.match, player.scene.contest.goals
        if match.view(0).clinched_by == 0 and not all(goal.is_decided(match) for goal in goals):
            player.press(Action.BACK)
            assert player.match is match
            refusals += 1
        player.play_round(player.winning)
    assert refusals


def test_starting_another_floor_asks_before_ending_a_saved_match(start):
    player = start()
    progress = player.reach_floor(2)
    player.choose("play")
    player.press(Action.CONFIRM)
    player.key(pygame.K_ESCAPE)
    player.choose("save and quit")
    attempt = progress.attempt
    player.press(Action.DOWN)
    player.choose("play", "cancel")
    assert progress.attempt is attempt is not None


def test_a_bad_custom_level_is_explained_and_a_good_one_plays(start, tmp_path):
    folder = tmp_path / "data" / "levels"
    folder.mkdir(parents=True)
    (folder / "good.toml").write_text('name = "Zoë"\n[rules]\ncards = 3\n[[opponent]]\n', "utf-8")
    (folder / "bad.toml").write_text('nmae = "x"')
    player = start(speed="instant")
    progress = player.reach_floor(1)
    player.choose("more towers", "! bad.toml")
    assert 'bad.toml: nmae: unknown key (did you mean "name"?)' in player.expect(Dialogue).words
    player.wait(0.3)
    player.press(Action.BACK)
    player.choose("Zoë")
    play_from_the_versus_card(player, player.winning)
    level = player.game.find_level("custom/good")
    assert progress.record(level).wins == (player.match.winners == (0,))
    assert len(progress.records) == 1


def test_a_level_from_the_command_line_starts_at_once_and_touches_no_slot(start, tmp_path):
    level = load_level(levels_dir() / "01-jitters.toml")
    player = start(level=level, speed="instant")
    assert player.expect(MatchScene).contest.rules == level.rules
    player.play_match(player.winning)
    player.game.store.flush()
    assert not list(tmp_path.rglob("slot*"))


def test_with_a_full_disk_the_game_says_so_and_plays_on(start, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    player = start(speed="instant")
    player.reach_floor(1)
    player.game.store.flush()
    player.choose("play")
    assert "cannot save" in player.app.notices.showing
    assert "No space left" in player.app.notices.showing
    assert play_from_the_versus_card(player, player.winning).sheet.rewards.stars[0]


def test_erasing_a_slot_needs_a_second_answer(start):
    player = start()
    player.reach_floor(3)
    player.press(Action.BACK)
    player.choose("campaign", "erase", "cancel")
    assert player.game.store.progress(0).records
    player.choose("erase", "erase")
    assert not start().game.store.progress(0).records
