import itertools
import zlib

import pygame
import pytest
from players import BUTTONS

from gops_arcade.controls import Action
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.table.bidding import SecretBidding
from gops_arcade.scenes.table.codes import CODES, CodeEntry, Status
from gops_arcade.tools.pilot import highest, lowest

UP, DOWN, LEFT, RIGHT, BACK = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.BACK
OK = Action.CONFIRM
HELD = range(1, 13)  # the king is spent, so the group "down" is empty


def code(card):
    return (*CODES[card], OK)


def observe(start, presses, seat):
    """All that the other player could see, hear or feel until the reveal or for 1.5 seconds."""
    player = start(versus=True, pads=2, speed="instant", frame_rate=10)
    player.await_bidding()
    player.bid(13, 13)
    player.await_bidding()
    player.game.settings.speed = "normal"
    observed, advance = [], player.frame

    def frame():
        advance()
        if not player.scene.reveal:
            rumbles = [list(pad.rumbles) for pad in player.virtual]
            observed.append((zlib.crc32(player.picture()), list(player.heard), rumbles))

    player.frame = frame
    player.wait(0.3)
    for direction in code(5):
        player.tap(player.virtual[1 - seat], direction)
    for press in presses:
        player.tap(player.virtual[seat], press)
    for _ in range(15):
        if not player.scene.reveal:
            player.frame()
    return observed


def all_alike(start, ways, seat=0):
    first, *others = (observe(start, presses, seat) for presses in ways)
    return all(other == first for other in others)


SECRETS = {
    "any legal bid": [code(card) for card in HELD],
    "a first direction alone, even of an empty group": [(UP,), (DOWN,), (LEFT,), (RIGHT,)],
    "two directions, whether or not they name a card": [CODES[1], CODES[13], (DOWN, UP)],
    "a code that names no card": [(DOWN, DOWN, OK), (DOWN, LEFT, OK), (DOWN, UP, OK)],
    "too few directions": [(UP, OK), (DOWN, OK)],
    "too many": [(*CODES[2], UP, OK), (*CODES[13], LEFT, OK)],
    "undoing half a code": [(UP, BACK), (DOWN, BACK)],
    "undoing a bid and making another": [
        (*code(a), BACK, *code(b)) for a, b in ((1, 12), (12, 1), (7, 7))
    ],
    "directions while locked": [(*code(2), UP, UP), (*code(9), DOWN, LEFT)],
}


@pytest.mark.parametrize("secret", SECRETS)
def test_code_entry_gives_nothing_away(start, secret):
    assert all_alike(start, SECRETS[secret])


def test_the_second_seat_s_bid_is_as_secret_as_the_first_s(start):
    assert all_alike(start, SECRETS["any legal bid"], seat=1)


@pytest.mark.parametrize("channel", ["picture", "sound", "rumble"])
def test_the_secrecy_check_catches_a_leak(start, monkeypatch, channel):
    draw, handle = MatchScene.draw, SecretBidding.handle

    def leaky_draw(scene, canvas):
        draw(scene, canvas)
        if scene.bidding:
            canvas.set_at((scene.bidding._entries[0].card or 0, 0), "white")

    def leaky_handle(bidding, press):
        handle(bidding, press)
        if bidding._entries[0].card == 12:
            bidding._audio.play("gem") if channel == "sound" else press.device.rumble(0.9, 0.1)

    if channel == "picture":
        monkeypatch.setattr(MatchScene, "draw", leaky_draw)
    else:
        monkeypatch.setattr(SecretBidding, "handle", leaky_handle)
    assert not all_alike(start, [code(1), code(12)])


def test_the_codes_are_the_ones_on_the_cards():
    assert [CODES[card] for card in (1, 4, 6, 11, 13)] == [
        (LEFT, LEFT),
        (LEFT, DOWN),
        (UP, UP),
        (RIGHT, RIGHT),
        (DOWN, DOWN),
    ]
    assert len(set(CODES.values())) == 13


@pytest.fixture
def duel(start):
    player = start(versus=True, pads=2)
    player.await_bidding()
    return player


def status(player, seat=0):
    return player.scene.bidding.status(seat)


def test_the_shared_table_holds_nothing_that_depends_on_a_bid(start):
    def held_after(card):
        player = start(versus=True, frame_rate=10)
        player.await_bidding()
        for action in code(card):
            player.press(action, player.game.controls.keyboards[0])
        assert status(player) is Status.LOCKED
        table = vars(player.table)
        return {name: table[name] for name in table.keys() - {"contest", "_layer"}}

    assert held_after(3) == held_after(11)


def test_a_code_has_no_time_limit(start):
    duel = start(versus=True, pads=2, frame_rate=10)
    duel.await_bidding()
    for action in code(7):
        duel.wait(10)
        duel.tap(duel.virtual[0], action)
    assert duel.scene.bidding._entries[0].card == 7


def test_back_undoes_a_lock_until_the_countdown_ends(duel):
    first, second = duel.virtual
    for pad, direction in itertools.product((first, second), code(1)):
        duel.tap(pad, direction)
    duel.wait(0.8)
    duel.tap(first, BACK)
    duel.wait(2)
    assert (status(duel, 0), status(duel, 1)) == (Status.WAITING, Status.LOCKED)
    for direction in code(8):
        duel.tap(first, direction)
    duel.wait(1.1)
    assert duel.match.history[0].bids == (8, 1)


