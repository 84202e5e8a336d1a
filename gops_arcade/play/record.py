"""The record of a match: all that is needed to show it again, whatever has changed since."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from gops_arcade.formats import Json, expect, expect_all
from gops_arcade.play.bids import Rounds
from gops_arcade.play.codec import decode_match, decode_rounds, decode_rules, encode_match
from gops_arcade.rules import Match, Rules

VERSION = 1


class RecordError(ValueError):
    """A file that is not a match's record. The message names it, and says why."""


class Sitter(NamedTuple):
    name: str
    portrait: str = ""  # a shipped portrait's name, or a path
    is_person: bool = True
    key: str = ""  # who this is to the mode that was played


class Label(NamedTuple):
    """Where and when a match was played."""

    mode: str = ""
    caption: str = ""
    backdrop: str = ""
    played_at: str = ""  # local time, as 2026-01-31T20:15:00
    number: int = 0  # in its series, from 0


@dataclass(frozen=True)
class MatchRecord:
    match: Match  # as far as it got
    sitters: tuple[Sitter, ...]
    bids: Rounds
    label: Label = Label()  # noqa: RUF009 (a tuple cannot change)
    starred: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sitter.name for sitter in self.sitters)

    @property
    def mode(self) -> str:
        return self.label.mode


class Summary(NamedTuple):
    """What a list shows of a record, which is read without playing its bids again."""

    rules: Rules
    sitters: tuple[Sitter, ...]
    scores: tuple[int, ...]
    is_over: bool
    label: Label
    starred: bool

    @classmethod
    def of(cls, record: MatchRecord) -> "Summary":
        match = record.match
        return cls(
            match.rules, record.sitters, match.scores, match.is_over, record.label, record.starred
        )


def encode_record(record: MatchRecord) -> bytes:
    data = {
        "version": VERSION,
        **record.label._asdict(),
        "starred": record.starred,
        "seats": [sitter._asdict() for sitter in record.sitters],
        "scores": record.match.scores,
        **encode_match(record.match, record.bids),
    }
    return json.dumps(data).encode()


def load_match(path: str | PathLike[str]) -> MatchRecord:
    """Raises `RecordError` for a file that is missing, damaged or from a newer version."""
    with _reading(Path(path)) as data:
        summary, match = _summary(data), decode_match(data)
        if match.scores != summary.scores:
            raise ValueError("its scores do not follow from its bids")
        rounds = decode_rounds(data)
        for index, bids in enumerate(rounds):
            for seat, bid in enumerate(bids):
                held = {*match.hands[seat], *(later[seat].card for later in rounds[index:])}
                if bid.thought and not (
                    any(bid.thought.mix.values()) and bid.thought.mix.keys() <= held
                ):
                    raise ValueError(f"a mix in round {index + 1} is not of the cards in hand")
        return MatchRecord(match, summary.sitters, rounds, summary.label, summary.starred)


def load_summary(path: Path) -> Summary:
    with _reading(path) as data:
        return _summary(data)


def _summary(data: Json) -> Summary:
    rules = decode_rules(data["rules"])
    sitters = tuple(Sitter(*_fields(seat, Sitter(""))) for seat in expect_all(data["seats"], dict))
    scores = expect_all(data["scores"], int)
    if not len(sitters) == len(scores) == rules.players:
        raise ValueError(f"it does not have {rules.players} seats")
    is_over = len(expect(data["rounds"], list)) == rules.cards
    label = Label(*_fields(data, Label()))
    return Summary(rules, sitters, scores, is_over, label, expect(data["starred"], bool))


def _fields(data: Json, like: Sitter | Label) -> list[Any]:
    return [expect(data[name], type(value)) for name, value in like._asdict().items()]


@contextmanager
def _reading(path: Path) -> Iterator[Json]:
    """Whatever goes wrong with the file's content is told under its name."""
    try:
        data = expect(json.loads(path.read_bytes()), dict)
        version = expect(data["version"], int)
        if version > VERSION:
            raise RecordError(f"{path.name} is from a newer version of the game")
        if version < 1:
            raise ValueError(f"there is no version {version}")
        yield data
    except RecordError:
        raise
    except OSError as error:
        raise RecordError(f"{path.name} cannot be read: {error.strerror}") from error
    except KeyError as error:
        raise RecordError(f"{path.name} is damaged: it has no {error}") from error
    except (ValueError, OverflowError, RecursionError) as error:
        raise RecordError(f"{path.name} is damaged: {error}") from error
