"""Matches and series as JSON. Decoding plays the bids again, so it accepts only a legal game."""

from dataclasses import asdict, replace
from math import isfinite

from gops_arcade.formats import Json, expect, expect_all
from gops_arcade.play.bids import Bid, Mix, Rounds, Thought
from gops_arcade.play.series import LENGTHS, Series, Setup
from gops_arcade.rules import Bonus, Match, Rules


def encode_match(match: Match, rounds: Rounds = ()) -> Json:
    """`rounds` adds what is known of how each bid was made."""
    rows: list[Json] = []
    for index, (played, report) in enumerate(zip(match.history, match.reports, strict=True)):
        row: Json = {"bids": list(played.bids)}
        if report.bonuses:
            row["bonuses"] = [list(bonus) for bonus in report.bonuses]
        rows.append(row | (_encode_bids(rounds[index]) if index < len(rounds) else {}))
    return {
        "rules": asdict(match.rules),
        "seed": match.seed,
        "prizes": list(match.prizes),
        "head_start": list(match.head_start),
        "open_ended": match.open_ended,
        "rounds": rows,
    }


def decode_match(data: Json) -> Match:
    match = Match.deal(
        decode_rules(data["rules"]),
        expect(data["seed"], int),
        expect(data["prizes"], list),
        expect(data["head_start"], list),
        expect(data["open_ended"], bool),
    )
    for row in expect_all(data["rounds"], dict):
        match = match.play(expect(row["bids"], list))
        match = match.award(map(_decode_bonus, expect(row.get("bonuses", []), list)))
    return match


def decode_rounds(data: Json) -> Rounds:
    """Of a match that `decode_match` has accepted."""
    return tuple(map(_decode_bids, data["rounds"]))


def decode_rules(data: object) -> Rules:
    options = expect(data, dict)
    required = (options[name] for name in ("cards", "players", "ties", "hidden_prizes"))
    return replace(Rules(*required), shows_next=options.get("shows_next", False))


def encode_series(series: Series) -> Json:
    """Only the last match keeps its thoughts: the earlier ones have their own records."""
    *earlier, last = series.bids
    lean = [tuple(tuple(b._replace(thought=None) for b in bids) for bids in m) for m in earlier]
    setup = series.setup
    return {
        "key": series.key,
        "length": series.length,
        "seed": series.seed,
        "setup": {
            "prizes": setup.prizes and list(setup.prizes),
            "head_start": setup.head_start and list(setup.head_start),
            "opening": [list(bids) for bids in setup.opening],
            "open_ended": setup.open_ended,
        },
        "matches": list(map(encode_match, series.matches, [*lean, last])),
    }


def decode_series(data: object) -> Series:
    data = expect(data, dict)
    rows = expect_all(data["matches"], dict)
    matches = tuple(map(decode_match, rows))
    length = expect(data["length"], int)
    if not matches or length not in LENGTHS or not all(match.is_over for match in matches[:-1]):
        raise ValueError("these matches make no series")
    rules, key = matches[0].rules, expect(data["key"], str)
    if any(match.rules != rules for match in matches) or key.strip("0123456789abcdef-"):
        raise ValueError("these matches make no series")
    setup = _decode_setup(expect(data["setup"], dict))
    setup.deal(rules, 0)  # raises if it does not fit the rules
    bids = tuple(map(decode_rounds, rows))
    return Series(rules, length, expect(data["seed"], int), matches, setup, bids, key)


def _decode_setup(data: Json) -> Setup:
    prizes, head_start = (
        None if data[name] is None else tuple(expect(data[name], list))
        for name in ("prizes", "head_start")
    )
    opening = tuple(map(tuple, expect_all(data["opening"], list)))
    return Setup(prizes, head_start, opening, expect(data["open_ended"], bool))


def _encode_bids(bids: tuple[Bid, ...]) -> Json:
    columns: Json = {
        "automatic": [bid.automatic for bid in bids],
        "signs": [bid.sign for bid in bids],
        "expects": [bid.expects for bid in bids],
        "mixes": [_encode_mix(bid.thought and bid.thought.mix) for bid in bids],
        "forecasts": [_encode_mix(bid.thought and bid.thought.forecast) for bid in bids],
    }
    return {name: column for name, column in columns.items() if any(column)}


def _decode_bids(row: Json) -> tuple[Bid, ...]:
    nothing = [None] * len(row["bids"])
    names = ("automatic", "signs", "expects", "mixes", "forecasts")
    columns = (expect(row.get(name, nothing), list) for name in names)
    return tuple(
        Bid(
            card,
            bool(automatic),
            Thought(_decode_mix(mix), forecast and _decode_mix(forecast)) if mix else None,
            None if sign is None else expect(sign, str),
            None if guess is None else expect(guess, int),
        )
        for card, automatic, sign, guess, mix, forecast in zip(row["bids"], *columns, strict=True)
    )


def _encode_mix(mix: Mix | None) -> dict[str, float] | None:
    return {str(card): float(chance) for card, chance in mix.items()} if mix else None


def _decode_mix(data: object) -> Mix:
    mix = {int(card): chance for card, chance in expect(data, dict).items()}
    if not all(type(p) in (int, float) and isfinite(p) and p >= 0 for p in mix.values()):
        raise ValueError("a mix holds something that is no chance")
    return mix


def _decode_bonus(data: object) -> Bonus:
    seat, points, source = expect(data, list)
    return Bonus(expect(seat, int), expect(points, int), expect(source, str))
