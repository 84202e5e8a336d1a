import json
from dataclasses import replace

import pytest

from gops_arcade.ai import opponent
from gops_arcade.ai.thinker import InlineThinker
from gops_arcade.campaign.progress import Attempt
from gops_arcade.play import (
    BotSeat,
    Label,
    MatchRecord,
    RecordError,
    Series,
    Setup,
    Sitter,
    TurnLoop,
    decode_series,
    encode_series,
    load_match,
)
from gops_arcade.play.record import encode_record
from gops_arcade.rules import Bonus, Match, Rules
from gops_arcade.storage import Store, archive

SETUP = Setup((2, 4, 1, 3), (0, 2), ((1, 1),), open_ended=True)


def played(rounds=2):
    seats = [BotSeat(opponent("reader"), InlineThinker(), lambda *_: "sweat") for _ in range(2)]
    series = Series.begin(Rules(4, ties="random"), 3, 9, SETUP)
    loop = TurnLoop(series, seats, bonuses=lambda _: [Bonus(0, 3, "charm")])
    for _ in range(rounds):
        loop.step()
    return loop.series


def record(series=None):
    series = series or played()
    sitters = Sitter("Zoë", "cat"), Sitter("Echo", "parrot", False, "echo")
    return MatchRecord(series.match, sitters, series.bids[-1], Label("quick", "a caption"))


def test_a_record_comes_back_whole(tmp_path):
    (tmp_path / "m.json").write_bytes(encode_record(record()))
    loaded = load_match(str(tmp_path / "m.json"))
    assert loaded == record()
    assert loaded.names == ("Zoë", "Echo")
    assert [bids[1].automatic for bids in loaded.bids] == [True, False, False]
    assert loaded.bids[1][1].thought.forecast


def test_a_series_comes_back_and_goes_on_alike():
    series = played(3)
    again = decode_series(json.loads(json.dumps(encode_series(series))))
    assert (again, again.bids, again.next_match()) == (series, series.bids, series.next_match())


def test_a_saved_attempt_keeps_a_pile_that_was_given(tmp_path):
    match = Match.deal(Rules(4), 5, prizes=[4, 1, 3, 2]).play((1, 2))
    store = Store(tmp_path)
    store.progress(0).attempt = Attempt("echo", Series(match.rules, 1, 5, (match,)))
    store.save_slot(0)
    store.flush()
    assert Store(tmp_path).progress(0).attempt.series.match == match


def mangled(data):
    """Each value in turn, at any depth, replaced by others."""
    places = data.items() if isinstance(data, dict) else enumerate(data)
    for place, value in list(places):
        for other in (None, "x", -1, 1e999, [], {}, [[]], True):
            data[place] = other
            yield
        data[place] = value
        if isinstance(value, dict | list):
            yield from mangled(value)


def test_any_damage_gives_an_error_that_names_the_file(tmp_path):
    data, path, refused = json.loads(encode_record(record())), tmp_path / "m.json", 0
    for _ in mangled(data):
        path.write_text(json.dumps(data))
        try:
            load_match(path)
        except RecordError as error:
            assert "m.json" in str(error)
            refused += 1
    assert refused > 300


@pytest.mark.parametrize(
    ("content", "cause"), [(b'{"version": 9}', "newer"), (b'{"vers', "damaged"), (None, "read")]
)
def test_an_error_says_why(tmp_path, content, cause):
    if content:
        (tmp_path / "m.json").write_bytes(content)
    with pytest.raises(RecordError, match=cause):
        load_match(tmp_path / "m.json")


def test_pruning_keeps_the_newest_and_whatever_is_starred_waiting_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_KEPT", 3)
    (tmp_path / "matches").mkdir()
    (tmp_path / "matches" / "000001-dead-01.json").write_text("{")
    store, names = Store(tmp_path), []
    for number in range(9):
        key = store.matches.new_key()
        if number == 1:
            store.waiting.put("quick", {}, key)
        if number == 2:
            store.progress(2).attempt = Attempt("echo", replace(played(), key=key))
        names.append(f"{key}-01")
        store.matches.save(names[-1], replace(record(), starred=number == 0))
    store.flush()
    left = sorted(path.stem for path in (tmp_path / "matches").iterdir())
    assert left == ["000001-dead-01", *names[:3], *names[-3:]] == store.matches.names()[::-1]
    assert ["000001-dead-01.json is damaged" in notice for notice in store.notices] == [True]


def test_pruning_leaves_alone_the_files_that_the_player_has_named(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_KEPT", 1)
    matches = Store(tmp_path).matches
    names = ["my best", "000002-beef-01", "000001-beef-01 (copy)", "000001-beef-01"]
    for name in reversed(names):
        matches.save(name, record())
    assert matches.names() == names[:3]


def test_keys_count_up_before_any_has_a_record(tmp_path):
    matches = Store(tmp_path).matches
    assert [matches.new_key()[:6] for _ in range(2)] == ["000001", "000002"]


def test_a_star_is_kept(tmp_path):
    store = Store(tmp_path)
    store.matches.save("a", record())
    store.matches.star("a")
    store.flush()
    assert Store(tmp_path).matches.load("a") == replace(record(), starred=True)
