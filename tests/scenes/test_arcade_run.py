"""Arcade runs, played from the screen."""

from dataclasses import replace

import pytest

from gops_arcade import wall_clock
from gops_arcade.arcade import LIVES, TABLES, Run, charm_named
from gops_arcade.controls import Action
from gops_arcade.play import load_match
from gops_arcade.rules import Bonus, Match, Rules
from gops_arcade.scenes.arcade import keeping
from gops_arcade.scenes.arcade.charm_list import ArrangeScene, CharmListScene
from gops_arcade.scenes.arcade.doors import DOORS, DoorsScene
from gops_arcade.scenes.arcade.foyer import FoyerScene
from gops_arcade.scenes.arcade.game_over import GameOverScene
from gops_arcade.scenes.arcade.offer import CARDS, PASS_BUTTON, OfferScene, SwapScene
from gops_arcade.scenes.arcade.rack import RACK, slot_area
from gops_arcade.scenes.arcade.unmasking import UnmaskingScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.notebook.dossier import marks_of
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.reveal.showdown import Showdown
from gops_arcade.storage.arcade import arcade_file
from gops_arcade.tools.screenshots.arcade import (
    CHAIN,
    go_on,
    just_above,
    just_below,
    play_table,
    staged_run,
)

QUICK = {"speed": "instant", "frame_rate": 10}


def saved(player):
    return keeping.saved_run(player.game.store)


def pick_up(player, run):
    keeping.save(player.game.store, run)
    player.choose("arcade", "continue")


def seated(start, charms, **options):
    """At the first table, holding these charms, with the tape closed."""
    player = start(**QUICK | options)
    held = tuple(charm_named(charm) if isinstance(charm, str) else charm for charm in charms)
    pick_up(player, replace(Run.begin(2), charms=held).choose(0))
    go_on(player)
    player.await_bidding()
    return player, player.scene._dressing


def test_a_run_on_a_pad_is_the_run_that_a_script_plays_and_every_table_is_archived(start, misfits):
    player = start(arcade=True, seed=5, pads=1, **QUICK)
    player.main_pad = player.virtual[0]
    script, matches = Run.begin(5), []
    while not script.is_over:
        player.expect(DoorsScene if script.doors else OfferScene)
        go_on(player)
        script = script.choose(0)
        if script.stage != "table":
            continue
        assert player.expect(NotebookScene).subject.pages[0].view == script.tape
        go_on(player)
        play_table(player, just_below if matches else just_above)
        for played in saved(player).match.history:
            script = script.bid(played.bids[0])
        assert saved(player) == script
        matches.append((script.match, script.door.rival.portrait.stem))
        player.expect(UnmaskingScene)
        go_on(player)
    player.expect(GameOverScene)
    store = player.game.store
    assert [entry.score for entry in arcade_file(store).value.scores] == [script.score]
    assert (saved(player), store.latest_game()) == (None, None)
    store.flush()
    records = map(load_match, sorted(store.matches.folder.glob("*.json")))
    assert [(record.match, record.sitters[1].portrait) for record in records] == matches
    assert misfits() == []


def test_continue_goes_on_at_the_same_round_in_the_same_record(start):
    player, _ = seated(start, ["rooster"])
    play_table(player, just_above, rounds=3)
    before, coming = player.match, player.rival_bids()
    player = start(seed=99, **QUICK)
    player.choose("continue")
    player.await_bidding()
    assert (player.match, player.rival_bids()) == (before, coming)
    play_table(player, just_above, rounds=1)
    assert len(player.game.store.matches.names()) == 1


def test_quitting_in_the_last_reveal_does_not_save_the_life(start):
    player, _ = seated(start, [])
    play_table(player, just_below, rounds=7)
    player.game.settings.speed = "normal"
    player.bid(player.table.view.hand[0])
    player.until(lambda: player.scene.reveal and player.match.is_over)
    player = start(**QUICK)
    player.choose("continue")
    player.expect(UnmaskingScene)
    go_on(player)
    assert player.expect(DoorsScene).run.lives == LIVES - 1


def test_each_charm_of_a_chain_sounds_in_turn_and_counts_into_the_score(start):
    player, dressing = seated(start, CHAIN, speed="normal", frame_rate=30)
    player.bid(9)
    player.until(lambda: dressing.chain)
    chain, scores = dressing.chain, []
    player.until(lambda: scores.append(chain.stage.shown[0]) or chain.finished)
    bonuses = player.match.reports[0].bonuses
    assert len(bonuses) == len(CHAIN)
    notes = [(f"charm-{bonus.source}", f"chain-{n}") for n, bonus in enumerate(bonuses, 1)]
    heard = [name for name in player.heard if name.startswith(("charm-", "chain-"))]
    assert heard == [*(name for pair in notes for name in pair), "chain-jackpot"]
    assert len(set(scores)) == 1 + len(bonuses)
    assert tuple(chain.stage.shown) == player.match.scores


