"""What is said at the doors, the tape before a table, and the bids shown after it."""

from dataclasses import replace
from datetime import date

import pytest
from arcade_runs import losing, play_table, seated, winning

from gops_arcade.arcade import Run
from gops_arcade.arcade.style import RivalHabit, RivalStyle
from gops_arcade.graphics import text
from gops_arcade.scenes.arcade import guide
from gops_arcade.scenes.arcade.doors import DOORS, DoorsScene
from gops_arcade.scenes.arcade.evidence import Cause, causes
from gops_arcade.scenes.arcade.tape import TapeScene
from gops_arcade.scenes.arcade.unmasking import UnmaskingScene


def test_the_doors_name_a_daily_run_and_say_why_a_table_comes_again():
    assert "2027-01-01" in guide.at_the_doors(Run.daily_run(date(2027, 1, 1)), False)
    lost = play_table(Run.begin(1), losing)
    assert guide.at_the_doors(lost, False).startswith("2 lives left")
    drawn = replace(lost, past=(replace(lost.past[0], scores=(9, 9)),))
    assert guide.at_the_doors(drawn, False).startswith("A draw costs nothing")


def test_each_bid_is_put_down_to_the_habit_in_charge_or_to_a_lapse():
    run = seated(1)
    lowest, highest = (RivalHabit(name, 0, 0, "") for name in ("low-to-high", "high-to-low"))
    style = RivalStyle(lowest, highest, "after-tie", slips_every=8)
    match = run.match
    for bids in ((2, 1), (5, 5), (1, 9), (3, 7), (4, 2)):
        match = match.play(bids)
    first, second, lapse = Cause
    assert causes(replace(run.door, style=style), match) == [first, lapse, second, lapse, first]


@pytest.mark.parametrize("table", [1, 9, 10, 12])
def test_a_tapes_first_page_has_the_rivals_bids_in_order(start, monkeypatch, table):
    game, run, written = start().game, seated(1, table, door=1), []
    monkeypatch.setattr(text, "write", lambda canvas, words, *_, **__: written.append(words))
    TapeScene(game, run, "").draw(game.display.canvas)
    bids = [str(played.bids[1]) for played in run.tape.history]
    assert " ".join(["them", *bids]) in " ".join(written)


def test_every_page_of_a_tape_and_every_habit_fits_beside_its_bids(start, misfits):
    game = start().game
    for seed in range(24):
        run = seated(seed, table=4 + seed // 2, door=1)
        tape = TapeScene(game, run, "")
        assert len(tape.tabs) <= 4
        for tab in tape.tabs:
            tape.tab = tab
            tape.draw(game.display.canvas)
        unmasking = UnmaskingScene(game, play_table(run, winning), None, None, None, "Farewell.")
        unmasking.is_unmasked = True
        unmasking.draw(game.display.canvas)
    assert misfits() == []


def test_a_doors_traits_are_explained_once_the_cursor_has_moved(start, misfits):
    game, run = start().game, Run.begin(1)
    easy, hard = run.doors
    tricky = replace(hard.style, second=hard.style.first, trigger="behind")
    tricky = replace(tricky, slips_every=6, reads_every=3)
    run = replace(run, doors=(easy, replace(hard, style=tricky)))
    doors = DoorsScene(game, run, None, None, "A note.")
    assert doors.words == "A note."
    doors.point(DOORS[1].center, False)
    assert tuple(line.split(":")[0] for line in doors.words.splitlines()) == tricky.traits
    doors.draw(game.display.canvas)
    assert misfits() == []
    doors.point(DOORS[0].center, False)
    assert doors.words == "A note."


def test_a_masked_rivals_tape_points_to_its_signs_only_if_it_has_some(start):
    game = start().game
    tapes = [TapeScene(game, seated(seed, table=9), "") for seed in range(8)]
    said = {("signs" in tape.tabs, "see Signs" in tape.how_to_read()) for tape in tapes}
    assert said == {(True, True), (False, False)}
