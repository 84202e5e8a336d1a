"""The file format of a save slot. docs/saves.md describes it."""

from dataclasses import asdict

from gops_arcade.campaign.progress import STARS, Attempt, Progress, Record
from gops_arcade.formats import Format, Json, expect
from gops_arcade.play.series import Series
from gops_arcade.rules import Rules


def _encode(progress: Progress) -> Json:
    return {
        "seen": sorted(progress.seen),
        "levels": {level: vars(record) for level, record in progress.records.items()},
        "attempt": progress.attempt and _encode_attempt(progress.attempt),
    }


def _encode_attempt(attempt: Attempt) -> Json:
    series = attempt.series
    return {
        "level": attempt.level_id,
        "assisted": attempt.assisted,
        "rules": asdict(series.rules),
        "length": series.length,
        "seed": series.seed,
        "bids": [[played.bids for played in match.history] for match in series.matches],
    }


def _decode(data: Json) -> Progress:
    attempt = data["attempt"]
    return Progress(
        seen={expect(name, str) for name in expect(data["seen"], list)},
        records={
            level: _decode_record(expect(record, dict))
            for level, record in expect(data["levels"], dict).items()
        },
        attempt=None if attempt is None else _decode_attempt(expect(attempt, dict)),
    )


def _decode_record(data: Json) -> Record:
    stars = tuple(expect(star, bool) for star in expect(data["stars"], list))
    counts = [expect(data[name], int) for name in ("wins", "losses", "lost_attempts")]
    if len(stars) != STARS or min(counts) < 0:
        raise ValueError("a record is out of range")
    return Record(stars, *counts)


def _decode_attempt(data: Json) -> Attempt:
    options = expect(data["rules"], dict)
    rules = Rules(options["cards"], options["players"], options["ties"], options["hidden_prizes"])
    series = Series.begin(rules, expect(data["length"], int), expect(data["seed"], int))
    for number, rounds in enumerate(expect(data["bids"], list)):
        if number:
            series = series.next_match()
        for bids in expect(rounds, list):
            series = series.play(bids)
    return Attempt(expect(data["level"], str), series, expect(data["assisted"], bool))


FORMAT = Format(1, _encode, _decode)
