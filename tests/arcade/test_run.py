import random
from dataclasses import replace
from datetime import date, datetime
from functools import cache

import pytest
from arcade_runs import losing, play_table, restored, seated, winning, with_random_charms

from gops_arcade.ai import Bot
from gops_arcade.arcade import (
    PASS,
    RULE,
    Run,
    RunError,
    charm_named,
    daily_seed,
    run_code,
    seed_of,
)
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.play import BotSeat, ScriptSeat, Series, TurnLoop, decode_match, encode_match

SEEDS = range(4)


@cache
def steps(seed):
    """Every state of a run with random charms and choices, and the move that followed it."""
    chance, run, made = random.Random(seed), with_random_charms(seed), []
    while not run.is_over:
        if run.choices:
            move = Run.choose, chance.randrange(len(run.choices))
        else:
            cheats = chance.random() < 0.85
            move = Run.bid, winning(run) if cheats else chance.choice(run.view.hand)
        made.append((run, move))
        run = move[0](run, move[1])
    return [*made, (run, None)]


def test_the_random_runs_reach_every_stage_a_boss_and_overtime():
    runs = [run for seed in SEEDS for run, _ in steps(seed)]
    assert {run.stage for run in runs} == {"doors", "table", "offer", "swap", "over"}
    assert any(run.is_overtime for run in runs)
    assert any(line.source == RULE for run in runs if run.table for line in run.match.ledger)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ledger_adds_up_and_everyone_sees_the_same_scores(seed):
    for run, _ in steps(seed)[1:]:
        match = run.match
        totals = tuple(sum(p.points for p in match.ledger if p.seat == seat) for seat in (0, 1))
        assert totals == match.scores == run.view.scores == match.view(1).scores
        assert match.head_start == (0, run.door.head_start)
        if not match.is_over:
            assert run.view.clinched_by is None
            continue
        result = run.past[-1]
        prizes = sum(played.awarded for played in match.history if played.winner == 0)
        assert result.scores == totals
        assert prizes + sum(result.earned.values()) == totals[0]
        assert result.outcome == {(0,): "won", (1,): "lost", (0, 1): "drawn"}[match.winners]
    assert decode_match(encode_match(match)) == match
    assert run.lives == 3 - sum(result.outcome == "lost" for result in run.past) == 0


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_run_restored_at_any_step_goes_on_identically(seed):
    for (run, (move, argument)), (following, _) in zip(steps(seed), steps(seed)[1:], strict=False):
        assert move(restored(run), argument) == following
    assert restored(following) == following


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_pays_was_lit_beforehand_and_every_clue_is_true(seed):
    for (run, (move, card)), (following, _) in zip(steps(seed), steps(seed)[1:], strict=False):
        if move is Run.bid:
            theirs = following.match.history[-1].bids[1]
            bonuses = following.match.reports[-1].bonuses
            paid = {run.slot_of(source): points for seat, points, source in bonuses if seat == 0}
            assert run.could_pay(card, (theirs,)) == paid
            assert set(paid) <= set(run.lit(card))
            assert all(theirs in clue.cards for clue in run.clues())


def test_a_table_driven_on_another_loop_comes_out_the_same():
    run = seated(5, table=8, charms=map(charm_named, ("whisker", "knot", "feather")))
    expected = play_table(run, lambda run: run.view.hand[0])
    seats = [ScriptSeat(lambda view: view.hand[0]), BotSeat(Bot(run.door.rival.mind))]
    loop = TurnLoop(Series.of(run.match), seats, bonuses=run.bonuses)
    while loop.step():
        run = run.after(loop.match)
    assert run == expected
    with pytest.raises(RunError, match="does not follow"):
        seated(6).after(loop.match)


def test_the_tape_is_another_finished_match_under_the_same_rules():
    run = play_table(replace(Run.begin(3), charms=(charm_named("spyglass"),)), winning)
    run = run.choose(3).choose(0)
    assert run.tape.is_over and run.tape.seat == 0
    assert run.tape.rules == run.view.rules
    assert run.view.next_prize == run.match.prizes[1]
    assert tuple(played.prize for played in run.tape.history) != run.match.prizes


def test_a_loss_costs_a_life_and_brings_new_rivals_to_the_same_table():
    before = Run.begin(1)
    after = play_table(before, losing)
    assert (after.lives, after.cleared, after.score, after.stage) == (2, 0, 0, "doors")
    assert not {door.seed for door in before.doors} & {door.seed for door in after.doors}


@pytest.mark.parametrize("table", [4, 8, 12, 16])
def test_every_fourth_table_has_bosses_who_change_after_a_loss(table):
    first, again = (draw_doors(9, table, attempt, False) for attempt in (0, 1))
    assert all(door.is_boss and door.rule.text for door in (*first, *again))
    assert first[0].name != first[1].name
    assert all(one.name != other.name for one, other in zip(first, again, strict=True))
    assert not any(door.is_boss for door in draw_doors(9, table + 1, 0, False))


