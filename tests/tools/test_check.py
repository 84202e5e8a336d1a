import argparse
import io
import sys
import zipfile

from gops_arcade.paths import levels_dir
from gops_arcade.tools import check


def run(*files):
    parser = argparse.ArgumentParser()
    check.add_arguments(parser)
    return check.run(parser.parse_args(list(map(str, files))))


def test_the_shipped_folder_passes(capsys):
    assert run(levels_dir()) == 0
    out, err = capsys.readouterr()
    assert out.count(": ok: ") == len(list(levels_dir().glob("*.toml"))) and not err


def test_every_file_is_reported_and_one_bad_one_fails_the_run(tmp_path, capsys):
    (tmp_path / "bad.toml").write_text("seires = 3\n[opponent]")
    (tmp_path / "good.toml").write_text("series = 3\n[opponent]\nname = 'Ada'")
    assert run(tmp_path / "bad.toml", tmp_path / "gone.toml", tmp_path / "good.toml") == 1
    out, err = capsys.readouterr()
    assert 'good.toml: ok: "Ada" against Ada; 13 cards, forfeit ties, best of 3' in out
    assert 'bad.toml: seires: unknown key (did you mean "series"?)' in err
    assert "gone.toml: there is no such file" in err


def test_a_folder_without_levels_fails(tmp_path, capsys):
    assert run(tmp_path) == 1
    assert "holds no .toml files" in capsys.readouterr().err


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path, monkeypatch):
    (tmp_path / "level.toml").write_text("[opponent]\nname = 'Zoë'", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert run(tmp_path / "level.toml") == 0
    terminal.seek(0)
    assert "Zo\\xeb" in terminal.read()


def test_letters_that_cannot_be_drawn_are_warned_of(tmp_path, capsys):
    (tmp_path / "a.toml").write_text("blurb = 'Zoë'\n[opponent]\nname = '\u0418'", encoding="utf-8")
    assert run(tmp_path / "a.toml") == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert "warning: opponent.name: the game cannot draw" in warning


def test_a_zip_is_checked_level_by_level(tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "trip.zip", "w") as archive:
        for name, text in (("a", "[opponent]"), ("b", "["), ("pack", "nmae = 'x'")):
            archive.writestr(f"{name}.toml", text)
    assert run(tmp_path / "trip.zip") == 1
    out, err = capsys.readouterr()
    assert "a.toml: ok" in out and "b.toml: line 1" in err and "pack.toml: nmae" in err
    assert run(levels_dir() / "after-hours") == 0
    assert '"After Hours" with 12 floors' in capsys.readouterr().out


def test_pack_toml_stands_for_its_pack_unless_it_is_a_level(tmp_path, capsys):
    (tmp_path / "1.toml").write_text("[opponent]")
    for text, said in (("name = 'Trip'", 'pack ok, "Trip"'), ("[opponent]", "pack.toml: ok")):
        (tmp_path / "pack.toml").write_text(text)
        assert run(tmp_path / "pack.toml") == 0
        assert said in capsys.readouterr().out
