"""Plays recordings by name. With no sound device, everything here does nothing."""

from collections.abc import Callable
from pathlib import Path

import pygame

from gops_arcade.content.assets import music_file
from gops_arcade.paths import assets_dir

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 1024  # 512 underruns on a Raspberry Pi, which is heard as crackle
DEVICE_EVENTS = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)
_CHANNELS = 12
_FADE_IN_MS = 300
# A closed mixer hears of no new device, so it is tried again: seldom, if there never was one.
_LOST_RETRY_SECONDS, _ABSENT_RETRY_SECONDS = 2.0, 30.0


def start_mixer() -> str | None:
    """Open the sound device. Returns why not, if it cannot be opened."""
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES)
    except (pygame.error, NotImplementedError) as error:
        return str(error)
    pygame.mixer.set_num_channels(_CHANNELS)
    return None


class Audio:
    def __init__(self, mute: bool = False, tell: Callable[[str], None] | None = None) -> None:
        """`tell` is given a notice for the player when a recording cannot be played."""
        self.audible = not mute and start_mixer() is None
        self.track: str | None = None
        self._mute = mute
        self._tell = tell
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}  # None for a damaged one
        self._damaged: set[Path] = set()
        self._music_volume = self._effects_volume = 1.0
        self._resting = False
        self._retry_seconds = _LOST_RETRY_SECONDS if self.audible else _ABSENT_RETRY_SECONDS
        self._silent_for = 0.0

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1. Squaring makes equal steps sound about equal."""
        self._music_volume, self._effects_volume = music**2, effects**2
        if self.audible:
            pygame.mixer.music.set_volume(self._music_volume)

    def play(self, name: str) -> None:
        if not self.audible or not self._effects_volume:
            return
        if sound := self.load(name):
            sound.stop()  # copies of one effect would add up and clip
            sound.set_volume(self._effects_volume)
            sound.play()

    def load(self, name: str) -> "pygame.mixer.Sound | None":
        """Read an effect, perhaps ahead of its first use. None if it cannot be heard."""
        if self.audible and name not in self._sounds:
            path = assets_dir() / "sounds" / f"{name}.wav"
            try:
                self._sounds[name] = pygame.mixer.Sound(path)
            except (pygame.error, OSError):
                self._sounds[name] = None
                self._skip(path)
        return self._sounds.get(name)

    def play_music(self, track: str | None) -> None:
        """Loop a track, or stop with None. Asking for the one that is playing changes nothing."""
        if track != self.track:
            self.track = track
            self._start_music()

    def update(self, seconds: float, resting: bool) -> None:
        """Look for a device if there is none. While `resting`, the music is paused."""
        if resting != self._resting:
            self._resting = resting
            if self.audible:
                (pygame.mixer.music.pause if resting else pygame.mixer.music.unpause)()
        if not (self.audible or resting):
            self._silent_for += seconds
            if self._silent_for >= self._retry_seconds:
                self._reopen()

    def device_changed(self, event: pygame.Event) -> None:
        """SDL never plays again on a device that has left, even when it comes back."""
        is_lost = event.type == pygame.AUDIODEVICEREMOVED
        if not getattr(event, "iscapture", False) and (is_lost or not self.audible):
            self._reopen()

    def _reopen(self) -> None:
        self._silent_for = 0.0
        if self._mute:
            return
        self._sounds.clear()
        if self.audible:
            pygame.mixer.quit()
        self.audible = start_mixer() is None
        if self.audible:
            self._retry_seconds = _LOST_RETRY_SECONDS
            pygame.mixer.music.set_volume(self._music_volume)
            self._start_music()

    def _start_music(self) -> None:
        if not self.audible:
            return
        pygame.mixer.music.stop()
        if self.track is None:
            return
        path = music_file(self.track)
        try:
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)
        except (pygame.error, OSError):
            self._skip(path)
        if self._resting:
            pygame.mixer.music.pause()

    def _skip(self, path: Path) -> None:
        if self._tell and path not in self._damaged:
            self._damaged.add(path)
            fault = "damaged" if path.exists() else "missing"
            self._tell(f"{path.parent.name}/{path.name} is {fault}, so it is not played.")