def test_no_masked_rival_has_the_name_of_one_already_met():
    usual = draw_doors(9, 2, 0, False)
    renamed = draw_doors(9, 2, 0, False, met=[door.name for door in usual])
    for before, after in zip(usual, renamed, strict=True):
        assert before.name != after.name and before.style == after.style


@pytest.mark.parametrize("tables", [(1, 2, 3), (5, 6, 7), (13, 14, 15)])
def test_no_part_of_a_masked_rival_comes_twice_between_two_bosses(tables):
    for seed in range(20):
        looks = [door.look for table in tables for door in draw_doors(seed, table, 0, False)]
        assert [len(set(parts)) for parts in zip(*looks, strict=True)] == [6] * 4


def test_a_door_tells_of_just_the_traits_that_the_unmasking_does():
    doors = [door for seed in range(30) for door in draw_doors(seed, 7, 0, False)]
    for door in doors:
        traits, told = door.style.traits, " ".join(door.unmasking)
        assert traits[0] == ("2 habits" if ", bids " in told else "1 habit")
        assert ("slips" in traits) == ("is any card" in told)
        assert ("reads you" in traits) == ("outguess" in told)
        assert door.style.is_plain == (traits == ("1 habit",))
    assert len({door.style.traits for door in doors}) >= 7


def test_a_charm_that_doubles_its_neighbour_is_put_beside_one_that_pays():
    knot, monocle, megaphone = map(charm_named, ("knot", "monocle", "megaphone"))
    run = Run(1, charms=(knot, monocle), offer=(megaphone,))
    assert run.choose(0).charms == (knot, megaphone, monocle)


def test_a_draw_costs_nothing_and_clears_nothing():
    run = seated(1)
    level = run.match
    for card in level.rules.deck:
        level = level.play((card, card))
    run = run.after(level)
    assert (run.past[-1].outcome, run.lives, run.cleared, run.stage) == ("drawn", 3, 0, "doors")


def test_the_harder_door_pays_better_and_offers_a_rare_charm():
    easy, hard = Run.begin(2).doors
    assert hard.head_start > easy.head_start and hard.reward.points > easy.reward.points
    for door, rare in ((0, 0), (1, 1)):
        run = play_table(Run.begin(2).choose(door), winning)
        assert run.score == run.door.reward.points + 20 * run.past[-1].margin
        assert len({charm.kind for charm in run.offer}) == 3
        assert sum(charm.rare for charm in run.offer) == rare


def test_with_full_slots_a_charm_is_swapped_in_or_passed():
    run = play_table(with_random_charms(1), winning)
    held, new = run.charms, run.choices[1]
    assert not {charm.id for charm in held} & {charm.id for charm in run.offer}
    assert run.choose(3).charms == held
    run = run.choose(1)
    assert run.choices == (*held, PASS)
    assert run.choose(2).charms == (*held[:2], new, *held[3:])
    assert run.choose(5).charms == held
    assert run.choose(5).stage == run.choose(2).stage == "doors"


def test_wrong_moves_are_refused_with_the_reason():
    run = Run.begin(1)
    for move, reason in (
        (lambda: Run.begin("7"), "whole number"),
        (lambda: Run.begin(7, "today"), "must be a datetime.date"),
        (lambda: Run.daily_run("2027-01-01"), "must be a datetime.date"),
        (lambda: Run.daily_run(datetime(2027, 1, 1)), "must be a datetime.date"),
        (lambda: run.choose(run.choices[0]), "an index from 0 to 1, not Door.{36}$"),
        (lambda: run.bid(1), "a choice must be made first"),
        (lambda: run.view, "until a door is chosen"),
        (lambda: run.choose(2), "from 0 to 1"),
        (lambda: run.choose(-1), "from 0 to 1"),
        (lambda: run.choose(0).choose(0), "a card must be bid"),
        (lambda: run.choose(0).bid(10), "from 1 to 9"),
        (lambda: run.choose(0).bid(None), "from 1 to 9"),
        (lambda: run.choose(0).bid(3).bid(3), "already spent"),
        (lambda: run.choose(0).give_up().bid(1), "the run is over"),
    ):
        with pytest.raises(ValueError, match=reason):
            move()


@pytest.mark.parametrize("seed", [0, 7, -3, 2**48 + 5])
def test_a_code_replays_the_run_of_any_seed(seed):
    run = Run.begin(seed)
    replay = Run.begin(seed_of(run.code))
    assert replace(play_table(replay, winning), seed=seed) == play_table(run, winning)


def test_a_code_forgives_case_spaces_and_look_alikes():
    assert run_code(seed_of("oil-sz b")) == "011528"
    assert seed_of("uuuuuu") == seed_of("VVVVVV")
    for wrong in ("", "12345", "1234567", "12345!", "12345é", 123456):
        with pytest.raises(ValueError, match="6 letters and digits"):
            seed_of(wrong)


def test_the_daily_run_is_the_same_everywhere_and_new_each_day():
    run = Run.daily_run(date(2027, 1, 1))
    assert run.code == "GMRNKQ"
    assert run.doors == Run.begin(seed_of(run.code)).doors
    assert len({daily_seed(date(2027, 1, day)) for day in range(1, 32)}) == 31
