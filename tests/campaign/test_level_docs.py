import re
from pathlib import Path

import pytest

from gops_arcade.ai import HABITS, MINDS
from gops_arcade.campaign import (
    Goal,
    LevelError,
    load_after_hours,
    load_campaign,
    load_level,
    load_pack,
)
from gops_arcade.campaign.hint_steps import STARTING_POINTS, STEP_KEYS
from gops_arcade.campaign.level_file import RULES_KEYS, TOP_KEYS
from gops_arcade.campaign.manifest import PACK_KEYS
from gops_arcade.campaign.setup_table import SETUP_KEYS
from gops_arcade.content import assets
from gops_arcade.content.events import EVENTS
from gops_arcade.content.goals import GOAL_KINDS
from gops_arcade.content.rival_table import OPPONENT_KEYS, TELL_KEYS
from gops_arcade.content.tells import MEANINGS
from gops_arcade.tools.ladder.measure import Trial, run_trial

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = (DOCS / "levels.md").read_text(encoding="utf-8")
SHORTEST, WORKED, PUZZLE, TELL = re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL)


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(text):
        Path("my-level.toml").write_text(text, encoding="utf-8")
        return load_level("my-level.toml")

    monkeypatch.chdir(tmp_path)
    return load


def test_the_shortest_example_loads(load):
    assert load(SHORTEST).name == "Mabel"


def test_the_worked_examples_hint_wins_and_earns_every_star(load):
    score, stars = run_trial(Trial(load(WORKED), None, 30, 0))
    assert score.mean > 80 and all(stars)


def test_the_puzzle_can_be_won_by_its_hint_and_the_tell_changes(load):
    assert run_trial(Trial(load(PUZZLE), None, 2, 0)).score.mean == 100
    assert len(load(TELL).rivals[0].tell.by_match) == 2


def test_the_pack_page_names_every_key_and_its_example_loads(tmp_path):
    page = (DOCS / "packs.md").read_text(encoding="utf-8")
    assert [key for key in PACK_KEYS if f"`{key}`" not in page and f"`[[{key}]]`" not in page] == []
    (tmp_path / "pack.toml").write_text(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0])
    for name in ("deckhand", "cook", "captain"):
        (tmp_path / f"{name}.toml").write_text("wing = 'Below Decks'\n[opponent]")
    (tmp_path / "sea.png").write_bytes(assets.backdrop_file("vault").read_bytes())
    assert [level.path.stem for level in load_pack(tmp_path).levels] == [
        "deckhand",
        "cook",
        "captain",
    ]


def test_the_example_message_is_the_real_one(load):
    with pytest.raises(LevelError) as caught:
        load(SHORTEST.replace("cards", "crads"))
    assert str(caught.value) in REFERENCE


def test_the_reference_names_every_key_and_choice():
    names = {*TOP_KEYS, *RULES_KEYS, *OPPONENT_KEYS, *EVENTS, *HABITS, *MINDS} - {"lines", "tell"}
    names |= {*SETUP_KEYS, *STEP_KEYS, *STARTING_POINTS, *TELL_KEYS, *MEANINGS}
    names |= {*assets.portraits(), *assets.backdrops(), *assets.tracks()}
    assert [name for name in sorted(names) if f"`{name}`" not in REFERENCE] == []


def test_the_reference_shows_every_goal_with_its_label():
    rows = re.findall(r"^\| `(\w+) = (\d+)` \|.*\| (.*) \|$", REFERENCE, re.MULTILINE)
    assert [kind for kind, *_ in rows] == list(GOAL_KINDS)
    assert all(Goal(kind, int(target)).label == label for kind, target, label in rows)


def test_the_ladder_in_the_docs_has_every_floor_and_star():
    page = (DOCS / "campaign.md").read_text(encoding="utf-8")
    for level in (*load_campaign(), *load_after_hours().levels):
        rows = re.findall(rf"^\| {level.floor} \| {re.escape(level.name)} \|.*", page, re.M)
        assert any(all(goal.label in row for goal in level.goals) for row in rows), level.id
