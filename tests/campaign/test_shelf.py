import shutil
import tomllib
from dataclasses import fields

import pytest

from gops_arcade.ai import MINDS, Mind
from gops_arcade.campaign import (
    LevelError,
    Shelf,
    level_file,
    load_after_hours,
    load_campaign,
    load_custom,
    load_level,
    load_tutorial,
    shelf,
)
from gops_arcade.paths import levels_dir
from gops_arcade.rules import TIE_RULES, Rules

FLOORS = load_campaign()
REMATCHES = load_after_hours().levels


def test_the_tower_has_three_wings_of_four_that_each_end_in_a_boss():
    assert [level.floor for level in FLOORS] == list(range(1, 13))
    wings = ("The Lobby", "The Gallery", "The Penthouse")
    assert [level.wing for level in FLOORS] == [wing for wing in wings for _ in range(4)]
    assert [level.series for level in FLOORS] == [1, 1, 1, 3] * 3
    assert FLOORS[-1].rivals[0].mind == MINDS["house"]


def test_every_character_has_a_face_voice_and_lines_of_their_own():
    cast = [rival for level in (load_tutorial(), *FLOORS) for rival in level.rivals]
    assert len({rival.portrait for rival in cast}) == len(cast)
    assert len({rival.voice for rival in cast}) == len(cast)
    lines = [line for rival in cast for choices in rival.lines.values() for line in choices]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(
    "level", [load_tutorial(), *FLOORS, *REMATCHES], ids=lambda level: level.id
)
def test_shipped_text_fits_the_screens(level):
    assert len(level.blurb) <= 60 and max(map(len, level.hints)) <= 120
    assert all(len(rival.name) <= 11 for rival in level.rivals)
    assert level.path.read_bytes().isascii()


@pytest.mark.parametrize("floors", [FLOORS, REMATCHES], ids=["day", "night"])
def test_every_floor_has_three_hints_and_every_wing_a_boss(floors):
    assert [len(set(level.hints)) for level in floors] == [3] * 12
    assert [bool(level.boss and level.entrance) for level in floors] == [
        False,
        False,
        False,
        True,
    ] * 3


def test_after_hours_is_the_same_cast_with_new_lines_under_every_rule():
    assert [level.id for level in REMATCHES] == [f"after-hours/{level.id}" for level in FLOORS]
    cast = [rival for level in (*FLOORS, *REMATCHES) for rival in level.rivals]
    lines = [line for rival in cast for choices in rival.lines.values() for line in choices]
    assert [line for line in set(lines) if lines.count(line) > 1] == []
    for option in fields(Rules):
        assert len({getattr(level.rules, option.name) for level in REMATCHES}) > 1
    assert {level.rules.ties for level in REMATCHES} == set(TIE_RULES)
    assert REMATCHES[-1].rivals[0].mind.banker


def test_files_are_listed_as_people_count(tmp_path):
    for name in ("10", "2", "1", "b 10", "B 9"):
        (tmp_path / f"{name}.toml").write_text("[opponent]")
    assert [level.path.stem for level in load_custom(tmp_path)[0]] == [
        "1",
        "2",
        "10",
        "B 9",
        "b 10",
    ]


def test_a_shelf_reads_only_the_levels_that_are_asked_for(tmp_path, monkeypatch):
    for number in range(30):
        (tmp_path / f"{number}.toml").write_text(f"id = 'mine-{number}x'\n[opponent]")
    for folder, name in (("pack", "a.toml"), ("art", "a.png")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_text("[opponent]")
    parsed, parse = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(text) or parse(text))
    listed = Shelf(tmp_path)
    assert (len(listed.levels), [entry.title for entry in listed.packs]) == (30, ["pack"])
    assert listed.find("custom/gone") is None and parsed == []
    assert listed.find("custom/mine-17x").path.name == "17.toml" and len(parsed) == 1
    assert listed.find("pack/pack/a").floor == 1


def test_the_tutorial_is_five_cards_against_an_exact_matcher():
    level = load_tutorial()
    assert (level.floor, level.rules) == (None, Rules(cards=5))
    assert [rival.mind for rival in level.rivals] == [Mind(habit="match")]


def test_a_shipped_level_keeps_its_id_however_it_is_reached(monkeypatch):
    monkeypatch.chdir(levels_dir())
    assert load_level(FLOORS[0].path.name).id == FLOORS[0].id


def test_two_levels_cannot_share_a_floor(tmp_path, monkeypatch):
    for name in ("a.toml", "b.toml"):
        (tmp_path / name).write_text("floor = 1\n[opponent]")
    monkeypatch.setattr(shelf, "levels_dir", lambda: tmp_path)
    monkeypatch.setattr(level_file, "levels_dir", lambda: tmp_path)
    with pytest.raises(LevelError, match=r"b\.toml: floor: .* a\.toml"):
        load_campaign()


def test_a_copy_of_a_floor_is_a_level_of_its_own(tmp_path):
    shutil.copy(FLOORS[0].path, tmp_path)
    (copy,), errors = load_custom(tmp_path)
    assert (copy.id, copy.floor, errors) == (f"custom/{FLOORS[0].id}", None, [])


def test_bad_custom_levels_are_listed_beside_the_good_ones(tmp_path):
    files = {
        "a.toml": "[opponent]",
        "B.TOML": "[opponent]",
        "c.toml.txt": "[opponent]",
        "broken.toml": "[opponent",
        "twin.toml": 'id = "a"\n[opponent]',
        "._a.toml": "\0",
        "notes.txt": "not a level",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "folder.toml").mkdir()
    levels, errors = load_custom(tmp_path)
    assert [level.path.name for level in levels] == ["a.toml", "B.TOML", "c.toml.txt"]
    assert [error.path.name for error in errors] == ["broken.toml", "folder.toml", "twin.toml"]


def test_a_missing_custom_folder_is_fine_and_a_file_in_its_place_is_reported(tmp_path):
    assert load_custom(tmp_path / "levels") == ([], [])
    (tmp_path / "levels").touch()
    levels, (error,) = load_custom(tmp_path / "levels")
    assert not levels and "cannot be listed" in error.cause
