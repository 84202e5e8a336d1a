"""Reading a level file. docs/levels.md is the reference for its keys."""

import os
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from gops_arcade.campaign.hint_steps import read_hint_step
from gops_arcade.campaign.level import Level
from gops_arcade.campaign.setup_table import SETUP_KEYS, check_script, read_setup
from gops_arcade.content import assets
from gops_arcade.content.goals import GOAL_KINDS, Goal, default_goals, highest_target
from gops_arcade.content.media import check_music, check_picture
from gops_arcade.content.own_files import read_asset
from gops_arcade.content.rival_table import LONGEST_NAME, OPPONENT_KEYS, read_rival
from gops_arcade.content.section import Section, every_mistake
from gops_arcade.paths import levels_dir
from gops_arcade.play.series import Setup
from gops_arcade.rules import DECK_SIZES, TIE_RULES, Rules

CUSTOM_PREFIX = "custom/"
LONGEST_BLURB = 80
LONGEST_HINT = 200
MOST_HINTS = 3

_LONGEST_ID = 64
_FLOORS = range(1, 100)
_SERIES_LENGTHS = range(1, 6, 2)
_DEFAULT_BLURB = "{} is shuffling the diamonds."
_DEFAULT_HINT = "Watch what is bid for each prize. Win by a little, and lose by a lot."

TOP_KEYS = (
    "id",
    "name",
    "blurb",
    "floor",
    "wing",
    "backdrop",
    "music",
    "series",
    "boss",
    "entrance",
    "hint",
    "hints",
)
SECTIONS = ("rules", "setup", "goals", "opponent", "hint_step")
RULES_KEYS = tuple(option.name for option in fields(Rules))
_HOME_OF_KEY = {
    **dict.fromkeys(OPPONENT_KEYS, "under [[opponent]]"),
    **dict.fromkeys(GOAL_KINDS, "under [goals]"),
    **dict.fromkeys(RULES_KEYS, "under [rules]"),
    **dict.fromkeys(SETUP_KEYS, "under [setup]"),
    **dict.fromkeys(TOP_KEYS, "at the top of the file, before any [section]"),
    "lines": "under its opponent, as [opponent.lines]",
    "tell": "under its opponent, as [opponent.tell]",
}


class Home(NamedTuple):
    """What a level takes from the pack or folder that holds it."""

    root: Path  # its pictures and music must be inside this folder
    id_prefix: str = CUSTOM_PREFIX
    wing: str = "The Annex"
    backdrop: str = "lobby"
    music: str = "lobby"


def load_level(path: str | os.PathLike[str]) -> Level:
    """The level in a TOML file, or a LevelError that names the file, the key and the cause."""
    path = Path(path)
    return read_level(path, Home(path.parent, shipped_prefix(path.parent, CUSTOM_PREFIX)))


def shipped_prefix(folder: Path, otherwise: str) -> str:
    """What the ids of a shipped folder's levels start with."""
    folder, shipped = Path(os.path.realpath(folder)), levels_dir().resolve()
    if folder == shipped:
        return ""
    return f"{folder.name}/" if folder.parent == shipped else otherwise


def read_level(path: Path, home: Home, usual_id: str = "") -> Level:
    with every_mistake(path, home.root) as table:
        table.allow((*TOP_KEYS, *SECTIONS), _HOME_OF_KEY)
        opponents = _opponents(table)
        rules = _read_rules(table.table("rules"), len(opponents))
        rivals = tuple(read_rival(opponent, rules.cards) for opponent in opponents)
        setup = read_setup(table.table("setup"), rules, _HOME_OF_KEY)
        for seat, (opponent, rival) in enumerate(zip(opponents, rivals, strict=True), 1):
            check_script(opponent, rival.mind.script, [bids[seat] for bids in setup.opening])
        *nudges, hint = _read_hints(table)
        dealer = rivals[0].name if "name" in opponents[0] else "A stranger"
        blurb = table.text("blurb", LONGEST_BLURB, _DEFAULT_BLURB.format(dealer))
        boss = table.flag("boss", "entrance" in table)
        return Level(
            id=home.id_prefix + table.text("id", _LONGEST_ID, usual_id or path.stem),
            name=table.text("name", LONGEST_NAME, rivals[0].name),
            blurb=blurb,
            floor=table.number("floor", _FLOORS) if "floor" in table else None,
            wing=table.text("wing", LONGEST_NAME, home.wing),
            backdrop=read_asset(
                table, "backdrop", assets.backdrops(), home.backdrop, check_picture
            ),
            music=read_asset(table, "music", assets.tracks(), home.music, check_music),
            rules=rules,
            series=table.number("series", _SERIES_LENGTHS, 1),
            rivals=rivals,
            goals=_read_goals(table.table("goals"), rules, setup),
            hint=hint,
            hint_steps=tuple(read_hint_step(step, rules) for step in table.tables("hint_step")),
            path=path,
            nudges=tuple(nudges),
            setup=setup,
            boss=boss,
            entrance=table.text("entrance", LONGEST_BLURB, blurb if boss else ""),
        )


def _opponents(level: Section) -> list[Section]:
    count = len(level.several("opponent"))
    if count not in (1, 2):
        problem = f"a level needs 1 or 2 [[opponent]] sections, not {count}"
        level.refuse(level.error("opponent", problem), None)
    opponents = level.tables("opponent")[:2] or [Section(level.path, "opponent", {})]
    for opponent in opponents:
        opponent.allow(OPPONENT_KEYS, _HOME_OF_KEY)
    return opponents


def _read_hints(level: Section) -> tuple[str, ...]:
    hints = level.texts("hints", LONGEST_HINT) + level.texts("hint", LONGEST_HINT)
    if len(hints) > MOST_HINTS:
        problem = f"a level has {MOST_HINTS} hints at most, not {len(hints)}"
        level.refuse(level.error("hints", problem), None)
    return hints or (_DEFAULT_HINT,)


def _read_rules(table: Section, rival_count: int) -> Rules:
    table.allow(RULES_KEYS, _HOME_OF_KEY)
    usual = Rules()
    players = rival_count + 1
    if table.number("players", range(2, 4), players) != players:
        wanted = f"{players}: you, and one for each [[opponent]] section"
        table.refuse(table.wrong("players", wanted), None)
    hidden = table.flag("hidden_prizes", usual.hidden_prizes)
    shows_next = table.flag("shows_next", usual.shows_next)
    if hidden and shows_next:
        shows_next = table.refuse(table.wrong("shows_next", "false with hidden prizes"), False)
    return Rules(
        cards=table.number("cards", DECK_SIZES, usual.cards),
        players=players,
        ties=table.choice("ties", TIE_RULES, usual.ties),
        hidden_prizes=hidden,
        shows_next=shows_next,
    )


def _read_goals(table: Section, rules: Rules, setup: Setup) -> tuple[Goal, Goal]:
    table.allow(GOAL_KINDS, _HOME_OF_KEY)
    goals: list[Goal] = []
    for kind in table:
        highest = highest_target(kind, rules, setup.head_start)
        if len(goals) == 2:
            table.refuse(table.error(kind, "is a third goal, and a level has two at most"), None)
        elif highest < 1:
            cause = "this head start" if setup.head_start else f"{rules.players} players"
            table.refuse(table.error(kind, f"cannot be earned with {cause}"), None)
        else:
            goals.append(Goal(kind, table.number(kind, range(1, highest + 1))))
    defaults = default_goals(rules, is_puzzle=bool(setup.prizes or setup.opening))
    goals += [goal for goal in defaults if goal.kind not in table]
    first, second, *_ = *goals, *defaults
    return first, second
