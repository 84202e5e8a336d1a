import json
import re
from pathlib import Path

import pytest

from gops_arcade import cli
from gops_arcade.ai import botfile
from gops_arcade.ai.botfile import BotError, FileBot
from gops_arcade.ai.mixes import uniform
from gops_arcade.ai.thinker import InlineThinker
from gops_arcade.controls import Action
from gops_arcade.rules import Match, Rules
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.quick import own_bot
from gops_arcade.tools.pilot import highest

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
PATIENCE = 600  # so that no test hangs on how fast the machine is
FAULTS = [
    ("1 / 0", "ZeroDivisionError at line 4: division by zero"),
    ("__import__('sys').exit(3)", "SystemExit at line 4: 3"),
    ("input()", "EOFError"),
    ("{}['long' * 30]", "... It bids at random"),
    ("7", "mix gave 7, not a dict"),
    ("{}", "add up to 0, not 1"),
    ("{13: 0.5}", "add up to 0.5"),
    ("{1: 1}", "card 1 is not in its hand"),
    ("{'13': 1}", "card '13' is not in its hand"),
    ("{13: 2, 12: -1}", "card 12 has a chance of -1"),
    ("{13: float('nan')}", "chance of nan"),
    ("__import__('os')._exit(1)", "process ended"),
]
COUNTS_ITS_MEMORIES = """
import time
class Bot:
    seen = 0
    def remember(self, view):
        self.seen += 1
    def mix(self, view):
        while len(view.history) == 12 and view.seat == 0:
            time.sleep(1)
        if len(view.history) == 2:
            raise KeyError("oops")
        return {view.hand[min(self.seen, len(view.hand) - 1)]: 1}
"""


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(botfile, "SECONDS_TO_THINK", PATIENCE)
    monkeypatch.setattr(botfile, "SECONDS_TO_LOAD", PATIENCE)


@pytest.fixture
def write(tmp_path):
    def written(source):
        (path := tmp_path / "mybot.py").write_text(source, "utf-8")
        return path

    return written


def view_after(rounds):
    match = Match.deal(Rules(), 0)
    for card in range(1, rounds + 1):
        match = match.play((card, card))
    return match.view(0)


def arena(capfd, *arguments):
    assert cli.main(["arena", *map(str, arguments), "--json"]) == 0
    printed = capfd.readouterr()
    return json.loads(printed.out), printed.err


@pytest.mark.parametrize("example", EXAMPLES, ids=["first", "second"])
def test_the_manuals_bots_beat_matching_the_prize(example, write, capfd):
    result, _ = arena(capfd, write(example), "match", "--games", 3, "--cards", 9)
    assert result["faults"] == 0 and result["score"] > 0.5


def test_each_fault_is_told_with_file_round_and_cause_and_play_goes_on(write):
    answers = ", ".join(f"lambda: {code}" for code, _ in FAULTS)
    source = (
        "class Bot:\n    def mix(self, view):\n        print('thinking')\n"
        f"        return [lambda: {{13: 1, 99: 0}}, {answers}][len(view.history)]()\n"
    )
    faults = []
    bot = FileBot(write(source), faults.append)
    for rounds, (_, cause) in enumerate(FAULTS, start=1):
        view = view_after(rounds)
        assert bot.mix(view) == uniform(view.hand)
        assert str(faults[-1]).startswith(f"mybot.py, round {rounds + 1}: ")
        assert cause in str(faults[-1])
    assert bot.mix(view_after(0)) == {13: 1}
    assert len(faults) == len(FAULTS)


def test_a_bot_cannot_deal_itself_a_card(write):
    source = (
        "class Bot:\n    def mix(self, view):\n"
        "        object.__setattr__(view, 'hands', ((99,), (99,)))\n        return {99: 1}\n"
    )
    faults, view = [], view_after(0)
    assert FileBot(write(source), faults.append).mix(view) == uniform(view.hand)
    assert "card 99 is not in its hand" in str(faults[0])


def test_any_kind_of_number_will_do(write):
    source = (
        "from decimal import Decimal\nfrom fractions import Fraction\nclass Bot:\n"
        "    def mix(self, view):\n        return {26 / 2: Decimal('0.25'), 1: Fraction(3, 4)}\n"
    )
    assert FileBot(write(source), print).mix(view_after(0)) == {13: 0.25, 1: 0.75}


