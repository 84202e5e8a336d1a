"""`review FILE`: each round's chances, from a saved match or a typed table."""

import argparse
import codecs
import json
import re
import sys
from dataclasses import asdict, replace
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from gops_arcade.play import load_match
from gops_arcade.rules import TIE_RULES, Rules
from gops_arcade.study.cells import decoded
from gops_arcade.study.report import as_json, as_text
from gops_arcade.study.table import TypedGame, write_table
from gops_arcade.study.table_rules import read_typed_game, smaller_deck

_MOST_BYTES = 1024 * 1024
_RULE_FLAGS = ("cards", "players", "ties", "hidden_prizes")
_STATED_RULES = re.compile(r""""?(?<!')\brules: *(--[-\w=, ]*)"?""", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a saved match, or rows of: prize, bid, bid"
    )
    parser.add_argument(
        "--seat", type=int, default=1, metavar="N", help="whose lessons; default: 1"
    )
    _add_rule_flags(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the review as JSON")
    output.add_argument("--csv", action="store_true", help="print the match as a table")
    output.add_argument("--screen", action="store_true", help="open the review in the game")
    # The game's own options, so that they may follow --screen too.
    parser.add_argument("--data-dir", type=Path, default=argparse.SUPPRESS, help=argparse.SUPPRESS)
    parser.add_argument(
        "--mute", action="store_true", default=argparse.SUPPRESS, help=argparse.SUPPRESS
    )


def _add_rule_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("the rules of a table (a saved match knows its own)")
    rules.add_argument(
        "--cards", type=int, metavar="N", help="3 to 13; default: 13, or those of a whole game"
    )
    rules.add_argument("--players", type=int, metavar="N", help="2 or 3; default: as in the table")
    rules.add_argument("--ties", choices=TIE_RULES, help="default: forfeit")
    rules.add_argument(
        "--hidden-prizes", action="store_const", const=True, help="the prizes lay face down"
    )
    rules.add_argument("--head-start", type=_points, metavar="A,B", help="points at the start")


def run(args: argparse.Namespace) -> int:
    game = read(args)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name is not worth failing for
    if args.csv:
        _print_table(game)
    elif args.json:
        print(json.dumps(as_json(game)))
    else:
        print(as_text(game))
    return 0


def read(args: argparse.Namespace) -> TypedGame:
    """The command line hands this to the game for --screen."""
    game = _game_in_file(args)
    players = game.record.match.rules.players
    if not 1 <= args.seat <= players:
        raise ValueError(f"--seat must be from 1 to {players}, not {args.seat}")
    for note in game.notes:
        print(f"note: {note}", file=sys.stderr)
    return game._replace(seat=args.seat - 1)


def _points(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\d{1,4}(, ?\d{1,4})+", text):
        raise argparse.ArgumentTypeError(f"give each player's points, as in 0,10, not {text!r}")
    return tuple(map(int, text.split(",")))


def _game_in_file(args: argparse.Namespace) -> TypedGame:
    path: Path = args.file
    flags = _given(args)
    Rules(**flags)  # a bad flag is no fault of the file's
    text = _text_of(path)
    if text.lstrip().startswith("{") or path.suffix.lower() == ".json":
        record = load_match(path)
        match = record.match
        if replace(match.rules, **flags) != match.rules or args.head_start not in (
            None,
            match.head_start,
        ):
            raise ValueError(f"{path.name} was played under other rules: leave the rule flags out")
        return TypedGame(record)
    try:
        stated = _stated_rules(text)
        head_start = args.head_start or stated.head_start
        table = _STATED_RULES.sub("", text)
        game = read_typed_game(table, _given(stated) | flags, head_start)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None
    if "rules:" in table.lower():
        note = "rules in words are passed over; write them as flags, as in Rules: --ties carry"
        return game._replace(notes=(*game.notes, note))
    return game


def _given(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in _RULE_FLAGS if getattr(args, name) is not None}


def _stated_rules(text: str) -> argparse.Namespace:
    """A table may carry its own flags, as "Rules: --ties carry"."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    _add_rule_flags(parser)
    words = " ".join(_STATED_RULES.findall(text)).lower().split()
    try:
        stated, unknown = parser.parse_known_args([w.strip(",") for w in words if w.strip(",")])
    except argparse.ArgumentError as error:
        raise ValueError(f"in its rules, {error}") from None
    if unknown:
        raise ValueError(f"in its rules, {unknown[0]} is not a rule flag")
    return stated


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}") from None
    text = decoded(data)
    if "\0" in text:
        raise ValueError(f"{path.name} is not plain text; from a spreadsheet, save it as CSV")
    if len(data) > _MOST_BYTES:
        raise ValueError(f"{path.name} is far too large to be one game")
    return text


def _print_table(game: TypedGame) -> None:
    match = game.record.match
    if match.rules.hidden_prizes and not match.is_over and game.record.mode:
        raise ValueError("this match is unfinished, and its prizes are still face down")
    flags = " ".join(_flags_for(game))
    table = write_table(game.record, game.asks, flags and f"Rules: {flags}")
    sys.stdout.flush()
    # Without the mark, Excel reads accented names in another encoding.
    sys.stdout.buffer.write((b"" if table.isascii() else codecs.BOM_UTF8) + table.encode())
    if match.open_ended or match.rules.shows_next:
        print("note: a table holds the bids alone, and no charms", file=sys.stderr)


def _flags_for(game: TypedGame) -> list[str]:
    match = game.record.match
    usual, rules = asdict(Rules()), asdict(match.rules)
    flags = [
        f"--{name.replace('_', '-')} {rules[name]}".removesuffix(" True")
        for name in _RULE_FLAGS
        if rules[name] != usual[name] or (name == "cards" and smaller_deck(game))
    ]
    start = ",".join(map(str, match.head_start))
    return [*flags, f"--head-start {start}"] if any(match.head_start) else flags
