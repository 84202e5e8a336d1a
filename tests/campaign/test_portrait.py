import struct
import zlib

import pytest

from gops_arcade.campaign import LevelError, load_level
from gops_arcade.content import assets
from gops_arcade.content.media import check_picture


def png(width=48, height=48, pixels=None):
    if pixels is None:
        pixels = zlib.compress(bytes(48 * (1 + 4 * width)))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "levels" / "art").mkdir(parents=True)
    return tmp_path / "levels"


def portrait_of(folder, name):
    (folder / "level.toml").write_text(f"[opponent]\nportrait = '{name}'")
    return load_level(folder / "level.toml").rivals[0].portrait


@pytest.mark.parametrize("size", [(48, 48), (192, 48), (240, 48)])
@pytest.mark.parametrize("name", ["art/me.png", "art\\me.png", "./Art/ME.PNG"])
def test_a_portrait_is_found_beside_its_level(folder, name, size):
    (folder / "art" / "me.png").write_bytes(png(*size))
    assert portrait_of(folder, name).samefile(folder / "art" / "me.png")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<svg/>", "not a PNG, JPEG, GIF or BMP"),
        (png(100_000, 100_000, b""), "100000x100000"),
        (png() + bytes(16 << 20), "16 MB"),
        (b"\xff\xd8\xff\xe0 a JPEG", "damaged JPEG"),
        (png()[:8], "damaged"),
        (png()[:-12], "damaged"),
        (png().replace(b"IDAT", b"IDAX"), "damaged"),
        (png(pixels=b"noise"), "damaged"),
        (png(pixels=zlib.compress(bytes(100))), "damaged"),
        (png(pixels=zlib.compress(bytes(1_000_000))), "damaged"),
    ],
    ids=range(10),
)
def test_a_bad_portrait_is_refused_by_name(folder, content, cause):
    (folder / "me.png").write_bytes(content)
    with pytest.raises(LevelError, match=f'level.toml: opponent.portrait: "me.png": .*{cause}'):
        portrait_of(folder, "me.png")


def test_a_portrait_in_another_folder_or_format_is_suggested(folder):
    (folder / "art" / "Me.png").write_bytes(png())
    with pytest.raises(LevelError, match=r'did you mean "art/Me\.png"'):
        portrait_of(folder, "me.jpeg")


def test_a_missing_portrait_is_refused(folder):
    with pytest.raises(LevelError, match="no such file"):
        portrait_of(folder, "nowhere/me.png")


def test_a_portrait_must_stay_in_the_levels_folder(folder):
    outside = folder.parent / "me.png"
    outside.write_bytes(png())
    for name in ("../me.png", "art/../../me.png", "..\\me.png", outside, "C:\\me.png"):
        with pytest.raises(LevelError, match="own folder"):
            portrait_of(folder, name)


def test_a_link_cannot_lead_out_of_the_folder(folder):
    (folder.parent / "me.png").write_bytes(png())
    try:
        (folder / "me.png").symlink_to(folder.parent / "me.png")
    except OSError:
        pytest.skip("this account may not make links")
    with pytest.raises(LevelError, match="own folder"):
        portrait_of(folder, "me.png")


@pytest.mark.parametrize("name", assets.portraits())
def test_every_shipped_portrait_would_pass(name):
    check_picture(assets.portrait_file(name))
