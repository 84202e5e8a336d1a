"""Every match is a file, and no game is lost to a quit or a slip."""

from dataclasses import replace

from gops_arcade.controls import Action
from gops_arcade.play import Series, Setup, Summary, load_match
from gops_arcade.rules import Rules
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.quick.flow import QuickFlow
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.tower.tutorial import TutorialFlow
from gops_arcade.study.habits import is_own
from gops_arcade.tools.pilot import highest, lowest

QUICK = {"speed": "instant", "frame_rate": 10}


def records(player):
    player.game.store.flush()
    return [load_match(path) for path in sorted(player.game.store.folder.glob("matches/*.json"))]


def play_rounds(player, count, strategy=lowest):
    for _ in range(count):
        player.await_bidding()
        player.play_round(strategy)
    player.await_bidding()


def offers_continue(player):
    return player.scene.menu.rows[0].label == "continue"


def test_a_quick_match_is_one_file_after_each_round_and_resumes(start):
    player = start(**QUICK)
    player.quick_match(cards="5", opponent="echo")
    play_rounds(player, 2)
    match, coming = player.match, player.rival_bids()
    [record] = records(player)
    assert (record.match, record.names, record.mode) == (match, ("You", "Echo"), "quick")

    player = start(seed=2, **QUICK)
    player.choose("continue")
    player.await_bidding()
    assert (player.match, player.rival_bids()) == (match, coming)
    player.play_match(lowest)
    [record] = records(player)
    assert record.match == player.match
    assert [bids[0].automatic for bids in record.bids] == [False] * 4 + [True]
    assert all(bids[1].thought for bids in record.bids)
    player.choose("menu")
    assert not offers_continue(player)
    assert not offers_continue(start(**QUICK))


def test_the_tutorial_is_recorded_but_tells_nothing_of_the_players_habits(start):
    player = start(**QUICK)
    flow = TutorialFlow(player.game)
    flow.dressing = Dressing()  # without its lessons
    flow.play(player.game.stack.push)
    player.play_match(lowest)
    [record] = records(player)
    assert (record.match, record.mode) == (player.match, "tutorial")
    assert not is_own(Summary.of(record))


def test_continue_opens_the_latest_game_and_each_mode_keeps_its_own(start):
    player = start(**QUICK)
    player.reach_floor(1)
    player.choose("play")
    player.press(Action.CONFIRM)
    play_rounds(player, 1)
    in_the_tower = player.match
    player = start(**QUICK)
    player.quick_match(cards="4")
    play_rounds(player, 1)

    player = start(**QUICK)
    player.choose("continue")
    assert player.match.rules.cards == 4
    player.press(Action.PAUSE)
    player.choose("quit match", "quit", "continue")
    assert player.match == in_the_tower


def test_an_older_game_can_be_continued_without_ending_a_newer_one(start, misfits):
    player = start(**QUICK)
    player.quick_match(cards="4")
    play_rounds(player, 1)
    older = player.match
    player = start(**QUICK)
    player.reach_floor(1)
    player.choose("play")
    player.press(Action.CONFIRM)
    play_rounds(player, 1)

    player = start(**QUICK)
    assert player.scene.menu.help == "your campaign game"
    player.press(Action.RIGHT)
    assert player.scene.menu.help == "your quick match game"
    player.press(Action.CONFIRM)
    assert player.match == older
    assert player.game.store.progress(0).attempt
    assert misfits() == []


def test_a_game_that_cannot_go_on_makes_way_for_the_next(start):
    player = start(**QUICK)
    player.quick_match(cards="4")
    play_rounds(player, 1)
    player.game.store.waiting.put("a mode to come", {})
    player = start(**QUICK)
    player.choose("continue", "continue")
    assert player.match.rules.cards == 4


def test_a_new_game_asks_before_it_ends_the_waiting_one(start):
    player = start(**QUICK)
    player.quick_match(cards="4")
    play_rounds(player, 1)
    player.press(Action.PAUSE)
    player.choose("save and quit", "start")
    player.expect(Dialogue)
    player.choose("cancel")
    assert player.game.store.waiting.get("quick")


def test_back_on_the_next_versus_card_does_not_end_the_series(start):
    player = start(**QUICK)
    level = player.game.floors[0]
    players = [Contestant.you(), Contestant.computer(level.rivals[0], level.id)]
    contest = Contest(players, Series.begin(Rules(3), 5, 1), "lobby", "lobby", "quick match")
    QuickFlow(player.game, contest).play(player.game.stack.push)
    first = player.play_match(lowest).contest.match
    player.choose("next match")
    player.press(Action.BACK)
    player.choose("leave", "continue")
    player.expect(IntroScene)
    player.press(Action.CONFIRM)
    assert player.expect(MatchScene).contest.series.matches[0] == first
    assert player.scene.contest.series.number == 1


def test_a_saved_game_that_cannot_go_on_says_why_and_is_kept(start):
    player = start(**QUICK)
    player.quick_match(cards="4")
    player.game.store.waiting.get("quick").state["players"][1]["key"] = "custom/gone"
    player.press(Action.PAUSE)
    player.choose("save and quit")
    player.press(Action.BACK)
    told = []
    player.game.store.notices = type("Spy", (), {"append": staticmethod(told.append)})
    player.choose("continue")
    assert told == ["The saved game cannot go on: the level of Jitters is missing or changed."]
    assert player.game.store.waiting.get("quick")


def test_a_restart_after_the_rival_has_clinched_is_a_loss(start):
    player = start(**QUICK)
    level = replace(player.game.floors[0], rules=Rules(5), setup=Setup(head_start=(0, 12)))
    FloorFlow(player.game, level, 0).enter()
    player.press(Action.CONFIRM)
    while player.await_bidding() and player.table.view.clinched_by is None:
        player.play_round(player.losing)
    player.press(Action.PAUSE)
    player.choose("restart", "restart")
    record = player.game.store.progress(0).record(level)
    assert (record.losses, record.lost_attempts) == (1, 1)


def test_last_behind_two_who_draw_is_a_loss_on_the_results_and_in_the_slot(start):
    player = start(**QUICK)
    opening = ((1, 2, 1), (2, 3, 2))
    setup = Setup((1, 2, 3), (0, 0, 6), opening)
    level = replace(player.game.floors[6], rules=Rules(3, 3), setup=setup)
    series = Series.begin(level.rules, 1, 1, setup)
    flow = FloorFlow(player.game, level, 0)
    flow.contest = flow.contest.with_series(series)
    flow.play(player.game.stack.push)
    results = player.play_match(highest)
    assert player.match.scores == (0, 6, 6)
    assert (results.sheet.verdict, results.sheet.headline) == ("loss", "you lose")
    progress = player.game.store.progress(0)
    assert (progress.record(level).losses, progress.attempt) == (1, None)
