"""No single slip may bid a wrong card. Every slip at every place is tried, through SDL's events."""

import random

import pygame
import pytest
from players import BUTTONS

from gops_arcade.controls import DIRECTIONS, Action, Press
from gops_arcade.graphics import text
from gops_arcade.scenes.table.codes import CODES, SLIPS, CodeEntry, Status

OK, BACK = Action.CONFIRM, Action.BACK
DECK = range(1, 14)
FRAME = 1 / 60


def taps(*actions):
    """Events: an action, whether it goes down, and the seconds until the next."""
    return [(action, down, 0.08) for action in actions for down in (True, False)]


def with_one_slip(card):
    events = taps(*CODES[card], OK)
    for at in range(len(events) + 1):  # an extra press, alone or overlapping its neighbours
        for action in (*DIRECTIONS, OK, BACK):
            for span in range(3):
                if all(
                    other is not action for other, _, _ in events[max(0, at - 1) : at + span + 1]
                ):
                    down, up = taps(action)
                    yield [*events[:at], down, *events[at : at + span], up, *events[at + span :]]
    for at in range(0, len(events), 2):
        action, before, after = events[at][0], events[:at], events[at + 2 :]
        yield before + after  # missing
        yield [*before, (None, False, 60), *events[at:]]  # late
        yield [*before, (action, True, 2), (action, False, 0.08), *after]  # held until it repeats
        if after:  # let go late, or pressed after the Confirm that should have followed it
            yield [*before, events[at], after[0], events[at + 1], *after[1:]]
            yield before + after + events[at : at + 2]
        for gap in (0, FRAME, 0.03, 0.08):  # bounced, as it closes or as it opens
            short, long = (action, True, gap), (action, True, 0.2)
            for first, second in ((short, long), (long, short)):
                yield [*before, first, (action, False, gap), second, events[at + 1], *after]


@pytest.fixture
def enter(start, request):
    """Feeds events to an entry through the game's real controls."""
    player = start(pads=int(request.param == "pad"))
    controls = player.game.controls
    keys = {Action.UP: pygame.K_UP, Action.DOWN: pygame.K_DOWN, Action.LEFT: pygame.K_LEFT}
    keys |= {Action.RIGHT: pygame.K_RIGHT, OK: pygame.K_RETURN, BACK: pygame.K_BACKSPACE}

    def feed(entry, events):
        for action, down, seconds in events:
            if action and player.virtual:
                player.virtual[0].button(BUTTONS[action], down)
            elif action:
                kind = pygame.KEYDOWN if down else pygame.KEYUP
                pygame.event.post(pygame.Event(kind, key=keys[action]))
            for press in controls.read(pygame.event.get(), 0) + controls.read([], seconds):
                entry.press(press)
        return entry

    return feed


@pytest.mark.parametrize(("enter", "cards"), [("keys", DECK), ("pad", (7, 13))], indirect=["enter"])
def test_no_single_slip_bids_a_wrong_card_even_when_the_code_is_tried_again(enter, cards):
    for card in cards:
        tries = []
        for events in with_one_slip(card):
            entry, count = enter(CodeEntry(DECK), events), 1
            while entry.card is None and count < 3:
                entry, count = enter(entry, taps(*CODES[card], OK)), count + 1
            assert entry.card == card, events
            tries.append(count)
        assert set(tries) == {1, 2, 3}  # some slips are harmless, and some take a retry with them


def test_whatever_is_pressed_a_lock_is_the_two_directions_before_confirm():
    chance, locks = random.Random(1), 0
    for _ in range(500):
        hand = chance.sample(DECK, chance.randint(2, 13))
        entry, since = CodeEntry(hand), ()
        for action in chance.choices([*DIRECTIONS, OK, OK, BACK], k=12):
            entry.press(Press(action, None, "button", from_rest=True))
            if action is OK:
                assert entry.card == next((card for card in hand if CODES[card] == since), None)
                if entry.card:
                    locks += 1
                    break
                assert entry.status in SLIPS
            since = (*since, action) if action in DIRECTIONS else ()
    assert locks > 50


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ((), "no arrows"),
        (CODES[2][:1], "only 1 arrow"),
        (CODES[2] * 2, "extra arrow"),
        (CODES[13], "not in hand"),
    ],
)
def test_a_cleared_entry_says_why_on_screen(start, monkeypatch, actions, words):
    player = start(versus=True, speed="instant", frame_rate=10)
    player.await_bidding()
    player.bid(13, 13)
    player.await_bidding()
    for action in (*actions, OK):
        player.press(action)
    written = []
    monkeypatch.setattr(text, "write", lambda canvas, line, *_, **__: written.append(line))
    player.frame()
    assert {"cleared:", words} <= set(written)
    assert player.scene.bidding.status(0) is Status.WAITING
