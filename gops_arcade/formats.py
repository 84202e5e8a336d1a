"""What every versioned JSON file is made with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(frozen=True)
class Format(Generic[T]):
    """`decode` gets a file of `version` or older, and raises ValueError if it is damaged."""

    version: int
    encode: Callable[[T], Json]
    decode: Callable[[Json], T]
    tallies: tuple[str, ...] = ()  # keys of counts, which add up when two copies' saves are joined


def expect(value: object, kind: type[T]) -> T:
    """The value, if it is exactly of that kind; True is no number here."""
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {value!r:.40}")
    return value


def expect_all(values: object, kind: type[T]) -> tuple[T, ...]:
    """The items of a list, each of exactly that kind."""
    return tuple(expect(value, kind) for value in expect(values, list))