def test_a_skipped_chain_pays_the_same_and_is_still_announced(start):
    player, dressing = seated(start, CHAIN, speed="normal", frame_rate=30)
    expected = dressing.run.bid(9).match
    player.bid(9)
    player.until(lambda: dressing.chain and dressing.chain.links == 2)
    player.press(Action.CONFIRM)
    assert player.scene.reveal is None
    assert player.table.view.scores == expected.scores
    assert player.heard.count("chain-5") == 1
    assert "chain-jackpot" not in player.heard


def test_only_the_charms_that_the_card_could_set_off_are_lit(start):
    player, dressing = seated(start, ["lemon", "crown"])
    lit = {}
    for _ in range(9):
        player.press(Action.RIGHT)
        card, y = player.table.bidding.cursor[1], RACK.bottom - 3
        rims = [player.game.display.canvas.get_at((slot_area(n).centerx, y + 1)) for n in (0, 1)]
        lit[card] = (set(dressing.could_pay), rims)
    assert (lit[1][0], lit[9][0]) == ({0}, {1})
    assert lit[1][1] == lit[9][1][::-1] != lit[9][1]


def test_informing_charms_tell_the_truth(start):
    always = replace(charm_named("monocle"), when=())
    player, _ = seated(start, [always, "dossier", "cassette"])
    assert player.table.whispers[1] == [f"The {player.rival_bids()[1]}"]
    play_table(player, just_above, rounds=1)
    player.frame()
    assert player.table.whispers[1] == [f"The {player.rival_bids()[1]}"]
    player.press(Action.HISTORY)
    subject = player.expect(NotebookScene).subject
    assert (subject.habit, len(subject.pages)) == (saved(player).door.unmasking[0], 3)


def test_the_habit_is_kept_back_until_the_table_is_over(start):
    player, _ = seated(start, [])
    play_table(player, just_above, rounds=2)
    player.press(Action.HISTORY)
    assert player.expect(NotebookScene).subject.habit == ""
    player.press(Action.BACK)
    play_table(player, just_above)
    player.press(Action.HISTORY)
    assert saved(player).door.unmasking[0] in player.expect(NotebookScene).subject.habit


def test_a_swap_can_be_taken_back_and_is_saved_only_when_it_is_made(start):
    player, run = start(**QUICK), staged_run(5, CHAIN)
    pick_up(player, run)
    go_on(player)
    player.expect(SwapScene)
    assert saved(player) == run
    player.press(Action.BACK)
    player.expect(OfferScene)
    player.press(Action.RIGHT)
    go_on(player)
    player.press(Action.RIGHT)
    go_on(player)
    assert saved(player).charms == (run.charms[0], run.offer[1], *run.charms[2:])


def test_the_mouse_alone_takes_a_charm_opens_a_door_and_bids(start):
    player, run = start(**QUICK), staged_run(5, CHAIN)
    pick_up(player, run)
    for position in (CARDS[1].center, slot_area(4).center, DOORS[1].center):
        player.wait(0.4)
        player.click(position)
    assert saved(player) == run.choose(1).choose(4).choose(1)
    player.click((player.game.stack._bar._areas[-1][0]).center)
    player.await_bidding()
    player.click(RACK.center)
    player.expect(CharmListScene)
    player.click(RACK.center)
    player.click(player.table.card_area(0, 2).center)
    player.until(lambda: player.match.history)
    assert player.match.history[0].bids[0] == 2


def test_passing_keeps_the_rack_and_overtime_follows_the_twelfth_table(start):
    player, run = start(**QUICK), staged_run(TABLES, CHAIN[:2])
    pick_up(player, run)
    player.wait(0.4)
    player.click(PASS_BUTTON.center)
    player.choose("cancel")  # with a slot free, it asks
    assert saved(player) == run
    player.click(PASS_BUTTON.center)
    player.choose("pass")
    assert saved(player).charms == run.charms
    assert player.expect(DoorsScene).note.startswith("Overtime")
    go_on(player)
    go_on(player)
    assert player.expect(MatchScene).contest.caption == "overtime 1"


def test_a_press_left_over_from_the_last_screen_opens_no_door(start):
    player = start(**QUICK)
    pick_up(player, staged_run(1))
    go_on(player)
    player.press(Action.CONFIRM)
    player.expect(DoorsScene)


