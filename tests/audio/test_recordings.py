"""The shipped music and effects, measured as the game's mixer decodes them."""

import hashlib
import math
import sys
import wave
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from gops_arcade.paths import assets_dir

RATE = 44100
CHANNELS = 2
FULL_SCALE = 32767
NEAR_SILENCE = FULL_SCALE // 200
EDGE_FRAMES = RATE // 200
# Music averages read every 13th sample. The stride is odd so that it visits both channels.
STRIDE = 13

MUSIC = sorted((assets_dir() / "music").glob("*.ogg"))
EFFECTS = sorted((assets_dir() / "sounds").glob("*.wav"))


@dataclass(frozen=True)
class Recording:
    """Measurements of one file. `head` and `tail` are its outer 5 ms, channels interleaved."""

    seconds: float
    peak: int
    mean: float
    level_db: float
    head: array
    tail: array
    digest: bytes


Recordings = dict[Path, Recording]


def peak_bound(samples: array) -> int:
    """The peak rounded up to a multiple of 256: searching high bytes is far faster than max()."""
    high = samples.tobytes()[1 if sys.byteorder == "little" else 0 :: 2]
    return 256 * next(n for n in range(128, 0, -1) if n - 1 in high or 256 - n in high)


def measure(path: Path) -> Recording:
    samples = array("h", pygame.mixer.Sound(path).get_raw())
    spread = samples[::STRIDE] if path in MUSIC else samples[::CHANNELS]
    rms = math.hypot(*spread) / math.sqrt(len(spread))
    return Recording(
        seconds=len(samples) / CHANNELS / RATE,
        peak=peak_bound(samples) if path in MUSIC else max(map(abs, spread)),
        mean=sum(spread) / len(spread),
        level_db=20 * math.log10(rms / FULL_SCALE),
        head=samples[: EDGE_FRAMES * CHANNELS],
        tail=samples[-EDGE_FRAMES * CHANNELS :],
        digest=hashlib.sha256(samples).digest(),
    )


@pytest.fixture(scope="module")
def mixer() -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()  # init() would keep the format of a mixer that is already open
        pygame.mixer.init(RATE, -16, CHANNELS, allowedchanges=0)
        yield
        pygame.mixer.quit()


@pytest.fixture(scope="module")
def recordings(mixer: None) -> Recordings:
    return {path: measure(path) for path in MUSIC + EFFECTS}


def test_nothing_clips(recordings: Recordings) -> None:
    for path, recording in recordings.items():
        assert recording.peak < 0.9 * FULL_SCALE, path.name


def test_the_biggest_reveal_over_the_loudest_music_does_not_clip(recordings: Recordings) -> None:
    peaks = {path.stem: recordings[path].peak for path in EFFECTS}
    layers = peaks.pop("boom") + peaks.pop("reveal-lost")
    reveal = max(peak for name, peak in peaks.items() if name.startswith("reveal-"))
    music = max(recordings[path].peak for path in MUSIC)
    assert music + reveal + layers < FULL_SCALE


def test_nothing_has_a_dc_offset(recordings: Recordings) -> None:
    for path, recording in recordings.items():
        assert abs(recording.mean) < FULL_SCALE / 1000, path.name


def test_music_levels_are_even(recordings: Recordings) -> None:
    levels = {path.stem: recordings[path].level_db for path in MUSIC}
    assert max(levels.values()) - min(levels.values()) <= 1.5, levels


def test_loops_last_thirty_seconds_or_more(recordings: Recordings) -> None:
    for path in MUSIC:
        assert recordings[path].seconds >= 30, path.name


def test_every_match_point_track_has_a_track_to_take_over_from() -> None:
    names = {path.stem for path in MUSIC}
    assert {"boss-point", "house-point"} <= names
    assert {name.removesuffix("-point") for name in names} <= names


def test_loops_do_not_click_at_the_seam(recordings: Recordings) -> None:
    for path in MUSIC:
        for channel in range(CHANNELS):
            before = recordings[path].tail[channel::CHANNELS]
            after = recordings[path].head[channel::CHANNELS]
            ordinary = max(abs(b - a) for side in (before, after) for a, b in pairwise(side))
            assert abs(after[0] - before[-1]) <= ordinary, path.name


def test_effects_start_and_end_near_silence(recordings: Recordings) -> None:
    for path in EFFECTS:
        ends = recordings[path].head[:CHANNELS] + recordings[path].tail[-CHANNELS:]
        assert max(map(abs, ends)) <= NEAR_SILENCE, path.name


def test_effects_are_16_bit_mono_at_the_mixer_rate() -> None:
    assert EFFECTS
    for path in EFFECTS:
        with wave.open(str(path)) as file:
            layout = file.getsampwidth(), file.getnchannels(), file.getframerate()
        assert layout == (2, 1, RATE), path.name


def test_no_two_recordings_are_the_same(recordings: Recordings) -> None:
    seen: dict[bytes, Path] = {}
    for path, recording in recordings.items():
        assert seen.setdefault(recording.digest, path) == path
