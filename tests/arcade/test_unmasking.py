"""Each sentence is read as a player would read it, with no help from the code that bids."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest
from arcade_runs import seated

from gops_arcade.ai import Bot
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.arcade.rivals import habit_ids, habit_named
from gops_arcade.content.tells import SIGNS

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "ten": 10}
PLACES = {"": 0, "second ": 1, "third ": 2}


def nearest(view, aim):
    gap = min(abs(card - aim) for card in view.hand)
    return {card for card in view.hand if abs(card - aim) == gap}


def amount(words, view):
    last = view.history[-1] if view.history else None
    if words.startswith("one over "):
        return 1 + amount(words.removeprefix("one over "), view)
    if words == "your last card (at first, the prize)":
        return last.bids[0] if last else view.prize
    sign, number = re.fullmatch(r"the prize(?: (plus|minus) (\w+))?", words).groups()
    return view.prize + (NUMBERS[number] * (1 if sign == "plus" else -1) if sign else 0)


def cards_meant(words, view):
    hand = view.hand
    if words.startswith("over or under the prize as you just did (3 at most)"):
        overbids = [0, *(played.bids[0] - played.prize for played in view.history)]
        return nearest(view, view.prize + max(-3, min(3, overbids[-1])) + ("plus one" in words))
    if found := re.fullmatch(r"its lowest on a prize under (\d), or else (.*)", words):
        return {hand[0]} if view.prize < int(found[1]) else cards_meant(found[2], view)
    if found := re.fullmatch(r"(.*), but its lowest on the 9", words):
        return {hand[0]} if view.prize == 9 else cards_meant(found[1], view)
    if found := re.fullmatch(r"the card nearest (.*), counting on from 9 to 1", words):
        return nearest(view, (amount(found[1], view) - 1) % 9 + 1)
    if found := re.fullmatch(r"the card nearest (.*)", words):
        return nearest(view, amount(found[1], view))
    if found := re.fullmatch(r"(.*) in odd rounds, and (.*) in even ones", words):
        return cards_meant(found[2] if len(view.history) % 2 else found[1], view)
    if words == "one place higher in its hand than the prize stands among those left":
        place = sorted([view.prize, *view.prizes_left]).index(view.prize)
        return {hand[min(place + 1, len(hand) - 1)]}
    pattern = r"its (|second |third )(lowest|highest)(?: card)?(?:, or its \w+ if it has fewer)?"
    place, end = re.fullmatch(pattern, words).groups()
    return {sorted(hand, reverse=end == "highest")[min(PLACES[place], len(hand) - 1)]}


def is_the_moment(words, view):
    last = view.history[-1] if view.history else None
    return {
        "When behind": view.scores[1] < view.scores[0],
        "After a tie": last and last.tied,
        "After winning a round": last and last.winner == 1,
        "On prizes of 7 or more": view.prize >= 7,
        "From round 6": len(view.history) >= 5,
    }[words]


def shows_its_tell(words, view, card):
    below, above = (sum(map(test, view.hand)) for test in (card.__gt__, card.__lt__))
    return {
        "a bid over the prize": card > view.prize,
        "a bid under the prize": card < view.prize,
        "the upper half of the hand": below > above,
        "the lower half of the hand": below <= above,
    }[words]


def claims(sentences, view, card):
    """The cards that the habit allows, how often it is followed, and the sign for `card`."""
    first, *rest = (sentence.removesuffix(".") for sentence in sentences)
    habit, share, sign = first.removeprefix("Bids "), 1, None
    for sentence in rest:
        if sentence.startswith("But "):
            for every in re.findall(r"one bid in (\w+)", sentence):
                share *= 1 - 1 / NUMBERS[every]
        elif ", bids " in sentence:
            moment, second = sentence.split(", bids ")
            habit = second if is_the_moment(moment, view) else habit
        else:
            does, when = sentence.lower().split(" on ")
            sign = does if shows_its_tell(when, view, card) else None
    return cards_meant(habit, view), share, sign


@cache
def tables():
    """Rivals of every depth, each with its match against random bids."""
    played, met = [], set()
    for seed in range(600):
        table, side = seed % 17 + 1, seed % 2
        first = draw_doors(seed, table, 0, False)[side].style.first
        if seed >= 100 and first in met:
            continue  # from here on, only in search of the rarer habits
        met.add(first)
        run, chance = seated(seed, table, door=side), random.Random(seed)
        while run.stage == "table":
            run = run.bid(chance.choice(run.view.hand))
        played.append(run)
    return played


def rounds_of(match):
    return [(match.after(n).view(1), played.bids[1]) for n, played in enumerate(match.history)]


def check_sentences(run, sentences):
    """Gives how many bids followed the habit, and the least that the sentences promise."""
    rival, followed, promised = run.door.rival, 0, 0
    for view, card in rounds_of(run.match) + rounds_of(run.table.tapes[0]):
        cards, share, sign = claims(sentences, view, card)
        assert SIGNS.get(rival.sign(view, card)) == sign
        assert card in cards or share < 1
        if share < 1 and len(view.history) % 4 == 0:
            mix = Bot(rival.mind).mix(view)
            assert sum(mix.get(each, 0) for each in cards) >= share - 1e-9
        if share < 1 and len(view.hand) > 1:  # the last card is no choice
            followed, promised = followed + (card in cards), promised + share
    return followed, promised


def test_every_sentence_is_true_of_the_rivals_bids_at_the_table_and_on_the_tape():
    counts = [check_sentences(run, run.door.unmasking) for run in tables()]
    followed, promised = map(sum, zip(*counts, strict=True))
    assert promised <= followed < 1.15 * promised


def test_those_rivals_have_every_habit_and_trait():
    styles = [run.door.style for run in tables()]
    assert {style.first for style in styles} == set(map(habit_named, habit_ids()))
    assert len({style.trigger for style in styles if style.second}) == 5
    assert len({style.cue.meaning for style in styles if style.cue}) == 4
    assert any(style.reads_every for style in styles)
    assert max(len(words) for style in styles for words in style.sentences) <= 90


def test_a_false_sentence_is_caught():
    run = next(run for run in tables() if run.door.style.second and len(run.door.unmasking) == 2)
    for false in (
        replace(run.door.style, second=None).sentences,
        ("Bids its second lowest card.",),
    ):
        with pytest.raises(AssertionError):
            check_sentences(run, false)


def test_the_tapes_signs_are_the_rivals_own():
    run = next(run for run in tables() if run.door.style.cue)
    signs = tuple(run.door.rival.sign(*each) for each in rounds_of(run.table.tapes[0]))
    assert run.tape_signs == (signs,)
    assert any(signs)


def test_the_first_rivals_have_one_habit_and_nothing_else():
    assert all(len(seated(seed).door.unmasking) == 1 for seed in range(10))
