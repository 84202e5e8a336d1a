"""Packs as campaigns, the shelf, ceremony, hints and the notebook, through the real loop."""

import json
import shutil
import zipfile

import pygame
import pytest

from gops_arcade.campaign.progress import Record
from gops_arcade.content import section
from gops_arcade.controls import Action
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import GREEN, WHITE
from gops_arcade.paths import assets_dir
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.notebook.dossier import marks_of
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.table.contest import Contestant
from gops_arcade.scenes.table.strip import _short_name
from gops_arcade.scenes.tower import building
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.scenes.tower.hints import HintScene
from gops_arcade.scenes.tower.level_card import about
from gops_arcade.scenes.tower.map import TowerScene
from gops_arcade.scenes.tower.shelf import ShelfScene
from gops_arcade.scenes.tower.story import StoryScene

HINTS = ("Watch.", "Watch the prize.", "Bid one over it.")


def level(name, top="", rest=""):
    rival = f'[[opponent]]\nname = "{name}"\nhabit = "match"\n'
    return f'name = "{name}"\n{top}\n[rules]\ncards = 5\n{rest}\n{rival}'


def write(folder, files):
    for name, words in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(words, "utf-8")


def read(player):
    """The stories that are told, one after another."""
    told = []
    player.frame()
    while isinstance(player.scene, StoryScene):
        told.append(player.scene.page.words)
        player.press(Action.CONFIRM)
    return list(dict.fromkeys(told))


def play(player, strategy):
    while isinstance(player.scene, EntranceScene | IntroScene):
        player.press(Action.CONFIRM)
    return player.play_match(strategy)


@pytest.fixture
def levels(tmp_path):
    return tmp_path / "data" / "levels"


@pytest.fixture
def on_map(start):
    def begin(floor=1, **options):
        player = start(speed="instant", frame_rate=10, **options)
        player.progress = player.reach_floor(floor)
        return player

    return begin


@pytest.fixture
def in_pack(on_map, levels):
    def begin(files, **options):
        write(levels / "Den", files)
        player = on_map(**options)
        player.choose("more towers", "Den")
        return player

    return begin


def test_a_pack_is_a_campaign_with_its_own_map_stars_and_story(in_pack, start):
    manifest = 'story = "In you go."\nending = "Out you come."\n'
    files = {"1.toml": level("Ann", 'wing = "Cellar"'), "2.toml": level("Bob", 'wing = "Attic"')}
    player = in_pack(files | {"pack.toml": manifest})
    assert read(player) == ["In you go."]
    for action in (Action.UP, Action.DOWN):
        player.press(action)
        assert player.expect(TowerScene).level.name == "Ann"
    player.choose("play")
    play(player, player.winning)
    player.choose("onward")
    assert read(player) == ["Ann steps aside. Next stop: Attic."]
    player.choose("play")
    play(player, player.winning)
    player.choose("onward")
    assert read(player) == ["Out you come."]
    assert player.progress.open_floors(player.game.floors) == 1
    assert "ending" not in player.progress.seen

    player = start()
    player.choose("campaign", "play")
    assert read(player) == []
    assert player.game.store.progress(0).has_won(player.expect(TowerScene).pack)


def test_a_wings_story_survives_quitting_and_is_told_once(in_pack, start):
    player = in_pack({"1.toml": level("Ann", 'wing = "Cellar"'), "2.toml": level("Bob")})
    player.choose("play")
    play(player, player.winning)
    player = start(speed="instant", frame_rate=10)
    player.choose("campaign", "play")
    assert len(read(player)) == 1
    player.press(Action.DOWN)
    player.choose("play")
    play(player, player.winning)
    player.choose("onward")
    assert read(player) == []


def test_continue_resumes_in_a_pack_and_survives_its_removal(in_pack, start, levels):
    player = in_pack({"1.toml": level("Ann")})
    player.choose("play")
    player.press(Action.CONFIRM)
    player.await_bidding()
    player.bid(2)
    player.await_bidding()
    match = player.match
    player = start()
    player.choose("continue")
    assert player.match == match
    assert player.game.stack.scenes[1].pack.name == "Den"
    shutil.rmtree(levels / "Den")
    player = start()
    player.choose("continue")
    assert player.expect(TowerScene).pack is player.game.library.tower
    assert "missing" in player.app.notices.showing


def test_a_pack_shows_its_own_backdrop_and_plays_its_own_music(in_pack, levels):
    (levels / "Den").mkdir(parents=True)
    room = pygame.Surface((640, 400))
    room.fill(GREEN)
    pygame.image.save(room, levels / "Den" / "room.png")
    for name in ("tune", "tune-point"):
        shutil.copy(assets_dir() / "music" / "champion.ogg", levels / "Den" / f"{name}.ogg")
    manifest = 'backdrop = "room.png"\nmusic = "tune.ogg"\n'
    player = in_pack({"1.toml": level("Ann"), "pack.toml": manifest}, mute=False)
    player.choose("play")
    player.press(Action.CONFIRM)
    player.wait(1)
    assert player.game.display.canvas.get_at((30, 150))[:3] == GREEN
    assert player.game.audio.track.endswith("tune.ogg")
    assert pygame.mixer.music.get_busy()
    while player.await_bidding() and len(player.table.view.hand) > 2:
        player.play_round(player.winning)
    assert player.game.audio.track.endswith("tune-point.ogg")


