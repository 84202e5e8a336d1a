"""Packages whose names are imported when they are first used, and not all at once."""

import ast
import importlib
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any


@cache
def homes(package: str) -> dict[str, str]:
    """The module of each name that the package's `__init__` imports for the type checker."""
    tree = ast.parse(Path(sys.modules[package].__file__ or "").read_bytes())
    blocks = (node.body for node in tree.body if isinstance(node, ast.If))
    imports = (node for block in blocks for node in block if isinstance(node, ast.ImportFrom))
    return {alias.name: node.module or "" for node in imports for alias in node.names}


def exports(package: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """Its `__getattr__` and `__dir__`. A module of the package is found too, as if imported."""

    def find(name: str) -> Any:
        if name in homes(package):
            value = getattr(importlib.import_module(homes(package)[name]), name)
            setattr(sys.modules[package], name, value)
            return value
        if name.isidentifier() and find_spec(f"{package}.{name}"):
            return importlib.import_module(f"{package}.{name}")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    def names() -> list[str]:
        return sorted({*vars(sys.modules[package]), *homes(package)})

    return find, names
