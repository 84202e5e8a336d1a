"""Arcade's file: the run in progress and the top ten."""

from gops_arcade.arcade import Cabinet, HighScore, decode_run, encode_run, run_code, seed_of
from gops_arcade.arcade.codec import decode_day
from gops_arcade.arcade.scores import PLACES, checked_initials
from gops_arcade.formats import Format, Json, expect, expect_all
from gops_arcade.storage.store import Kept, Store


def arcade_file(store: Store) -> Kept[Cabinet]:
    """One file for both, so that a finished run and its score cannot part company."""
    return store.file("arcade.json", FORMAT, Cabinet, is_bookmark=True)


def _encode(cabinet: Cabinet) -> Json:
    return {
        "run": cabinet.run and encode_run(cabinet.run),
        "scores": list(map(_encode_score, cabinet.scores)),
        "initials": cabinet.initials,
        "runs_begun": cabinet.runs_begun,
        "daily": cabinet.daily and _encode_score(cabinet.daily),
        "series": cabinet.series,
    }


def _decode(data: Json) -> Cabinet:
    scores = map(_decode_score, expect(data["scores"], list))
    return Cabinet(
        None if data["run"] is None else decode_run(data["run"]),
        sorted(scores, key=lambda entry: -entry.score)[:PLACES],
        checked_initials(expect(data["initials"], str)),
        expect(data["runs_begun"], int),
        None if data["daily"] is None else _decode_score(data["daily"]),
        None if data.get("series") is None else expect(data["series"], dict),
    )


def _encode_score(entry: HighScore) -> Json:
    return entry._asdict() | {"daily": entry.daily and entry.daily.isoformat()}


def _decode_score(data: object) -> HighScore:
    data = expect(data, dict)
    return HighScore(
        checked_initials(expect(data["initials"], str)),
        expect(data["score"], int),
        expect(data["cleared"], int),
        run_code(seed_of(expect(data["code"], str))),
        decode_day(data["daily"]),
        expect_all(data["charms"], str),
    )


FORMAT = Format(1, _encode, _decode)
