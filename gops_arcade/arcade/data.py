"""Arcade's data files, and drawing from them by seed."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from gops_arcade.content.section import Section
from gops_arcade.content.source import read_toml
from gops_arcade.paths import assets_dir

Item = TypeVar("Item")


def data_file(name: str) -> Path:
    return assets_dir() / "arcade" / f"{name}.toml"


def read_data(path: Path) -> Section:
    return Section(path, "", read_toml(path))


# A code must give the same run in every Python, which promises that of `random()` alone.


def pick(chance: random.Random, items: Sequence[Item]) -> Item:
    return items[int(chance.random() * len(items))]


def shuffled(chance: random.Random, items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda _: chance.random())
