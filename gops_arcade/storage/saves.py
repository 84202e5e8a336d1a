"""The file format of a save slot. docs/saves.md describes it."""

from gops_arcade.campaign.pack import TOWER_ID
from gops_arcade.campaign.progress import STARS, Attempt, Progress, Record
from gops_arcade.formats import Format, Json, expect, expect_all
from gops_arcade.play.codec import decode_rules, decode_series, encode_series
from gops_arcade.play.series import Series


def _encode(progress: Progress) -> Json:
    return {
        "seen": sorted(progress.seen),
        "levels": {level: vars(record) for level, record in progress.records.items()},
        "attempt": progress.attempt and _encode_attempt(progress.attempt),
        "pack": progress.pack,
        "untold": sorted(progress.untold),
    }


def _encode_attempt(attempt: Attempt) -> Json:
    series = encode_series(attempt.series)
    return {"level": attempt.level_id, "assisted": attempt.assisted, "series": series}


def _decode(data: Json) -> Progress:
    attempt = data["attempt"]
    return Progress(
        seen=set(expect_all(data["seen"], str)),
        records={
            level: _decode_record(expect(record, dict))
            for level, record in expect(data["levels"], dict).items()
        },
        attempt=None if attempt is None else _decode_attempt(expect(attempt, dict)),
        pack=expect(data.get("pack", TOWER_ID), str),
        untold=set(expect_all(data.get("untold", []), str)),
    )


def _decode_record(data: Json) -> Record:
    stars = expect_all(data["stars"], bool)
    counts = [expect(data[name], int) for name in ("wins", "losses", "lost_attempts")]
    counts.append(expect(data.get("hints", 0), int))
    if len(stars) != STARS or min(counts) < 0:
        raise ValueError("a record is out of range")
    return Record(stars, *counts)


def _decode_attempt(data: Json) -> Attempt:
    series = decode_series(data["series"]) if "series" in data else _series_of_version_1(data)
    return Attempt(expect(data["level"], str), series, expect(data["assisted"], bool))


def _series_of_version_1(data: Json) -> Series:
    """It had only the seed and the bids."""
    rules = decode_rules(data["rules"])
    series = Series.begin(rules, expect(data["length"], int), expect(data["seed"], int))
    for number, rounds in enumerate(expect(data["bids"], list)):
        if number:
            series = series.next_match()
        for bids in expect(rounds, list):
            series = series.play(bids)
    return series


FORMAT = Format(2, _encode, _decode, tallies=("wins", "losses", "lost_attempts"))
