"""Names, records, head starts, late joiners, shared pads and cabinets, through the real loop."""

import json
import shutil

import pygame
import pytest
from virtual_pad import VirtualPad

from gops_arcade.controls import Action
from gops_arcade.graphics import text
from gops_arcade.play import Series
from gops_arcade.rules import Match, Rules
from gops_arcade.scenes.match.reconnect import ReconnectScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.table.codes import CODES, Status
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.hud import draw_hud
from gops_arcade.scenes.title import cabinet
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.versus.company import Company
from gops_arcade.scenes.versus.lobby import LobbyScene
from gops_arcade.scenes.versus.member import LobbyStep
from gops_arcade.scenes.versus.naming import NameScene
from gops_arcade.scenes.versus.setup import VersusSetupScene
from gops_arcade.scenes.versus.start import start_at_once
from gops_arcade.tools.pilot import above_prize

UP, DOWN, LEFT, RIGHT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT
OK, BACK, START = Action.CONFIRM, Action.BACK, Action.PAUSE
RELEASED_PRESSES = 10  # title to first prize for two people, counted on version 1.0
FIRST_WINS = above_prize(1), lambda view: view.prize


@pytest.fixture
def couch(start):
    return lambda pads=2, **options: start(pads=pads, speed="instant", frame_rate=10, **options)


def tap(player, pad, *actions):
    for action in actions:
        player.tap(pad, action)


def with_regulars(player, *names):
    company = Company(player.game)
    for name in names:
        company.learn_codes(company.people.add(name, "fox"))
    return player


def labels(player):
    return [row.label for row in player.scene.menu.rows]


def devices(player):
    return [seat.device for seat in player.expect(MatchScene).contest.players]


def test_names_and_records_outlive_the_evening_and_its_match_files(couch, tmp_path):
    player = couch()
    ann, bob = player.virtual
    player.choose("versus")
    tap(player, ann, OK, RIGHT, OK, OK, DOWN, RIGHT, RIGHT, RIGHT, OK, OK, OK, BACK, START)
    tap(player, bob, OK, RIGHT, OK)
    player.type("bob")
    player.key(pygame.K_RETURN)
    tap(player, ann, RIGHT, OK, *CODES[7], OK)
    tap(player, bob, DOWN, RIGHT, OK)
    player.until(lambda: isinstance(player.scene, VersusSetupScene))
    chosen = player.scene.seated
    player.main_pad = ann
    player.start_versus(cards="4")
    assert player.play_match(*FIRST_WINS).sheet.rewards.note == "Tonight: Ann 1, bob 0"
    player.game.store.flush()
    shutil.rmtree(tmp_path / "data" / "matches")

    player = couch()
    player.join(*player.virtual)
    assert player.scene.seated == chosen
    assert [(p.name, p.character, p.uses_codes) for p in chosen] == [
        ("Ann", "toad", True),
        ("bob", "parrot", False),
    ]
    player.start()
    assert player.scene.note == "Ann leads 1-0 ♦ Tonight: Ann 1, bob 0"


def leave_a_game_waiting(player):
    player.join(*player.virtual)
    player.start()
    player.press(OK)
    player.await_bidding()
    player.play_round(*FIRST_WINS)
    player.await_bidding()
    match = player.match
    player.press(START)
    player.choose("save and quit")
    assert player.expect(TitleScene).menu.selected.label == "continue"
    return match


def test_a_waiting_game_is_warned_of_and_outlasts_a_new_one_with_no_round(couch):
    player = couch()
    match = leave_a_game_waiting(player)
    player.join(*player.virtual)
    assert "ends the saved" in player.scene.help
    player.choose("start")
    assert "ends the saved" in player.scene.note
    player.press(OK)
    player.await_bidding()
    player.press(START)
    player.choose("quit match", "quit")
    player = couch()
    player.choose("continue")
    assert player.game.stack.scenes[1].contest.match == match


def test_newcomers_are_told_the_rules_until_they_have_played(couch):
    player = couch()
    player.join(*player.virtual)
    player.set_option("cards", "4")
    player.start()
    assert "highest card" in player.scene.note
    player.press(OK)
    player.play_match(*FIRST_WINS)
    player.choose("menu", "start")
    assert player.scene.note == "Tonight: Player 1 (1), Player 2 (0)"


@pytest.mark.parametrize("one_waits", [False, True])
def test_regulars_reach_the_first_prize_in_no_more_presses_than_ever(couch, one_waits):
    player = couch()
    if one_waits:
        leave_a_game_waiting(player)
    with_regulars(player, "Ann", "Bob")
    first, second = player.virtual
    presses = [(first, DOWN)] * labels(player).index("versus") + [(first, OK)]
    presses += [(first, OK), (second, OK)] * 2 + [(first, OK)] * 2
    for pad, action in presses:
        player.tap(pad, action)
    assert [seat.name for seat in player.expect(MatchScene).contest.players] == ["Ann", "Bob"]
    assert len(presses) <= RELEASED_PRESSES