def test_a_diagonal_or_a_hold_adds_nothing_and_a_roll_clears_the_code(duel):
    pad = duel.virtual[0]
    for x, y in ((0.8, -0.8), (0, 0), (0.2, 0.1), (0, 0)):
        duel.tilt(pad, x, y)
    for down in (True, False):
        pad.button(BUTTONS[UP], down)
        pad.button(BUTTONS[LEFT], down)
        duel.frame()
    assert status(duel) is Status.WAITING
    duel.tilt(pad, -1, 0)
    duel.wait(1)
    assert status(duel) is Status.HALF
    for x, y in ((-0.7, -0.7), (0, -1), (0, 0)):
        duel.tilt(pad, x, y)
    duel.tap(pad, OK)
    assert status(duel) is Status.DIAGONAL


def test_a_direction_held_through_a_reveal_blocks_codes_until_it_is_released(duel):
    pad = duel.virtual[0]
    duel.bid(1, 2)
    pad.button(BUTTONS[UP], True)
    duel.await_bidding()
    duel.tap(pad, LEFT)
    assert status(duel) is Status.WAITING
    pad.button(BUTTONS[UP], False)
    duel.frame()
    duel.tap(pad, LEFT)
    assert status(duel) is Status.HALF


def test_keyboard_halves_fill_in_and_each_has_its_own_back(start):
    player = start(versus=True)
    player.await_bidding()
    for key in (pygame.K_w, pygame.K_UP, pygame.K_q):
        player.key(key)
    assert (status(player, 0), status(player, 1)) == (Status.WAITING, Status.HALF)
    player.key(pygame.K_BACKSPACE)
    assert status(player, 1) is Status.WAITING
    player = start(versus=True, pads=1)
    devices = [person.device for person in player.scene.contest.players]
    assert devices == [player.game.controls.pads[0], player.game.controls.keyboards[1]]


def test_two_pads_play_a_whole_series_from_the_title_and_start_a_rematch(start):
    player = start(pads=2, frame_rate=10)
    player.join(*player.virtual)
    player.start_versus(cards="3", series="best of 3", ties="carry")
    assert player.play_match(lowest, lowest).sheet.headline == "a draw!"
    while player.scene.contest.series.champion is None:
        player.choose("next match")
        player.press(Action.CONFIRM)
        player.play_match(lambda view: view.prize % 3 + 1, lambda view: 4 - view.prize)
    series = player.scene.contest.series
    assert series.wins(series.champion) == 2
    assert all(pad.rumbles for pad in player.virtual)
    player.wait(0.6)
    player.tap(player.virtual[1], Action.CONFIRM)
    assert len(player.expect(MatchScene).contest.series.matches) == 1


@pytest.mark.parametrize("on_cursor", [(), (0, 2), (0, 1, 2)])
def test_three_pads_play_a_match_from_the_title(start, on_cursor):
    player = start(pads=3, frame_rate=10, speed="instant")
    player.join(*player.virtual, on_cursor=on_cursor)
    player.start_versus(cards="4")
    assert set(player.scene.contest.coded_seats) == {0, 1, 2} - set(on_cursor)
    player.play_match(highest, highest, lowest)
    assert [past.bids for past in player.match.history] == [
        (4, 4, 1),
        (3, 3, 2),
        (2, 2, 3),
        (1, 1, 4),
    ]
    assert player.match.scores == (0, 0, 10)


def test_guests_take_turns_on_one_pad_with_a_silent_cursor_that_starts_anywhere(start):
    player = start(pads=1, speed="instant", frame_rate=10)
    player.join(*player.virtual)
    player.start_versus(seat_2="guest", seat_3="Echo")
    assert player.scene.contest.coded_seats == []
    starts = set()
    for _ in range(5):
        assert player.scene.bidding.cursor is None
        player.wait(0.7)
        player.press(Action.CONFIRM)
        first = player.scene.bidding.cursor
        starts.add(first)
        player.heard.clear()
        for _ in player.match.hands[0]:
            player.press(RIGHT)
        assert (player.scene.bidding.cursor, player.heard) == (first, [])
        player.press(Action.PAUSE)
        player.press(Action.PAUSE)
        assert player.scene.bidding.cursor is None
        player.play_round(lowest, highest)
        player.await_bidding()
    assert len(starts) > 2


def test_those_who_looked_away_get_a_moment_before_the_reveal(start):
    player = start(pads=1)
    player.join(*player.virtual)
    player.start_versus(seat_2="guest")
    for _ in range(4):
        player.wait(0.4)
        player.press(Action.CONFIRM)
    player.wait(1.2)
    assert (len(player.scene.bidding.bids), player.match.history) == (2, ())
    player.wait(0.5)
    assert player.scene.reveal


def test_codes_lock_first_and_then_look_away_while_the_other_uses_the_cursor(start):
    player = start(pads=2, frame_rate=10)
    cursor, coder = player.virtual
    player.join(cursor, coder, on_cursor=(0,))
    player.start_versus()
    player.tap(cursor, OK)
    assert (status(player, 0), player.table.signals.cursor) == (Status.LATER, None)
    for action in code(4):
        player.tap(coder, action)
    player.wait(1.5)
    assert (status(player, 1), player.table.signals.called) == (Status.LOCKED, 0)
    player.tap(cursor, OK)
    player.tap(coder, BACK)  # too late: they could have seen the cursor
    _, card = player.table.signals.cursor
    player.wait(0.4)
    player.tap(cursor, OK)
    player.until(lambda: player.match.history)
    assert player.match.history[0].bids == (card, 4)


def test_rumble_has_an_off_switch(duel):
    duel.game.settings.rumble = False
    duel.bid(1, 2)
    duel.await_bidding()
    assert [pad.rumbles for pad in duel.virtual] == [[], []]


def test_an_entry_that_is_empty_stays_silent():
    entry = CodeEntry(HELD)
    assert entry.clear() is None
