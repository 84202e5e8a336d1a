from dataclasses import replace

import pygame
import pytest

from gops_arcade.content.tells import SIGNS, Cue, Tell
from gops_arcade.controls import Action
from gops_arcade.graphics.signs import signed
from gops_arcade.graphics.sprites import Mood, portrait
from gops_arcade.play import Series, Setup
from gops_arcade.rules import Rules
from gops_arcade.scenes.notebook.chart import mood_rows
from gops_arcade.scenes.notebook.dossier import marks_of, pages_of
from gops_arcade.scenes.notebook.rounds import leads
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.tools.pilot import lowest

QUICK = {"speed": "instant", "frame_rate": 10}


def grey(picture):
    return pygame.image.tobytes(pygame.transform.grayscale(picture), "RGB")


def test_marks_are_the_bids_that_were_choices():
    series = Series.begin(Rules(3), 1, 1, Setup((2, 3, 1))).play((1, 3)).play((3, 1)).play((2, 2))
    marks = marks_of(pages_of(series, 1))
    assert [(m.bid, m.prize, m.round, m.reply_to, m.place) for m in marks] == [
        (3, 2, 1, None, 1.0),
        (1, 3, 2, 1, 0.0),
    ]


@pytest.mark.parametrize(("hidden", "shown"), [(False, [-1, -3]), (True, [])])
def test_the_rounds_give_the_lead_that_each_bid_was_made_at(hidden, shown):
    series = Series.begin(Rules(3, hidden_prizes=hidden), 1, 1, Setup((2, 3, 1), (0, 1)))
    assert leads(*pages_of(series.play((1, 3)).play((3, 1)), 1)) == shown


@pytest.mark.parametrize("hidden", [False, True])
def test_the_moods_sort_bids_by_how_their_bidder_stood(hidden):
    series = Series.begin(Rules(5, hidden_prizes=hidden), 1, 1, Setup((2, 5, 1, 3, 4)))
    pages = pages_of(series.play((1, 3)).play((5, 1)).play((4, 2)), 1)
    rows = [([mark.bid for mark in row.marks], row.is_lit) for row in mood_rows(pages, True)]
    by_score = [([], False)] * 2 if hidden else [([1], False), ([2], True)]
    assert rows == [([1], False), ([2], True), *by_score]


def test_every_sign_has_a_shape_of_its_own_that_holds_still_under_reduced_motion(start):
    face = portrait(start().game.floors[0].rivals[0].portrait)[Mood.IDLE]
    still = {sign: {grey(signed(face, sign, age / 5, True)) for age in range(4)} for sign in SIGNS}
    assert len({grey(face)}.union(*still.values())) == len(SIGNS) + 1
    assert all(len({grey(signed(face, s, age / 5, False)) for age in range(4)}) > 1 for s in SIGNS)


@pytest.mark.parametrize("tells", ["on", "off"])
def test_a_sign_is_shown_with_the_card_and_kept_in_the_notebook(start, tells):
    player = start(**QUICK)
    tower = player.game.library.tower
    first = tower.levels[0]
    tell = Tell((Cue("sweat", "odd"), Cue("hop", "even")))
    first = replace(first, rivals=(replace(first.rivals[0], tell=tell),))
    player.game.library.tower = replace(tower, levels=(first, *tower.levels[1:]))
    player.quick_match(cards="5", tells=tells)
    expected = []
    for _ in range(3):
        player.until(lambda: player.table.laid)
        expected.append(("hop", "sweat")[player.rival_bids()[1] % 2] if tells == "on" else None)
        assert player.table.signs.get(1) == expected[-1]
        player.play_round(lowest)
        player.await_bidding()
    player.press(Action.HISTORY)
    notebook = player.expect(NotebookScene)
    assert [mark.sign for mark in marks_of(notebook.pages)] == expected
    pictures = set()
    for _ in notebook.tabs:
        player.press(Action.RIGHT)
        pictures.add(player.picture())
    assert len(pictures) == 4 and ("signs" in notebook.tabs) == (tells == "on")


def test_the_notebook_does_not_spoil_a_reveal(start):
    player = start(frame_rate=10)
    player.quick_match(cards="5")
    player.play_round(lowest)
    player.until(lambda: player.scene.reveal)
    player.press(Action.PAUSE)
    player.choose("notebook")
    assert marks_of(player.expect(NotebookScene).pages) == []