def test_regulars_are_known_by_their_pads_whoever_joins_first(couch):
    player = with_regulars(couch(), "Ann", "Bob")
    player.join(*player.virtual)
    player.start()
    player = couch()
    player.join(*reversed(player.virtual))
    assert [person.name for person in player.scene.seated] == ["Bob", "Ann"]


def test_a_cabinet_s_mame_keys_seat_each_stick_on_its_side_and_play_a_duel(couch):
    player = couch(pads=0)
    player.choose("options", "controls")
    player.set_option("keys", "mame encoder")
    player = couch(pads=0)
    left = {UP: pygame.K_UP, RIGHT: pygame.K_RIGHT, OK: pygame.K_LCTRL, BACK: pygame.K_LALT}
    right = {UP: pygame.K_r, RIGHT: pygame.K_g, OK: pygame.K_a, BACK: pygame.K_s}
    player.focus("versus")
    for side in (left, right, left, left, left, right, right, left, left):
        player.key(side[OK])
    player.await_bidding()
    assert devices(player) == list(player.game.controls.keyboards)
    assert [seat.name for seat in player.scene.contest.players] == ["Player 1", "Player 2"]
    for action in (UP, BACK, *CODES[7]):
        player.key(left[action])
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=left[OK], mod=pygame.KMOD_LCTRL))
    for action in (*CODES[11], OK):  # while Ctrl is down, which makes no chord of them
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=right[action], mod=pygame.KMOD_LCTRL))
            player.frame()
    player.until(lambda: player.match.history)
    assert player.match.history[0].bids == (7, 11)


def test_two_who_have_changed_pads_cannot_both_be_the_same_person(couch):
    player = with_regulars(couch(), "Ann", "Bob")
    first, second = player.virtual
    player.choose("versus")
    tap(player, first, OK)
    tap(player, second, OK)
    tap(player, first, RIGHT, OK)
    assert [member.person.name for member in player.scene.members] == ["Bob", "Ann"]


def test_a_named_first_timer_is_ready_only_after_the_right_code(couch):
    player = couch()
    Company(player.game).people.add("Ann", "cat")
    pad = player.virtual[0]
    player.choose("versus")
    tap(player, pad, OK, OK, OK, OK, *CODES[6], OK, UP, OK)
    player.wait(1)
    assert player.scene.members[0].step is LobbyStep.PRACTISING
    tap(player, pad, *CODES[7], OK)
    player.wait(1)
    assert player.expect(VersusSetupScene).seated[0].knows_codes


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("ANN", "Ann is taken."), ("  ", "1 to 9 letters"), ("Ж", "1 to 9 letters")],
)
def test_a_name_that_will_not_do_is_refused_in_words(couch, typed, complaint):
    player = with_regulars(couch(), "Ann")
    player.choose("versus")
    tap(player, player.virtual[0], OK, LEFT, OK)
    player.type(typed)
    player.key(pygame.K_RETURN)
    assert complaint in player.expect(NameScene).complaint


def test_the_record_suggests_a_head_start_which_the_next_match_and_its_rematch_get(couch):
    player = with_regulars(couch(), "Ann", "Bob")
    player.join(*player.virtual)
    player.start_versus(cards="4")
    for onward in ("rematch", "menu"):
        player.play_match(*FIRST_WINS)
        assert player.match.scores == (6, 4)
        player.choose(onward)
    player.choose("head start", "take the suggestion", "done")
    assert player.scene.menu.selected.value() == "Bob +1"
    player.start_versus()
    player.play_match(*FIRST_WINS)
    player.choose("rematch")
    assert player.match.scores == (0, 1)


def test_a_host_who_only_ever_confirms_never_starts_against_a_computer(couch):
    player = couch()
    player.choose("versus")
    tap(player, player.virtual[0], *[OK] * 12)
    assert len(player.expect(VersusSetupScene).seated) == 1


@pytest.mark.parametrize("on_the_card", [False, True])
def test_someone_who_joins_late_gets_a_seat(couch, on_the_card):
    player = couch(pads=3)
    *early, late = player.virtual
    player.join(*early)
    if on_the_card:
        player.start()
    tap(player, late, UP, RIGHT, OK)
    assert [m.step for m in player.expect(LobbyScene).members] == [LobbyStep.READY] * 2 + [
        LobbyStep.PICKING
    ]
    tap(player, late, OK, OK)
    player.start_versus()
    assert devices(player) == [player.device(pad) for pad in player.virtual]
    assert player.match.rules == Rules(players=3)


