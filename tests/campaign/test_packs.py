import shutil
import stat
import unicodedata
import zipfile

import pytest

from gops_arcade.campaign import (
    TOWER_ID,
    LevelError,
    Shelf,
    load_after_hours,
    load_campaign,
    load_pack,
    load_tower,
)
from gops_arcade.campaign.install import REPLACED, install
from gops_arcade.content import assets

LEVEL = "[opponent]"
PICTURE = assets.portrait_file("fox").read_bytes()
FILES = {
    "1.toml": LEVEL,
    "10.toml": LEVEL,
    "2.toml": f"{LEVEL}\nportrait = 'art/zoé.png'",
    "art/zoé.png": PICTURE,
}


def folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def as_macos_zips(path):
    """In a folder, with shadows, and with accents apart from their letters in unmarked UTF-8."""
    files = {f"trip/{name}".replace("é", "e@@"): content for name, content in FILES.items()}
    zipped(path, {"trip/": "", **files, "__MACOSX/trip/._1.toml": "\0", "trip/.DS_Store": "\0"})
    path.write_bytes(path.read_bytes().replace(b"e@@", unicodedata.normalize("NFD", "é").encode()))
    return path


def as_windows_zips(path):
    files = {
        f"trip\\{name}".replace("/", "\\").replace("é", "@"): data for name, data in FILES.items()
    }
    zipped(path, {**files, "trip\\Thumbs.db": "\0"})
    path.write_bytes(path.read_bytes().replace(b"zo@", "zoé".encode("cp437")))
    return path


@pytest.mark.parametrize(
    "make",
    [
        lambda path: folder(path.with_suffix(""), FILES),
        lambda path: zipped(path, FILES),
        lambda path: zipped(path, {"/": "", **FILES}),  # Dropbox
        lambda path: zipped(path, {"art": "", **FILES}),
        lambda path: zipped(path, {**FILES, "1: notes.txt": "", "art/at 10:32.png": PICTURE}),
        lambda path: zipped(
            path, {name.replace(".toml", ".TOML.txt"): FILES[name] for name in FILES}
        ),
        as_macos_zips,
        as_windows_zips,
    ],
)
def test_a_pack_is_the_same_however_it_comes(tmp_path, make):
    pack = load_pack(make(tmp_path / "trip.zip"))
    assert [(level.floor, level.id) for level in pack.levels] == [
        (1, "pack/trip/1"),
        (2, "pack/trip/2"),
        (3, "pack/trip/10"),
    ]
    assert pack.name == "trip" and pack.wings[-1].story == () != pack.ending
    assert pack.levels[1].rivals[0].portrait.read_bytes() == PICTURE


def test_the_manifest_gives_the_order_the_story_and_the_look(tmp_path):
    manifest = "name = 'Trip'\norder = ['10.toml', 2]\nstory = 'Once.'\n"
    manifest += "backdrop = 'art/zoé.png'\nmusic = 'a.ogg'"
    tune = assets.music_file("lobby").read_bytes()
    pack = load_pack(folder(tmp_path, {**FILES, "pack.toml": manifest, "a.ogg": tune}))
    assert [level.path.stem for level in pack.levels] == ["10", "2", "1"]
    assert (pack.name, [page.words for page in pack.opening]) == ("Trip", ["Once."])
    assert assets.backdrop_file(pack.levels[0].backdrop).read_bytes() == PICTURE
    assert assets.music_file(pack.levels[0].music).read_bytes() == tune


@pytest.mark.parametrize(
    ("name", "code_page"), [("øl", "cp850"), ("żuk", "cp852"), ("кот", "cp866"), ("猫", "cp932")]
)
def test_windows_may_zip_names_in_any_language(tmp_path, name, code_page):
    raw = name.encode(code_page)
    mask = "@" * len(raw)
    files = {
        "1.toml": LEVEL,
        f"{mask}.toml": f"{LEVEL}\nportrait = '{name}.png'",
        f"{mask}.png": PICTURE,
        "pack.toml": f"order = ['{name}']",
    }
    path = zipped(tmp_path / "trip.zip", files)
    path.write_bytes(path.read_bytes().replace(f"{mask}.".encode(), raw + b"."))
    first, _ = load_pack(path).levels
    assert first.id == f"pack/trip/{name}" and first.rivals[0].portrait.read_bytes() == PICTURE


def test_each_wing_may_have_a_folder_that_counts_from_one(tmp_path):
    files = dict.fromkeys(("trip/deck/1.toml", "trip/deck/2.toml", "trip/hold/1.toml"), LEVEL)
    pack = load_pack(zipped(tmp_path / "t.zip", {**files, "trip/pack.toml": "order = 'hold\\1'"}))
    assert [level.id for level in pack.levels] == ["pack/t/hold/1", "pack/t/deck/1", "pack/t/2"]


def test_a_copy_of_the_games_levels_folder_is_a_pack_without_the_one_inside_it(tmp_path):
    pack = load_pack(shutil.copytree(load_tower().path, tmp_path / "mine"))
    assert pack.name == "mine" and [level.hint for level in pack.levels[:-1]] == [
        level.hint for level in load_campaign()
    ]


def test_folders_do_not_count_towards_the_limit_on_files(tmp_path):
    files = {f"trip/{number}.txt": "" for number in range(999)}
    assert load_pack(folder(tmp_path, {**files, "trip/1.toml": LEVEL})).levels


