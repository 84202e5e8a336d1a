import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from arcade_runs import seated

from gops_arcade.arcade import KINDS, RULE, Run, all_charms, charm_named, load_charms
from gops_arcade.arcade.bosses import bosses_at
from gops_arcade.arcade.difficulty import head_start
from gops_arcade.arcade.offers import draw_offer
from gops_arcade.arcade.table import Table, bonuses
from gops_arcade.content.errors import LevelError
from gops_arcade.rules import Match, Rules


def last_bonuses(rounds, charms=(), cleared=0, rule=None):
    """`rounds` is "prize:card-rival card ... next prize". Gives what the last of them pays."""
    rows = [tuple(map(int, re.split("[:-]", played))) for played in rounds.split()]
    prizes = list(dict.fromkeys([*(row[0] for row in rows), *range(1, 10)]))
    match = Match.deal(Rules(9, shows_next=True), 1, prizes, open_ended=True)
    for _, *bids in rows:
        match = match.play(bids) if bids else match
    door = replace(seated(1).door, rule=rule)
    return [(source, points) for _, points, source in bonuses(match, door, charms, cleared)]


TWO_ROUNDS, THREE_WINS = "1:1-1 2:2-2", "1:2-1 2:3-2 3:4-3"
FIVE_ROUNDS = f"{TWO_ROUNDS} 3:3-3 4:4-4 5:5-5"
EXAMPLES = {  # what it pays at the fifth table, for which rounds, and a near miss
    "whisker": (2, "5:4-3", "5:5-3"),
    "price-tag": (4, "5:4-3", "5:5-3"),
    "thimble": (4, "3:4-3", "4:4-3"),
    "boomerang": (4, "1:1-2 5:4-3", "1:1-1 5:4-3"),
    "mirror": (5, "5:5-3", "5:5-5"),
    "hammer": (6, "5:7-3", "5:6-3"),
    "slingshot": (4, "5:4-3", "5:5-3"),
    "crown": (2, "1:9-9 5:8-3", "5:8-3"),
    "rooster": (4, "1:1-1 5:4-3", f"{TWO_ROUNDS} 5:4-3"),
    "moon": (4, f"{FIVE_ROUNDS} 6:8-6", f"{FIVE_ROUNDS} 6:7-6"),
    "sock": (3, "5:7-3", "5:6-3"),
    "ladder": (4, "1:5-1 5:4-3", "5:4-3"),
    "harpoon": (6, "5:7-6", "5:7-5"),
    "seven": (7, "5:7-6", "3:7-6"),
    "knot": (4, "5:3-3", "5:3-4"),
    "lemon": (4, "5:1-5", "5:1-4"),
    "feather": (3, "1:1-1 5:2-5", "5:2-5"),
    "umbrella": (7, "7:1-5", "6:1-5"),
    "horseshoe": (8, "5:3-4", "5:3-5"),
    "cloud": (8, "1:1-2 5:3-4", "5:3-4"),
    "elephant": (5, "5:3-7", "5:3-6"),
    "wishbone": (6, "6:3-3", "6:4-3"),
    "anchor": (8, "5:5-6", "5:4-6"),
    "snowball": (4, f"{THREE_WINS} 4:5-4", f"{THREE_WINS} 4:5-5 5:7-6"),
    "acorn": (6, "5:3-2", "5:4-3"),
    "piggy": (6, "1:1-2 2:2-3 5:7-4", "1:1-2 5:6-4"),
    "pearl": (4, "5:5-3", "5:6-3"),
    "spyglass": (4, "1:1-1 3:3-4 4", "1:1-1 3:3-4 2"),
    "candle": (3, f"{TWO_ROUNDS} 5:4-3", f"{TWO_ROUNDS} 6:4-3"),
}


@pytest.mark.parametrize("charm_id", EXAMPLES)
def test_a_charm_pays_as_its_text_says(charm_id):
    points, hit, miss = EXAMPLES[charm_id]
    charms = [replace(charm_named(charm_id), held=4)]
    assert last_bonuses(hit, charms, cleared=4) == [(charm_id, points)]
    assert last_bonuses(miss, charms, cleared=4) == []


def test_a_text_states_the_charms_own_number():
    rules = [boss.rule for boss in bosses_at(16)]
    assert all(f"+{charm.pay}" in charm.text for charm in all_charms() if charm.pay)
    assert all(f"scores {rule.pay}" in rule.text for rule in rules)


def test_there_are_at_least_thirty_in_four_kinds():
    kinds = Counter(charm.kind for charm in all_charms())
    assert set(kinds) == set(KINDS) and kinds.total() >= 30


def test_a_chain_builds_to_its_end_whatever_the_order_of_the_slots():
    charms = [charm_named(n) for n in ("dice", "firework", "whisker", "megaphone", "magnet")]
    chain = [("whisker", 2), ("megaphone", 2), ("firework", 5), ("magnet", 3)]
    assert last_bonuses("5:4-3", charms) == chain
    assert last_bonuses("6:4-3", charms) == [*chain, ("dice", 12)]
    assert last_bonuses("6:5-3", charms) == []


