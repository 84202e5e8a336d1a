"""The signs that give a rival away, drawn over any portrait. Each has a shape of its own."""

import functools

import pygame

from gops_arcade.graphics.sprites import animation, sheet

_FRAME_RATE = 5
# How the head moves in each frame, for the signs that are a movement.
_SHIFTS = {
    "hop": ((0, 0), (0, -3), (0, -5), (0, -2)),
    "nod": ((0, 0), (0, 3), (0, 5), (0, 2)),
    "sway": ((-3, 0), (-1, 0), (3, 0), (1, 0)),
    "shiver": ((-1, 0), (1, 0), (-1, 0), (1, 0)),
    "lean": ((-3, 0), (-4, 1), (-5, 1), (-4, 1)),
}


def signed(face: pygame.Surface, sign: str | None, age: float, calm: bool) -> pygame.Surface:
    """The face, `age` seconds into its sign. With reduced motion the sign holds still."""
    if sign is None or not (frames := animation(f"signs/{sign}")):
        return face
    return _composed(face, sign, 1 if calm else int(age * _FRAME_RATE) % len(frames))


def sign_icon(sign: str, lit: bool = False) -> pygame.Surface:
    """For paper; or `lit`, for a dark panel. A sign from a later version gets a stand-in."""
    frames, kind = sheet("sprites/signs"), "lit" if lit else "icon"
    return frames.get(f"{kind}-{sign}", frames[f"{kind}-glint"])


@functools.lru_cache(maxsize=16)
def _composed(face: pygame.Surface, sign: str, frame: int) -> pygame.Surface:
    picture = face.copy()
    if sign in _SHIFTS:
        picture.scroll(*_SHIFTS[sign][frame])
    picture.blit(animation(f"signs/{sign}")[frame], (0, 0))
    return picture
