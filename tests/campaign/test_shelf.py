import shutil

import pytest

from gops_arcade.ai import MINDS, Mind
from gops_arcade.campaign import (
    LevelError,
    level_file,
    load_campaign,
    load_custom,
    load_level,
    load_tutorial,
    shelf,
)
from gops_arcade.paths import levels_dir
from gops_arcade.rules import Rules

FLOORS = load_campaign()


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


@pytest.mark.parametrize("level", [load_tutorial(), *FLOORS], ids=lambda level: level.id)
def test_shipped_text_fits_the_screens(level):
    assert len(level.blurb) <= 60 and len(level.hint) <= 120
    assert all(len(rival.name) <= 11 for rival in level.rivals)
    assert level.path.read_bytes().isascii()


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