def test_the_megaphone_doubles_only_its_left_neighbour():
    whisker, knot, megaphone = map(charm_named, ("whisker", "knot", "megaphone"))
    assert last_bonuses("5:4-3", [megaphone, whisker]) == [("whisker", 2)]
    assert last_bonuses("5:4-3", [whisker, knot, megaphone]) == [("whisker", 2)]


def test_a_boss_rule_is_judged_from_the_bosss_seat_and_may_stack_the_pile():
    rules = {boss.rule.name: boss.rule for boss in bosses_at(16)}
    assert last_bonuses("5:3-4", rule=rules["First Claim"]) == [(RULE, 3)]
    assert last_bonuses("5:4-3", rule=rules["First Claim"]) == []
    table = Table.behind(replace(seated(1).door, rule=rules["Winding Down"]))
    assert table.match.prizes == table.tapes[0].prizes == tuple(range(9, 0, -1))


def test_informing_charms_show_what_they_promise_and_only_then():
    plain = seated(1)
    assert (plain.dossier, len(plain.tapes), plain.clues()) == (None, 1, ())
    run = seated(1, charms=map(charm_named, ("keyhole", "monocle", "bell", "dossier", "cassette")))
    assert run.dossier == run.door.unmasking[0]
    assert run.tapes[0] == plain.tape != run.tapes[1]
    on_the = {
        prize: replace(run, table=replace(run.table, match=Match.deal(Rules(9), 1, pile)))
        for prize, pile in ((1, range(1, 10)), (8, [8, 9, *range(1, 8)]))
    }
    assert on_the[1].clues(5) == ((0, "5 or more", (5, 6, 7, 8, 9)),)
    late = on_the[1]
    for card in range(1, 5):
        assert 0 in [clue.slot for clue in late.clues()]
        late = late.bid(card)
    assert 0 not in [clue.slot for clue in late.clues()]
    assert on_the[8].clues(4) == (
        (0, "4 or less", (1, 2, 3, 4)),
        (1, "The 4", (4,)),
        (2, "8 or less", (1, 2, 3, 4, 5, 6, 7, 8)),
    )


def test_the_spyglass_is_lit_for_just_the_rounds_that_a_bigger_prize_follows():
    run = Run(1, charms=(charm_named("spyglass"),), offer=(charm_named("knot"),))
    run = run.choose(1).choose(0)
    prizes, lit = run.match.prizes, []
    for card in range(1, 10):
        lit.append(run.could_pay(card, [card + 1]) == {0: 4})
        run = run.bid(card)
    assert lit == [*(now < then for now, then in pairwise(prizes)), False]


def test_every_charm_can_be_offered_but_none_with_nothing_to_work_on():
    def offered(held):
        return {charm.id for seed in range(150) for charm in draw_offer(seed, 1, held, True)}

    everything = {charm.id for charm in all_charms()}
    assert everything - offered([]) == {"megaphone", "firework", "magnet", "dice"}
    assert everything - offered([charm_named("knot"), charm_named("sock")]) == {"knot", "sock"}


NEW = '[[charm]]\nid = "key"\nname = "Key"\nkind = "win"\ntext = "Opens."\n'


def test_a_new_charm_takes_no_python(tmp_path):
    path = tmp_path / "charms.toml"
    path.write_text(NEW + 'when = { rival_over = { most = -2 } }\npay = 1\nper = "card"')
    assert last_bonuses("5:4-3", load_charms(path)) == [("key", 5)]


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("", "one effect"),
        ('pay = 1\ndoubles = "left"', "one effect"),
        ("pay = 1\nwhen = { margn = 1 }", 'did you mean "margin"'),
        ('pay = 1\nwhen = { outcome = "draw" }', "win, tie, loss"),
        ("pay = 1\nwhen = { card = { least = 5, most = 2 } }", "card.most"),
        ('shows = "half"\nwhen = { margin = 1 }', "when.margin: unknown key"),
        ('pay = 1\nshows = "half"', "one effect"),
        ("pay = 1\nwhen = { rise = 1 }", "only to a charm with shows"),
        (f"pay = 1\n{NEW}pay = 2", "already taken"),
    ],
)
def test_a_faulty_charm_is_named_with_the_cause(tmp_path, rest, message):
    path = tmp_path / "charms.toml"
    path.write_text(NEW + rest)
    with pytest.raises(LevelError, match=message):
        load_charms(path)


def test_the_manuals_examples_work_and_its_tables_are_todays(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "arcade.md").read_text("utf-8")
    (charm,), (script,) = (
        re.findall(f"```{k}\n(.*?)```", manual, re.S) for k in ("toml", "python")
    )
    (tmp_path / "charms.toml").write_text(charm)
    charms = load_charms(tmp_path / "charms.toml")
    assert last_bonuses("1:1-1 5:4-3", charms) == [("skeleton-key", 5)]
    names = {}
    exec(script, names)
    assert names["run"].lives == 0
    assert " | ".join(str(head_start(table, False)) for table in range(1, 17)) in manual
    assert [charm.id for charm in all_charms() if charm.text not in manual] == []