def test_a_fixed_pile_a_head_start_and_a_position_are_played_as_such(in_pack):
    setup = "[setup]\nprizes = [5, 4, 3, 2, 1]\nhead_start = [0, 2]\nplayed = [[1, 5]]"
    player = in_pack({"1.toml": level("Ann", rest=setup)})
    player.choose("play")
    for _ in range(2):
        player.press(Action.CONFIRM)
        player.await_bidding()
        assert (player.table.view.prize, player.table.view.scores) == (4, (0, 7))
        player.play_match(player.winning)
        player.choose("rematch")


def test_after_hours_is_locked_until_the_tower_is_won_and_shows_it(on_map):
    player = on_map(12)
    player.wait(1)
    sky = player.game.display.canvas.get_at((4, 50))
    player.choose("more towers", "After Hours")
    assert "Diamond Tower" in player.expect(Dialogue).words
    assert len(player.game.rivals()) == 13
    player.wait(0.3)
    player.press(Action.BACK)
    player.progress.records[player.game.floors[-1].id] = Record((True, False, False))
    player.progress.seen |= {"ending", "after-hours:invitation"}
    player.press(Action.BACK)
    player.wait(1)
    assert player.game.display.canvas.get_at((4, 50)) != sky
    assert len(player.game.rivals()) > 13
    player.choose("more towers", "After Hours")
    read(player)
    assert player.expect(TowerScene).pack.id == "after-hours"


def test_a_dropped_zip_is_installed_and_shown_and_a_bad_drop_is_explained(start, tmp_path, levels):
    with zipfile.ZipFile(tmp_path / "Den.zip", "w") as archive:
        archive.writestr("Den/1.toml", level("Ann"))
    write(tmp_path, {"bad.toml": "nmae = 1", "lone.toml": level("Lone")})
    player = start(frame_rate=10)
    player.game.store.progress(0).seen |= {"opening", "tutorial"}
    player.drop(tmp_path / "bad.toml")
    assert "nmae" in player.app.notices.showing
    assert not list(levels.glob("*"))
    player.drop(tmp_path / "Den.zip")
    assert player.expect(ShelfScene).item.name == "Den"
    player.press(Action.CONFIRM)
    player.choose("play")
    player.press(Action.CONFIRM)
    player.drop(tmp_path / "lone.toml")
    player.expect(MatchScene)
    assert {path.name for path in levels.glob("[!.]*")} == {"Den", "lone.toml"}


def test_a_long_shelf_reads_one_file_a_frame_and_only_those_in_view(on_map, levels, monkeypatch):
    write(levels, {f"{n}.toml": level(f"Lone {n}") for n in range(300)})
    write(levels, {f"p{n}/1.toml": level("Ann") for n in range(30)})
    player = on_map()
    assert player.game.library.after_hours
    opened = []
    read = section.read_toml

    def watched(path):
        if levels in path.parents:
            opened.append(path)
        return read(path)

    monkeypatch.setattr(section, "read_toml", watched)
    player.choose("more towers")
    assert opened == []
    for _ in range(60):
        before = len(opened)
        player.frame()
        assert len(opened) <= before + 1
    assert [path.parent.name for path in opened] == ["p0", "p1", "p2"]
    for _ in range(21):
        player.press(Action.RIGHT)
    player.press(Action.UP)
    assert player.scene.item.name == "Lone 299"
    for _ in range(2):
        player.press(Action.BACK)
    opened.clear()
    player.choose("quick match")
    assert opened == []
    player.focus("opponent")
    player.press(Action.LEFT)
    assert (player.scene.menu.selected.value(), len(opened)) == ("Ann", 1)


def test_the_map_paints_one_storey_in_a_frame(start, monkeypatch):
    painted, paint = [], building.Building._paint
    monkeypatch.setattr(
        building.Building, "_paint", lambda self, stop: painted.append(stop) or paint(self, stop)
    )
    player = start()
    player.reach_floor(12)  # a press takes two frames
    assert len(painted) == 2
    player.wait(1)
    assert sorted(painted) == [10, 11, 12]
    for _ in range(3):
        player.press(Action.DOWN)
    player.wait(1)
    assert len(painted) == len(set(painted)) < 8


def test_a_boss_enters_once_and_its_music_changes_at_match_point(in_pack):
    player = in_pack({"1.toml": level("Ann", 'boss = true\nseries = 3\nmusic = "boss"')})
    player.choose("play")
    player.expect(EntranceScene)
    player.wait(3.6)
    assert "boss-entrance" in player.heard
    player.expect(IntroScene)
    tracks = []
    for onward in ("next match", "rematch"):
        player.press(Action.CONFIRM)
        player.await_bidding()
        tracks.append(player.game.audio.track)
        player.play_match(player.losing)
        player.choose(onward)
        player.expect(IntroScene)
    assert [*tracks, player.game.audio.track] == ["boss", "boss-point", "boss"]
    player.press(Action.BACK)
    player.choose("play")
    player.press(Action.CONFIRM)
    player.expect(IntroScene)