def test_a_fault_in_a_file_beside_the_bot_is_told_with_that_file(write, tmp_path):
    (tmp_path / "tactics.py").write_text("def pick(view):\n    return view.hand[40]\n")
    source = "import tactics\nclass Bot:\n    def mix(self, view):\n        tactics.pick(view)\n"
    faults = []
    FileBot(write(source), faults.append).mix(view_after(0))
    assert "IndexError at line 2 of tactics.py" in str(faults[0])


def test_a_stalled_bot_is_restarted_with_its_memories_and_at_last_given_up(write, monkeypatch):
    faults = []
    bot = FileBot(write(COUNTS_ITS_MEMORIES), faults.append)
    bot.remember(view_after(13))
    for _ in range(botfile.MOST_BREAKDOWNS):
        monkeypatch.setattr(botfile, "SECONDS_TO_THINK", PATIENCE)
        assert bot.mix(view_after(0)) == {2: 1}
        monkeypatch.setattr(botfile, "SECONDS_TO_THINK", 0.01)  # it would never answer
        assert bot.mix(view_after(12)) == {13: 1}
    assert len(bot.mix(view_after(0))) == 13
    assert ["round 13: it stalled" in str(fault) for fault in faults] == [True] * 3
    assert "from now on" in str(faults[-1])


def test_a_fault_in_remember_costs_no_bid(write):
    faults = []
    bot = FileBot(write(COUNTS_ITS_MEMORIES.replace("self.seen += 1", "[][0]")), faults.append)
    bot.remember(view_after(13))
    assert [bot.mix(view_after(0)) for _ in range(2)] == [{1: 1}] * 2
    (fault,) = faults
    assert "in remember, IndexError at line 6" in str(fault)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\ndef (:\n", "SyntaxError at line 2"),
        ("class Robot: pass\n", "no class called Bot"),
        ("class Bot: pass\n", "no method mix"),
    ],
)
def test_a_file_without_a_bot_is_refused(source, cause, write):
    with pytest.raises(BotError, match=rf"mybot\.py: .*{cause}"):
        FileBot(write(source), print).load()


def test_a_missing_file_is_refused_before_the_game_opens(tmp_path, capfd):
    assert cli.main(["--bot", str(tmp_path / "no.py"), "--data-dir", str(tmp_path)]) == 1
    assert "no.py: there is no such file" in capfd.readouterr().err


def test_the_arena_counts_faults_and_lets_a_bot_remember_one_series(write, capfd):
    path = write(
        "class Bot:\n    seen = 0\n    def remember(self, view):\n        self.seen += 1\n"
        "    def mix(self, view):\n        assert view.history or self.seen != 2\n"
        "        return {view.hand[0]: 1}\n"
    )
    result, errors = arena(capfd, path, "match", "--games", 7, "--series", 3, "--cards", 3)
    assert result["faults"] == 2
    assert re.findall(r"game (\d): mybot.py, round 1: AssertionError", errors) == ["3", "6"]


def test_the_game_plays_on_past_a_fault_and_a_rematch_remembers(start, write, monkeypatch, misfits):
    monkeypatch.setattr(own_bot, "_InThreads", InlineThinker)
    bot = FileBot(write(COUNTS_ITS_MEMORIES), print)
    player = start(bot=bot, speed="instant", frame_rate=10)
    for _ in range(3):
        player.await_bidding()
        player.play_round(highest)
    assert player.app.notices.showing.startswith("mybot.py, round 3: KeyError at line 11")
    assert [played.bids[1] for played in player.match.history[:2]] == [1, 2]
    player.play_match(highest)
    assert not player.game.store.waiting.games
    player.choose("rematch")
    player.await_bidding()
    player.play_round(highest)
    assert player.match.history[0].bids[1] == 2
    assert misfits() == []


def test_the_game_answers_while_a_bot_stalls(start, write):
    source = "import time\nclass Bot:\n    def mix(self, view):\n        time.sleep(9999)\n"
    bot = FileBot(write(source), print)
    bot.load()
    player = start(bot=bot, speed="instant", frame_rate=10)
    try:
        player.wait(1)
        player.press(Action.PAUSE)
        assert not isinstance(player.scene, MatchScene)
        assert player.match.history == ()
    finally:
        bot.close()
