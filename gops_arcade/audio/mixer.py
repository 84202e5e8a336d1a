"""Plays recordings by name. With no sound device, everything here does nothing."""

import pygame

from gops_arcade.content.assets import music_file
from gops_arcade.paths import assets_dir

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 1024  # 512 underruns on a Raspberry Pi, which is heard as crackle
_CHANNELS = 12
_FADE_IN_MS = 300


def start_mixer() -> str | None:
    """Open the sound device. Returns why not, if it cannot be opened."""
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES)
    except (pygame.error, NotImplementedError) as error:
        return str(error)
    pygame.mixer.set_num_channels(_CHANNELS)
    return None


class Audio:
    def __init__(self, mute: bool = False) -> None:
        self.audible = not mute and start_mixer() is None
        self.track: str | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._effects_volume = 1.0

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1. Squaring makes equal steps sound about equal."""
        self._effects_volume = effects**2
        if self.audible:
            pygame.mixer.music.set_volume(music**2)

    def play(self, name: str) -> None:
        if not self.audible or not self._effects_volume:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(assets_dir() / "sounds" / f"{name}.wav")
        sound = self._sounds[name]
        sound.stop()  # copies of one effect would add up and clip
        sound.set_volume(self._effects_volume)
        sound.play()

    def play_music(self, track: str | None) -> None:
        """Loop a track, or stop with None. Asking for the one that is playing changes nothing."""
        if track == self.track:
            return
        self.track = track
        if not self.audible:
            return
        pygame.mixer.music.stop()
        if track is not None:
            pygame.mixer.music.load(music_file(track))
            pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)