def test_with_no_spare_two_share_a_pad_until_one_turns_up(couch):
    player = couch(versus=True)
    first, second = player.virtual
    player.await_bidding()
    tap(player, second, *CODES[9], OK)
    player.unplug(second)
    tap(player, first, RIGHT, OK)  # the end of a code, which answers nothing
    player.wait(1)
    player.expect(ReconnectScene)
    player.main_pad = first
    player.choose("share with player 1")
    player.until(lambda: player.table.signals.called == 0)
    for _ in range(2):
        player.wait(0.4)
        player.press(OK)
    player.until(lambda: player.match.history)
    assert player.match.history[0].bids[1] == 9
    player.await_bidding()
    assert player.scene.contest.coded_seats == []
    spare = player.plug()
    player.tap(spare, OK)
    assert devices(player) == [player.device(first), player.device(spare)]
    assert player.scene.contest.coded_seats == [0, 1]


def test_two_unlike_pads_that_drop_out_each_get_their_own_seat_back(couch):
    player = couch(pads=0)
    makers = VirtualPad.gamepad, VirtualPad.generic
    pads = [player.plug(make()) for make in makers]
    player.choose("versus")
    for pad in pads * 3 + pads[:1] * 2:
        player.tap(pad, 0)
    player.await_bidding()
    for pad in pads:
        player.unplug(pad)
    for seat in (1, 0):
        pads[seat] = player.plug(makers[seat]())
        player.tap(pads[seat], 0)
    assert devices(player) == [player.device(pad) for pad in pads]


def test_versus_at_once_seats_a_pad_that_appears_twice_only_once(start):
    player = start(versus=True, pads=2, frame_rate=60)
    player.await_bidding()
    for down in (True, False):
        for pad in player.virtual:
            pad.button(pygame.CONTROLLER_BUTTON_DPAD_UP, down)
        player.frame()
    player.wait(0.2)
    assert player.game.controls.keyboards[1] in devices(player)
    assert sorted(s.value for _, s in player.table.signals.statuses) == ["1 more", "waiting"]


def test_versus_at_once_gives_a_pad_that_nobody_touches_up_to_a_device_that_is_pressed(couch):
    player = couch(versus=True)
    player.await_bidding()
    player.tap(player.virtual[1], UP)
    player.key(pygame.K_UP)
    assert devices(player) == [player.game.controls.keyboards[1], player.device(player.virtual[1])]
    player.tap(player.virtual[0], UP)
    assert [status for _, status in player.table.signals.statuses] == [Status.HALF] * 2


def test_versus_at_once_passes_over_a_device_with_no_buttons(couch):
    player = couch(pads=0)
    player.plug(VirtualPad("Tilt sensor", axes=3, buttons=0))
    start_at_once(player.game)
    assert devices(player) == list(player.game.controls.keyboards)


def test_a_tally_that_counts_past_its_target_is_not_shown_beside_it(couch, monkeypatch):
    canvas, written = couch(pads=0).game.display.canvas, []
    match = Match.deal(Rules(cards=3, players=3), 1, (3, 2, 1)).play((3, 1, 2))
    contest = Contest([Contestant.you()] * 3, Series.of(match), "lobby", "lobby", "")
    monkeypatch.setattr(text, "write", lambda canvas, line, *_, **__: written.append(line))
    for shown in ((3, 0, 0), (5, 0, 0)):
        written.clear()
        draw_hud(canvas, contest, match.view(0), shown)
        assert ("to win" in written) == (shown[0] < match.view(0).points_to_clinch(0))


def test_a_cabinet_hides_quit_and_every_way_to_erase(couch, tmp_path):
    player = with_regulars(couch(), "Ann", "Bob")
    player.game.store.progress(0).seen.add("opening")
    player.choose("options")
    player.set_option("cabinet", "on")
    player.press(BACK)
    assert "quit" not in labels(player)
    for down in (True, False):
        for button in (pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START):
            player.virtual[0].button(button, down)
        player.wait(1)
    player.press(BACK)  # the game is still running, and Start has opened the options
    player.choose("campaign")
    assert "erase" not in labels(player)
    player.press(BACK)
    player.join(*player.virtual)
    player.choose("records", "ann")
    assert labels(player) == ["rename"]
    player.game.store.flush()
    assert json.loads((tmp_path / "data" / "settings.json").read_text())["cabinet"] is True


@pytest.mark.parametrize("is_cabinet", [True, False])
def test_only_a_cabinet_goes_back_to_attracting_and_it_loses_nothing(
    couch, monkeypatch, is_cabinet
):
    monkeypatch.setattr(cabinet, "PATIENCE_SECONDS", 5)
    player = couch(versus=True)
    player.game.settings.cabinet = is_cabinet
    player.await_bidding()
    player.bid(4, 2)
    player.wait(3)
    player.press(UP)
    player.wait(4)
    match = player.expect(MatchScene).contest.match
    player.wait(2)
    assert isinstance(player.scene, TitleScene) == is_cabinet
    if is_cabinet:
        player.wait(26)
        assert not isinstance(player.scene, TitleScene)  # the attract cycle is left to run
        player.press(OK)
        player.choose("continue")
        for pad in player.virtual:
            player.tap(pad, OK)
        assert (player.match, devices(player)) == (match, player.game.controls.pads)
