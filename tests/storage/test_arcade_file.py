import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

from arcade_runs import finished_run, play_table, restored, seated, winning

from gops_arcade.arcade import Cabinet, Run, charm_named, decode_run, encode_run
from gops_arcade.storage import Store
from gops_arcade.storage.arcade import arcade_file

VERSION_1 = Path(__file__).parent.parent / "data" / "arcade-1"


def scoring(points, day=None):
    run = finished_run(1, wins=1)
    return replace(run, daily=day, past=(replace(run.past[0], points=points),))


def test_the_top_ten_keeps_the_best_and_the_earlier_of_two_equals():
    cabinet, run = Cabinet(), scoring(0)
    assert cabinet.finish(run) is None
    runs = {n: replace(run, past=(replace(run.past[0], points=n),)) for n in range(10, 120, 10)}
    assert [cabinet.finish(each) for each in runs.values()] == [0] * 11
    assert cabinet.finish(runs[20]) is None
    assert cabinet.finish(runs[100]) == 2
    assert [entry.score for entry in cabinet.scores] == [110, 100, 100, *range(90, 20, -10)]


def test_only_the_days_best_is_the_daily_score():
    cabinet, monday, tuesday = Cabinet(), date(2027, 1, 4), date(2027, 1, 5)
    for run in (scoring(500, monday), scoring(300, monday), scoring(900)):
        cabinet.finish(run)
    assert (cabinet.best_on(monday), cabinet.best_on(tuesday)) == (500, None)
    cabinet.finish(scoring(100, tuesday))
    assert cabinet.best_on(tuesday) == 100


def test_a_run_and_the_scores_come_back_and_a_damaged_file_gives_way_to_its_backup(tmp_path):
    store = Store(tmp_path)
    file = arcade_file(store)
    file.value.sign(file.value.finish(scoring(500, date(2027, 1, 4))), "K-9")
    file.value.run = seated(4, table=12, charms=[charm_named("cassette")]).bid(3)
    file.save()
    store.flush()
    assert arcade_file(Store(tmp_path)).value == file.value
    (tmp_path / "arcade.json").write_text("{")
    reopened = Store(tmp_path)
    assert arcade_file(reopened).value == file.value
    assert "arcade.json was damaged" in reopened.notices[0]


def test_a_saved_run_keeps_a_charm_and_a_boss_that_the_game_no_longer_has():
    retired = replace(charm_named("feather"), id="quill", pay=50)
    run = seated(4, table=4, charms=[retired])
    data = json.loads(json.dumps(encode_run(run)))
    data["table"]["door"]["level"] = "00-retired"
    ended, expected = (play_table(r, lambda r: r.view.hand[0]) for r in (decode_run(data), run))
    assert ended.match == expected.match
    assert ended.past[-1].earned["quill"] >= 50
    assert ended.door.name == run.door.name
    assert restored(ended) == ended


def test_the_first_versions_file_opens_and_plays_on(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    store = Store(tmp_path)
    cabinet = arcade_file(store).value
    assert not store.notices
    assert [entry.initials for entry in cabinet.scores] == ["CAT"]
    assert (cabinet.run.cleared, len(cabinet.run.view.hand), len(cabinet.run.charms)) == (3, 7, 3)
    assert len(play_table(cabinet.run, winning).past) == len(cabinet.run.past) + 1


def places(data):
    for key in range(min(len(data), 2)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


def test_any_wrong_value_in_a_save_is_refused_or_leaves_a_run_that_goes_on():
    run = play_table(Run.begin(1), winning).choose(0).choose(1).bid(5)
    data, refused = json.loads(json.dumps(encode_run(run))), 0
    for holder, key in list(places(data)):
        kept = holder[key]
        for wrong in (None, -1, "x", [[]], {}):
            holder[key] = wrong
            try:
                damaged = decode_run(data)
            except (ValueError, KeyError):
                refused += 1
            else:
                assert len(damaged.bid(damaged.view.hand[0]).match.history) > 0
        holder[key] = kept
    assert refused > 500
