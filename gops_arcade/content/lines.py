"""A rival's lines: reading them, and filling in their placeholders."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from gops_arcade.content.events import EVENTS
from gops_arcade.content.section import Section, folded, shown
from gops_arcade.content.source import read_toml

Lines = Mapping[str, tuple[str, ...]]  # by event

LONGEST_LINE = 120

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def read_lines(table: Section) -> Lines:
    table.allow(EVENTS)
    lines = {event: table.texts(event, LONGEST_LINE) for event in table}
    for event, choices in lines.items():
        for line in choices:
            if "{" in line or "}" in line:
                _check_placeholders(table, event, line)
    return lines


@cache
def default_lines() -> Lines:
    path = Path(__file__).with_name("default_lines.toml")
    return read_lines(Section(path, "", read_toml(path)))


def filled(line: str, facts: Mapping[str, str]) -> str | None:
    """The line as it is spoken, or None if it needs a fact that is hidden."""
    if any(folded(name) not in facts for name in _PLACEHOLDER.findall(line)):
        return None
    return _PLACEHOLDER.sub(lambda found: facts[folded(found[1])], line)


def _check_placeholders(table: Section, event: str, line: str) -> None:
    if filled(line, dict.fromkeys(EVENTS[event], "")) is None:
        problem = "an unknown placeholder"
    elif {"{", "}"} & set(_PLACEHOLDER.sub("", line)):
        problem = "a stray brace"
    else:
        return
    allowed = ", ".join(f"{{{name}}}" for name in EVENTS[event]) or "none"
    table.refuse(table.error(event, f"{shown(line)} has {problem}; allowed here: {allowed}"), None)
