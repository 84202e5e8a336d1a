import codecs
import contextlib
import pickle
import random
import unicodedata
from dataclasses import replace

import pytest

from gops_arcade.ai import MINDS, Mind
from gops_arcade.campaign import Goal, LevelError, load_level
from gops_arcade.content.lines import default_lines
from gops_arcade.paths import levels_dir
from gops_arcade.rules import Rules

LEVEL = """\
name = "Chez Zoë"
series = 3

[rules]
cards = 7
ties = "carry"
hidden_prizes = true

[goals]
streak = 3

[[opponent]]
name = "Zoë"
portrait = "fox"
habit = "one-above"
slips = 0.25

[opponent.lines]
greeting = ["Enchantée.", "Déjà vu?"]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_level(path)

    return load


def test_a_level_holds_what_its_file_says(load):
    level = load(LEVEL)
    (rival,) = level.rivals
    assert (level.id, level.name, level.series, level.floor) == ("custom/mine", "Chez Zoë", 3, None)
    assert level.rules == Rules(cards=7, ties="carry", hidden_prizes=True)
    assert level.goals == (Goal("streak", 3), Goal("win_by", 4))
    assert (rival.name, rival.portrait.name, rival.voice) == ("Zoë", "fox.png", "fox")
    assert rival.mind == Mind(habit="one-above", slips=0.25)
    assert rival.lines == {"greeting": ("Enchantée.", "Déjà vu?")}
    assert level in {pickle.loads(pickle.dumps(level))}


def test_everything_but_an_opponent_has_a_default(load):
    level = load("[opponent]")
    (rival,) = level.rivals
    assert (level.rules, level.series, level.name) == (Rules(), 1, "Stranger")
    assert rival.portrait.is_file() and rival.lines == default_lines()
    assert level.hint and level.blurb


def test_the_stock_blurb_names_the_opponent(load):
    assert load(LEVEL).blurb.startswith("Zoë is")
    assert load("[opponent]").blurb.startswith("A stranger is")


def test_a_script_must_count_the_rounds_already_played(load):
    puzzle = "[rules]\ncards = 5\n[setup]\nplayed = [[2, 1]]\n[opponent]\nscript = {}"
    with pytest.raises(LevelError, match=r"opponent.script: .*\[1, 5, 4\]"):
        load(puzzle.format([5, 4]))
    assert load(puzzle.format([1, 5, 4])).rivals[0].mind.script == (1, 5, 4)


def test_a_puzzle_that_gives_up_the_top_prize_can_earn_its_stock_stars(load):
    level = load("[rules]\ncards = 5\n[setup]\nprizes = [5, 4, 3, 2, 1]\n[opponent]")
    series = level.begin(0)
    for bids in (1, 5), (5, 4), (4, 3), (3, 2), (2, 1):
        series = series.play(bids)
    assert all(goal.met(series.matches[-1]) for goal in level.goals)


def test_a_second_opponent_makes_three_players(load):
    level = load('[[opponent]]\n[[opponent]]\nmind = "House"\nslips = 0.5')
    assert level.rules.players == 3
    assert [bot.mind for bot in level.opponents()] == [Mind(), replace(MINDS["house"], slips=0.5)]
    assert level.opponents()[0] is not level.opponents()[0]


SAVED_FORMS = {
    "utf-8 mark": codecs.BOM_UTF8 + LEVEL.encode(),
    "notepad unicode": LEVEL.replace("\n", "\r\n").encode("utf-16"),
    "notepad big endian": codecs.BOM_UTF16_BE + LEVEL.encode("utf-16-be"),
    "utf-16 unmarked": LEVEL.encode("utf-16-le"),
    "utf-16 unmarked, big endian": LEVEL.encode("utf-16-be"),
    "utf-32": LEVEL.encode("utf-32"),
    "notepad ansi": LEVEL.encode("cp1252"),
    "crlf": LEVEL.replace("\n", "\r\n"),
    "cr": LEVEL.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", LEVEL),
    "no-break spaces": LEVEL.replace(" ", "\xa0"),
    "code fence": f"```toml\n{LEVEL}```\n",
    "choices": LEVEL.replace('"carry"', '" CARRY "').replace("one-above", "One Above"),
    "keys": LEVEL.replace("hidden_prizes", "Hidden-Prizes").replace("[rules]", "[Rules]"),
    "quoted values": LEVEL.replace("0.25", '"0.25"').replace("7", '"7"').replace("true", '"Yes"'),
    "whole float": LEVEL.replace("7", "7.0"),
    "single brackets": LEVEL.replace("[[opponent]]", "[opponent]"),
    "ornate comment": "# " + "[.{" * 200 + "\n" + LEVEL,
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_files_load_the_same_however_they_were_saved(load, form):
    assert load(SAVED_FORMS[form]) == load(LEVEL)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("cards =", "crads =", ["rules.crads", 'did you mean "cards"', "hidden_prizes"]),
        ("[[opponent]]", "[[oponent]]", ["oponent", 'did you mean "opponent"']),
        ("greeting", "greting", ["opponent.lines.greting", 'did you mean "greeting"']),
        ("cards = 7", "cards = 14", ["rules.cards", "from 3 to 13", "not 14"]),
        ("cards = 7", "cards = true", ["rules.cards", "not true"]),
        ("cards = 7", "cards = 0x" + "f" * 5000, ["rules.cards", "a huge number"]),
        ("cards = 7", "cards = " + "9" * 5000, ["far too long"]),
        ("cards = 7", "cards = 7\nCards = 8", ["rules.Cards", "twice"]),
        ("cards = 7", "cards = 7\ncards = 8", ["line 6", "each key once"]),
        ("cards = 7", "players = 3", ["rules.players", "must be 2", "[[opponent]]"]),
        ("cards = 7", "hint = 'x'", ["rules.hint", "top of the file"]),
        ("series = 3", "cards = 7", ["cards", "under [rules]"]),
        ("series = 3", "series = 2", ["series", "1 or 3 or 5"]),
        ("series = 3", "music = 'jazz'", ["music", '"jazz"', "gallery"]),
        ("series = 3", "hint_step = {plus = 1}", ["hint_step.bid", "missing", "their_lowest"]),
        ('"carry"', '"cary"', ["rules.ties", 'did you mean "carry"', "forfeit"]),
        ('"carry"', "carry", ["line 6", "quotes"]),
        ('"carry"', "\u201ccarry\u201d", ["line 6", "curly"]),
        ('"fox"', '"foxx"', ["opponent.portrait", 'did you mean "fox"', ".png"]),
        ('"fox"', '"art\\me.png"', ["line 14", "write /"]),
        ("true", "2", ["rules.hidden_prizes", "true or false"]),
        ("0.25", "25", ["opponent.slips", "from 0 to 1"]),
        ("0.25", "nan", ["opponent.slips", "from 0 to 1"]),
        ("streak = 3", "streak = 7", ["goals.streak", "from 1 to 6"]),
        ("streak = 3", "steals = 1", ["goals.steals", "2 players"]),
        ("streak = 3", "streak = 3\nscore = 9\nhaul = 9", ["goals.haul", "two at most"]),
        ('"Zoë"', '"' + "z" * 25 + '"', ["opponent.name", "1 to 24"]),
        ('"Zoë"', '"Z\\u0000"', ["opponent.name", "printable"]),
        ("Déjà vu?", "{prize}!", ["opponent.lines.greeting", "unknown placeholder", "none"]),
        ('greeting = ["', 'tie = ["{mine.__class__}', ["lines.tie", "{prize}, {mine}, {yours}"]),
        ('greeting = ["', 'tie = ["{mine', ["lines.tie", "stray brace"]),
        ('vu?"]', 'vu?"', ["line 19", "close every"]),
        ('vu?"]', 'vu?"]\n[[opponent]]\nslips = 2', ["opponent[2].slips"]),
        ('vu?"]', 'vu?"]\n[[opponent]]\n[[opponent]]', ["opponent", "1 or 2", "not 3"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_with_its_place_and_remedy(load, old, new, words):
    with pytest.raises(LevelError) as caught:
        load(LEVEL.replace(old, new))
    message = str(caught.value)
    assert [word for word in ["mine.toml", *words] if word not in message] == [], message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "needs 1 or 2"),
        ("#" * (256 * 1024 + 1), "256 KB"),
        ("a = " + "[" * 100_000, "line 1: nested"),
        ("\na = " + "{a=" * 50_000, "line 2: nested"),
        ("a = " + "{a=" * 239, "line 1"),
        ("a." * 100_000 + "a = 1", "nested"),
        ("[" + '"a".' * 50_000 + "a]", "nested"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=range(8),
)
def test_absurd_files_are_refused(load, content, cause):
    with pytest.raises(LevelError, match=cause):
        load(content)


def test_a_missing_file_and_a_folder_are_level_errors(tmp_path):
    with pytest.raises(ValueError, match="no such file"):
        load_level(str(tmp_path / "gone.toml"))
    with pytest.raises(LevelError, match="not a file"):
        load_level(tmp_path)


def test_any_value_under_any_key_loads_or_is_a_level_error(load):
    values = ["-1", "1e400", "true", '""', '"."', '"/"', "[]", "[[]]", "[{}]", "{}", "1979-05-27"]
    keys = ["id", "floor", "hint", "backdrop", "rules", "goals", "hint_step", "rules.ties"]
    keys += ["goals.score", "hint_step.prizes", "opponent.name", "opponent.lines.tie"]
    keys += [f"opponent.{key}" for key in ("portrait", "mind", "habit", "offset", "lines")]
    for key in keys:
        for value in values:
            with contextlib.suppress(LevelError):
                load(f'opponent.voice = "owl"\n{key} = {value}')


def test_a_damaged_file_loads_or_is_a_level_error(load):
    whole = (levels_dir() / "04-lord-hoard.toml").read_bytes()[:900]
    chance = random.Random(0)
    for _ in range(300):
        damaged = bytearray(whole[: whole.rindex(b"]\n") + 2])
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(damaged))
            damaged[at : at + chance.randrange(4)] = chance.choices(b"\"'[]{}=.\\\n\0\xff 9a")
        with contextlib.suppress(LevelError):
            load(bytes(damaged))