def test_a_series_shows_its_goals_as_they_are_met_and_keeps_them_only_if_won(in_pack):
    goals = "[goals]\nwin_by = 1\nscore = 14"
    player = in_pack({"1.toml": level("Ann", "series = 3", goals)})
    player.choose("play")
    assert play(player, player.winning).sheet.rewards.stars == (False, True, False)
    for _ in range(2):
        player.choose("next match")
        results = play(player, player.losing)
    assert results.sheet.rewards.stars == ()
    assert player.progress.count_stars(player.game.library.pack("pack/Den").levels) == 0


def test_hints_come_only_when_asked_one_at_a_time_and_are_kept(in_pack, start, monkeypatch):
    shown, wrap = set(), fonts.wrap
    monkeypatch.setattr(text, "wrap", lambda words, *rest: shown.add(words) or wrap(words, *rest))
    player = in_pack({"1.toml": level("Ann", f"hints = {json.dumps(HINTS)}")})
    player.choose("play")
    play(player, player.losing)
    player.choose("rematch")
    play(player, player.losing)
    assert not [words for words in shown if any(hint in words for hint in HINTS)]
    player.choose("hint")
    player.wait(0.3)
    player.choose("the answer")
    assert shown & set(HINTS) == {HINTS[0]}
    player.press(Action.CONFIRM)
    assert shown & set(HINTS) == set(HINTS[:2])
    player.press(Action.BACK)
    player.choose("rematch")
    player.press(Action.CONFIRM)
    player.press(Action.PAUSE)
    player.choose("hint")
    assert player.expect(HintScene).words == HINTS[1]

    player = start()
    player.choose("campaign", "play", "hint")
    player.wait(0.3)
    player.choose("the answer")
    assert player.expect(HintScene).words == HINTS[2]


def test_a_lone_hint_is_the_answer_and_needs_its_own_press(in_pack):
    player = in_pack({"1.toml": level("Ann", 'hint = "Bid one over."')})
    player.choose("hint")
    player.wait(0.3)
    assert player.scene.words != "Bid one over."
    player.press(Action.CONFIRM)
    assert player.scene.words == "Bid one over."


def notebook(player):
    subject = player.expect(NotebookScene).subjects[0]
    player.press(Action.BACK)
    return len(marks_of(subject.pages)), subject.habit


def test_the_notebook_outlives_the_matches_and_names_the_habit_after_a_win(in_pack, start, levels):
    player = in_pack({"1.toml": level("Ann"), "2.toml": level("Bob")})
    player.choose("play")
    play(player, player.losing)
    player.choose("notebook")
    assert notebook(player) == (4, "")
    player.choose("rematch")
    player.press(Action.CONFIRM)
    player.await_bidding()
    player.bid(1)
    player.await_bidding()
    player.press(Action.HISTORY)
    assert notebook(player) == (5, "")
    player.press(Action.PAUSE)
    player.choose("restart", "restart")
    play(player, player.winning)
    player.game.store.flush()
    shutil.rmtree(levels.parent / "matches")

    player = start()
    player.choose("campaign", "play", "notebook")
    assert notebook(player) == (0, "")
    player.press(Action.DOWN)
    player.choose("notebook")
    assert notebook(player) == (9, player.scene.level.rivals[0].habit_name)
    player.press(Action.BACK)
    player.choose("campaign", "erase", "erase")
    assert start().game.store.notebook(0).value.levels == {}


def test_a_spoilt_attempt_in_the_notebook_is_left_out(start, levels):
    spoilt = {"version": 1, "levels": {"jitters": {"a": {"matches": 3}, "b": None}}}
    write(levels.parent, {"notebook-1.json": json.dumps(spoilt)})
    player = start()
    player.reach_floor(1)
    player.choose("notebook")
    assert notebook(player) == (0, "")


def test_a_beaten_rival_no_longer_boasts(start):
    house = start().game.floors[-1]
    assert about(house, Record(losses=2)) == house.blurb
    assert house.blurb not in about(house, Record((True, False, False)))


def test_no_shipped_name_is_cut_in_the_strip_of_rounds(start):
    for rival in start().game.rivals():
        assert _short_name(Contestant.computer(rival)) == rival.name.split()[-1]


def test_a_path_is_shown_in_its_own_case(start):
    start()
    look = text.style(fonts.CASED, WHITE)
    for letter in "abcdefghijklmnopqrstuvwxyz":
        small, capital = (text.label(form, look) for form in (letter, letter.upper()))
        assert pygame.image.tobytes(small, "RGBA") != pygame.image.tobytes(capital, "RGBA")