def test_a_long_story_is_cut_into_pages_between_its_sentences(tmp_path):
    story = "The ship had been at sea for a year. " * 6 + "And on " * 30 + "it went."
    pack = load_pack(folder(tmp_path, {"1.toml": LEVEL, "pack.toml": f"story = '{story}'"}))
    pages = [page.words for page in pack.opening]
    assert " ".join(pages) == story and max(map(len, pages)) <= 150
    assert [page.count(".") for page in pages] == [4, 2, 0, 1]


def test_the_shipped_towers_are_packs_with_a_story_after_each_wing():
    tower, night = load_tower(), load_after_hours()
    assert list(tower.levels) == load_campaign() and tower.levels[1].id == "echo"
    assert (tower.id, tower.unlocked_by, night.unlocked_by) == (TOWER_ID, None, TOWER_ID)
    for pack in (tower, night):
        assert [wing.levels[-1].floor for wing in pack.wings] == [4, 8, 12]
        assert all(wing.story for wing in pack.wings[:-1]) and pack.ending


def test_a_copy_of_a_shipped_pack_has_stars_of_its_own(tmp_path):
    night = load_after_hours()
    assert install(night.path, tmp_path).levels[0].id == f"pack/{night.levels[0].id}"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../a.toml": LEVEL}, "outside the pack"),
        ({"art\\..\\..\\a.toml": LEVEL}, "outside the pack"),
        ({"/a.toml": LEVEL}, "outside the pack"),
        ({"C:/a.toml": LEVEL}, "outside the pack"),
        ({"a.toml": f"{LEVEL}\nportrait = '../x.png'"}, "own folder"),
        ({"big.wav": 65 << 20}, "64 MB"),
        ({f"{number}.txt": "" for number in range(1001)}, "1000 files"),
        ({f"{number}.toml": LEVEL for number in range(100)}, "99 at most"),
        ({"a/" * 9 + "a.toml": LEVEL}, "deep"),
        ({"notes.txt": ""}, "no .toml"),
        ({"a/pack.toml": "", "b/pack.toml": "", "a/1.toml": LEVEL}, "2 packs"),
        ({"a.toml": "seires = 3"}, r"trip.zip.a.toml: seires"),
        ({"a.toml": LEVEL, "b.toml": f"id = 'a'\n{LEVEL}"}, "id: is already used"),
        ({"a.toml": LEVEL, "pack.toml": "order = ['../a.toml']"}, "no level is called"),
        ({"a": "words", "a/1.toml": LEVEL}, '"a/1.toml" cannot be unpacked'),
        ({"boss.toml": LEVEL, "pack.toml": "order = ['bos']"}, 'pack.toml: order: .* "boss"'),
        ({"a.toml": LEVEL, "pack.toml": "order = ['a', 'A']"}, "twice"),
        ({"a.toml": LEVEL, "pack.toml": "[[interlude]]\nwing = 'x'\nwords = 'y'"}, "wing: unknown"),
        ({"a.toml": LEVEL, "pack.toml": "music = 'a.toml'"}, "not Ogg"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_with_its_cause(tmp_path, files, cause):
    files = {name: bytes(data) if isinstance(data, int) else data for name, data in files.items()}
    with pytest.raises(LevelError, match=cause):
        load_pack(zipped(tmp_path / "trip.zip", files))


def test_a_link_or_a_cut_zip_is_refused(tmp_path):
    link = zipfile.ZipInfo("a.toml")
    link.external_attr = stat.S_IFLNK << 16
    with pytest.raises(LevelError, match="is a link"):
        load_pack(zipped(tmp_path / "link.zip", {link: "../b.toml"}))
    whole = zipped(tmp_path / "cut.zip", FILES).read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:300] + bytes(50) + whole[350:]):
        (tmp_path / "cut.zip").write_bytes(damaged)
        with pytest.raises(LevelError, match="damaged"):
            load_pack(tmp_path / "cut.zip")


def test_a_new_version_replaces_the_old_one_which_is_kept(tmp_path):
    levels = tmp_path / "levels"
    old = install(folder(tmp_path / "trip", {"1.toml": LEVEL}), levels)
    new = install(zipped(tmp_path / "trip.zip", FILES), levels)
    assert new.levels[0].id == old.levels[0].id
    assert [len(entry.result.levels) for entry in Shelf(levels).packs] == [3]
    assert len(list((levels / REPLACED).rglob("1.toml"))) == 1


def test_a_lone_level_is_installed_with_its_picture(tmp_path):
    level = install(folder(tmp_path / "from", FILES) / "2.toml", tmp_path / "levels")
    assert level.rivals[0].portrait.is_relative_to(tmp_path / "levels")


def test_a_dropped_level_never_takes_the_face_of_another(tmp_path):
    faces = {name: assets.portrait_file(name).read_bytes() for name in ("fox", "owl")}
    for name, face in [*faces.items()] * 2:
        files = {f"{name}.toml": f"{LEVEL}\nportrait = 'face.png'", "face.png": face}
        install(folder(tmp_path / name, files) / f"{name}.toml", tmp_path / "levels")
    shelf = Shelf(tmp_path / "levels")
    (fox,), (owl,) = shelf.levels, shelf.packs
    assert fox.result.rivals[0].portrait.read_bytes() == faces["fox"]
    assert owl.result.levels[0].rivals[0].portrait.read_bytes() == faces["owl"]


def test_a_refused_drop_changes_nothing(tmp_path):
    levels = folder(tmp_path / "levels", {"trip/1.toml": LEVEL})
    before = sorted(levels.rglob("*"))
    for dropped in (zipped(tmp_path / "trip.zip", {"1.toml": "["}), tmp_path, tmp_path / "gone"):
        with pytest.raises(LevelError):
            install(dropped, levels)
    assert sorted(levels.rglob("*")) == before
