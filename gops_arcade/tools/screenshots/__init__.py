"""`screenshots DIR`: every screen, from real play by a script."""

import argparse
import contextlib
import os
import tempfile
from pathlib import Path

import pygame

from gops_arcade.ai.thinker import InlineThinker
from gops_arcade.app import App, Launch
from gops_arcade.tools.progress import tracked
from gops_arcade.tools.screenshots import gif, tour
from gops_arcade.tools.screenshots.camera import FILM_RATE, Camera, strip

_README_PICTURES = (
    "title",
    "match",
    "arcade-boss-doors",
    "arcade-tape",
    "tournament-bracket",
    "review-lessons",
)
_FILM = "pot"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--scale", type=int, default=4, choices=range(1, 9), metavar="1-8")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--readme", action="store_true", help="only the README's pictures")


def run(args: argparse.Namespace) -> int:
    args.folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as data_dir:
        launch = Launch(Path(data_dir), args.seed, fullscreen=False, mute=True)
        with contextlib.closing(App(launch, InlineThinker())) as app:
            camera = Camera(app)
            for chapter in tracked("playing", tour.CHAPTERS):
                chapter(camera)
            count = _save(camera, args.folder, args.scale, args.readme)
    print(f"Saved {count} pictures in {args.folder}")
    return 0


def _save(camera: Camera, folder: Path, scale: int, readme_only: bool) -> int:
    names = _README_PICTURES if readme_only else camera.pictures
    for name in tracked("saving", names):
        picture = pygame.transform.scale_by(camera.pictures[name], scale)
        pygame.image.save(picture, folder / f"{name}.png")
    films = {} if readme_only else camera.films
    for name, film in films.items():
        pygame.image.save(strip(film), folder / f"strip-{name}.png")
    film = camera.films.get(_FILM) or next(iter(camera.films.values()))
    frames = [pygame.transform.scale_by(frame, 2) for frame in (*film, *film[-1:] * 12)]
    (folder / "reveal.gif").write_bytes(gif.encode(frames, 100 // FILM_RATE))
    return len(names) + len(films) + 1