@pytest.mark.parametrize(("seed", "goes_on"), [(None, True), (3, True), (4, False)])
def test_the_arcade_flag_never_ends_a_saved_run_unasked(start, seed, goes_on):
    run = staged_run(2)
    keeping.save(start().game.store, run)
    player = start(arcade=True, seed=seed, **QUICK)
    assert player.scene.run == (run if goes_on else Run.begin(seed))
    assert saved(player) == run


def test_a_new_run_asks_before_ending_the_saved_one_which_keeps_its_score(start):
    player, run = start(**QUICK), staged_run(2)
    keeping.save(player.game.store, run)
    player.choose("arcade", "daily run")
    go_on(player)
    player.expect(Dialogue)
    player.choose("cancel")
    assert saved(player) == run
    go_on(player)
    player.choose("start")
    assert saved(player) == Run.daily_run(wall_clock.now().date()).choose(0)
    assert arcade_file(player.game.store).value.scores[0].score == run.score


def test_giving_up_asks_first_and_only_a_first_run_explains_itself(start):
    player = start(**QUICK)
    pick_up(player, staged_run(1))
    assert player.scene.note
    player.press(Action.PAUSE)
    player.choose("give up", "cancel")
    assert saved(player).lives == LIVES
    player.choose("give up", "give up")
    player.expect(GameOverScene)
    player.wait(1)
    player.choose("new run")
    assert player.expect(DoorsScene).note == ""
    player.press(Action.PAUSE)
    player.choose("leave")
    assert player.expect(FoyerScene).menu.rows[0].label == "new run"


def ids(run):
    return [charm.id for charm in run.charms]


def test_a_charm_moved_at_the_doors_is_saved_and_pays_from_its_new_slot(start):
    player = start(**QUICK)
    held = tuple(map(charm_named, ("megaphone", "monocle", "rooster")))
    pick_up(player, replace(Run.begin(2), charms=held))
    assert "nothing on its left" in player.expect(DoorsScene).words
    player.press(Action.UP)
    listing = player.expect(ArrangeScene)
    for action in (Action.CONFIRM, Action.DOWN):
        player.press(action)
    assert listing.rows[1][2].endswith("does nothing.")
    player.press(Action.BACK)
    assert tuple(listing.charms) == saved(player).charms == held
    for action in (Action.CONFIRM, Action.DOWN, Action.RIGHT, Action.CONFIRM):
        player.press(action)
    assert listing.rows[2][2].endswith("Rooster.")
    player.press(Action.BACK)
    assert ids(saved(player)) == ["monocle", "rooster", "megaphone"]
    assert "nothing on its left" not in player.expect(DoorsScene).words
    go_on(player)
    go_on(player)
    play_table(player, just_above, rounds=1)
    assert [bonus.source for bonus in player.match.reports[0].bonuses] == ["rooster", "megaphone"]
    player.press(Action.UP)
    assert type(player.scene) is CharmListScene  # at a table, the order is fixed


def test_the_mouse_moves_a_charm_at_the_offer_and_a_swap_goes_by_the_new_order(start):
    player, run = start(**QUICK), staged_run(5, CHAIN)
    pick_up(player, run)
    player.click(RACK.center)
    player.click(player.expect(ArrangeScene).row_area(4).center)
    player.click(slot_area(0).center)
    player.click((300, 150))
    assert ids(player.expect(OfferScene).run) == [CHAIN[4], *CHAIN[:4]]
    go_on(player)
    go_on(player)
    assert ids(saved(player)) == [run.offer[0].id, *CHAIN[:4]]


def test_before_the_first_bid_the_notebook_has_the_tape_as_an_earlier_match(start):
    player, _ = seated(start, [])
    player.press(Action.HISTORY)
    marks = marks_of(player.expect(NotebookScene).pages)
    assert marks
    assert not any(mark.is_fresh for mark in marks)


def test_a_table_out_of_reach_says_so_then_and_has_no_late_fanfare(start):
    player, dressing = seated(start, [])
    safe = []
    for _ in range(7):
        play_table(player, just_above, rounds=1)
        player.frame()
        safe.append(dressing.is_safe)
        assert safe[-1] == (replace(player.table.view, open_ended=False).clinched_by == 0)
    assert set(safe) == {False, True}
    play_table(player, just_above)
    match = saved(player).match
    assert Showdown(match.after(8).view(0), match.view(0)).clinched_by is None


def test_a_last_round_that_decides_a_table_has_its_fanfare():
    match = Match.deal(Rules(3), 1, (1, 2, 3), open_ended=True).play((1, 2)).play((2, 1))
    won = match.play((3, 3)).award([Bonus(1, 2, "rule")])
    assert Showdown(match.view(0), won.view(0)).clinched_by == 1
