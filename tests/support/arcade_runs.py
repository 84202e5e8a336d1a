"""Arcade runs for tests: played by a cheat, or seated at a chosen table."""

import json
import random
from dataclasses import replace

from gops_arcade.arcade import SLOTS, Run, all_charms, decode_run, encode_run
from gops_arcade.arcade.doors import draw_doors


def winning(run):
    """One above the rival's card, which no player can know."""
    hand = run.view.hand
    theirs = run.bid(hand[0]).match.history[-1].bids[1]
    return next((card for card in hand if card > theirs), hand[0])


def losing(run):
    hand = run.view.hand
    theirs = run.bid(hand[0]).match.history[-1].bids[1]
    return next((card for card in reversed(hand) if card < theirs), hand[-1])


def play_table(run, choose):
    """Through the first choice of any that wait, and to the end of a table."""
    while run.choices:
        run = run.choose(0)
    while run.stage == "table":
        run = run.bid(choose(run))
    return run


def finished_run(seed, wins):
    """It ends once it has that many wins, if the lives last so long."""
    run = Run.begin(seed)
    while run.cleared < wins and not run.is_over:
        run = play_table(run, winning)
    return run.give_up()


def seated(seed, table=1, charms=(), door=0):
    return Run(seed, charms=tuple(charms), doors=draw_doors(seed, table, 0, False)).choose(door)


def with_random_charms(seed):
    return replace(Run.begin(seed), charms=tuple(random.Random(seed).sample(all_charms(), SLOTS)))


def restored(run):
    return decode_run(json.loads(json.dumps(encode_run(run))))
