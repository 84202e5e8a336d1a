"""Reading a level file. docs/levels.md is the reference for its keys."""

import os
from dataclasses import fields
from pathlib import Path

from gops_arcade.campaign.hint_steps import read_hint_step
from gops_arcade.campaign.level import Level, Rival
from gops_arcade.content import assets
from gops_arcade.content.goals import GOAL_KINDS, Goal, default_goals
from gops_arcade.content.rival_table import LONGEST_NAME, OPPONENT_KEYS, read_rival
from gops_arcade.content.section import Section
from gops_arcade.content.source import read_toml
from gops_arcade.paths import levels_dir
from gops_arcade.rules import DECK_SIZES, TIE_RULES, Rules

CUSTOM_PREFIX = "custom/"
LONGEST_BLURB = 80
LONGEST_HINT = 200

_LONGEST_ID = 64
_FLOORS = range(1, 100)
_SERIES_LENGTHS = range(1, 6, 2)
_DEFAULT_BLURB = "A stranger is shuffling the diamonds."
_DEFAULT_HINT = "Watch what is bid for each prize. Win by a little, and lose by a lot."

TOP_KEYS = ("id", "name", "blurb", "floor", "wing", "backdrop", "music", "series", "hint")
SECTIONS = ("rules", "goals", "opponent", "hint_step")
RULES_KEYS = tuple(option.name for option in fields(Rules))
_HOME_OF_KEY = {
    **dict.fromkeys(OPPONENT_KEYS, "under [[opponent]]"),
    **dict.fromkeys(GOAL_KINDS, "under [goals]"),
    **dict.fromkeys(RULES_KEYS, "under [rules]"),
    **dict.fromkeys(TOP_KEYS, "at the top of the file, before any [section]"),
    "lines": "under its opponent, as [opponent.lines]",
}


def load_level(path: str | os.PathLike[str]) -> Level:
    """The level in a TOML file, or a LevelError that names the file, the key and the cause."""
    path = Path(path)
    table = Section(path, "", read_toml(path))
    table.allow((*TOP_KEYS, *SECTIONS), _HOME_OF_KEY)
    rivals = _read_rivals(table)
    rules = _read_rules(table.table("rules"), len(rivals))
    is_shipped = path.parent == levels_dir() or path.parent.resolve() == levels_dir().resolve()
    return Level(
        id=("" if is_shipped else CUSTOM_PREFIX) + table.text("id", _LONGEST_ID, path.stem),
        name=table.text("name", LONGEST_NAME, rivals[0].name),
        blurb=table.text("blurb", LONGEST_BLURB, _DEFAULT_BLURB),
        floor=table.number("floor", _FLOORS) if "floor" in table else None,
        wing=table.text("wing", LONGEST_NAME, "The Annex"),
        backdrop=table.choice("backdrop", assets.backdrops(), "lobby"),
        music=table.choice("music", assets.tracks(), "lobby"),
        rules=rules,
        series=table.number("series", _SERIES_LENGTHS, 1),
        rivals=rivals,
        goals=_read_goals(table.table("goals"), rules),
        hint=table.text("hint", LONGEST_HINT, _DEFAULT_HINT),
        hint_steps=tuple(read_hint_step(step, rules) for step in table.tables("hint_step")),
        path=path,
    )


def _read_rivals(level: Section) -> tuple[Rival, ...]:
    count = len(level.several("opponent"))
    if count not in (1, 2):
        raise level.error("opponent", f"a level needs 1 or 2 [[opponent]] sections, not {count}")
    opponents = level.tables("opponent")
    for opponent in opponents:
        opponent.allow(OPPONENT_KEYS, _HOME_OF_KEY)
    return tuple(map(read_rival, opponents))


def _read_rules(table: Section, rival_count: int) -> Rules:
    table.allow(RULES_KEYS, _HOME_OF_KEY)
    usual = Rules()
    players = rival_count + 1
    if table.number("players", range(2, 4), players) != players:
        raise table.wrong("players", f"{players}: you, and one for each [[opponent]] section")
    return Rules(
        cards=table.number("cards", DECK_SIZES, usual.cards),
        players=players,
        ties=table.choice("ties", TIE_RULES, usual.ties),
        hidden_prizes=table.flag("hidden_prizes", usual.hidden_prizes),
    )


def _read_goals(table: Section, rules: Rules) -> tuple[Goal, Goal]:
    table.allow(GOAL_KINDS, _HOME_OF_KEY)
    goals: list[Goal] = []
    for kind in table:
        if len(goals) == 2:
            raise table.error(kind, "is a third goal, and a level has two at most")
        ceiling = GOAL_KINDS[kind].ceiling(rules)
        if not ceiling:
            raise table.error(kind, f"cannot be earned with {rules.players} players")
        goals.append(Goal(kind, table.number(kind, range(1, ceiling + 1))))
    goals += [goal for goal in default_goals(rules) if goal.kind not in table]
    return goals[0], goals[1]
