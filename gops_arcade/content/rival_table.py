"""Reading one [[opponent]] section of a level file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gops_arcade.ai import MIND_FIELDS, MINDS, Mind, MindError
from gops_arcade.content import assets
from gops_arcade.content.habit_names import LONGEST_HABIT_NAME, habit_name
from gops_arcade.content.lines import default_lines, read_lines
from gops_arcade.content.media import check_picture
from gops_arcade.content.own_files import read_asset
from gops_arcade.content.rival import Rival
from gops_arcade.content.section import Section, plain_value
from gops_arcade.content.tells import MEANINGS, SIGNS, USUAL_FIDGETING, Cue, Tell

OPPONENT_KEYS = ("name", "portrait", "voice", "mind", *MIND_FIELDS, "habit_name", "tell", "lines")
TELL_KEYS = (*SIGNS, "fidgets", "fidgeting")
LONGEST_NAME = 24

_STRANGER = "stranger"
_MOST_TELLS = 5


def read_rival(table: Section, cards: int = 13) -> Rival:
    face = read_asset(table, "portrait", assets.portraits(), _STRANGER, check_picture)
    portrait = Path(face) if Path(face).is_absolute() else assets.portrait_file(face)
    own_voice = portrait.stem if portrait.stem in assets.voices() else _STRANGER
    mind, tell = _read_mind(table), _read_tells(table)
    if max(mind.script, default=0) > cards:
        table.refuse(
            table.error("script", f"has a {max(mind.script)}, but the cards end at {cards}"), None
        )
    return Rival(
        name=table.text("name", LONGEST_NAME, _STRANGER.title()),
        portrait=portrait,
        voice=table.choice("voice", assets.voices(), own_voice),
        mind=mind,
        lines=read_lines(table.table("lines")) if "lines" in table else default_lines(),
        tell=tell,
        habit_name=table.text("habit_name", LONGEST_HABIT_NAME, habit_name(mind, cards, tell)),
    )


def _read_mind(table: Section) -> Mind:
    """A named mind, with any of its settings changed."""
    named = MINDS[table.choice("mind", MINDS)] if "mind" in table else Mind()
    settings: dict[str, Any] = {}
    for key, field in MIND_FIELDS.items():
        if key not in table:
            continue
        value = table.choice(key, field.choices) if field.choices else plain_value(table[key])
        if field.accepts(value):
            settings[key] = value
        else:
            table.refuse(table.wrong(key, field.allowed), None)
    try:
        return replace(named, **settings)
    except MindError as error:
        return table.refuse(table.wrong(error.field, error.allowed), named)


def _read_tells(opponent: Section) -> Tell | None:
    """One [[opponent.tell]] for each match of the series, or one for them all."""
    tables = opponent.tables("tell")
    if len(tables) > _MOST_TELLS:
        problem = f"a series has room for {_MOST_TELLS} tells, not {len(tables)}"
        return opponent.refuse(opponent.error("tell", problem), None)
    tell = None
    for table in reversed(tables):
        table.allow(TELL_KEYS)
        cues = tuple(Cue(sign, table.choice(sign, MEANINGS)) for sign in table if sign in SIGNS)
        fidgets = table.choices("fidgets", SIGNS)
        for sign in fidgets:
            if sign in table:
                table.refuse(table.error("fidgets", f"{sign} already has a meaning"), None)
        tell = Tell(cues, fidgets, table.share("fidgeting", USUAL_FIDGETING), tell)
    return tell
