"""Sets up `.venv` in a clone. It uses the standard library alone, and changes nothing elsewhere."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

REQUIREMENT = "pygame-ce>=2.5.5,<3"
_HAS_PYGAME_CE = "import pygame; assert pygame.IS_CE and pygame.version.vernum >= (2, 5, 5)"
_REINSTALL_PIP = """
import glob, os, runpy, sys, ensurepip, sysconfig
folders = sysconfig.get_config_var("WHEEL_PKG_DIR"), os.path.join(ensurepip.__path__[0], "_bundled")
wheel = next(w for f in folders if f for w in glob.glob(os.path.join(f, "pip-*.whl")))
sys.path.insert(0, wheel)
sys.argv[1:] = "install", "--no-index", "--ignore-installed", wheel
runpy.run_module("pip", run_name="__main__", alter_sys=True)
"""
_RESTARTED = "GOPS_ARCADE_RESTARTED"


class SetupError(RuntimeError):
    """The message is the cause."""


def venv_python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def ensure_venv(venv: Path) -> Path:
    """A Python with a working pip. What is there is repaired, and its packages are kept."""
    python = venv_python(venv)
    if _works(python, "-m", "pip", "--version"):
        return python
    if not (venv / "pyvenv.cfg").is_file() or not _works(python, "-c", ""):
        for link in python.parent.glob("python*"):
            if link.is_symlink() and not link.exists():  # its Python was moved or upgraded
                _unlink(link)
        _run(sys.executable, "-m", "venv", "--without-pip", venv)
    _run(python, "-m", "ensurepip", "--upgrade", "--default-pip")
    if not _works(python, "-m", "pip", "--version"):  # listed as installed, but broken
        _run(python, "-c", _REINSTALL_PIP)
    return python


def pip(python: Path, *arguments: str) -> None:
    _run(python, "-m", "pip", "--disable-pip-version-check", "--retries=2", *arguments)


def restart_in_venv(script: Path, problem: str) -> NoReturn:
    """Run `script` again in the `.venv` beside it, which is first set up if need be."""
    venv = script.resolve().parent / ".venv"
    python = venv_python(venv)
    try:
        if os.environ.get(_RESTARTED):
            raise SetupError(f"{problem}, even in {venv}")
        if not _works(python, "-c", _HAS_PYGAME_CE):
            print(f"{problem}: setting up pygame-ce in {venv} (once).", file=sys.stderr, flush=True)
            _install(venv)
    except SetupError as error:
        sys.exit(f"Could not set up pygame-ce: {error}\n\n{_commands_to_run(script.resolve())}")
    os.environ[_RESTARTED] = "1"
    command = [str(python), "-E", str(script), *sys.argv[1:]]
    if os.name == "nt":  # exec would hand the console back before the game ends
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def _install(venv: Path) -> None:
    python = ensure_venv(venv)
    pip(python, "uninstall", "--yes", "pygame")  # one installed over the other breaks both
    pip(python, "install", "--force-reinstall", "--prefer-binary", REQUIREMENT)
    _run(python, "-c", _HAS_PYGAME_CE)


def _commands_to_run(script: Path) -> str:
    venv = Path.home() / "gops-venv"
    python = venv_python(venv)
    commands = (
        [Path(sys.executable).name, "-m", "venv", str(venv)],
        [str(python), "-m", "pip", "install", "pygame-ce"],
        [str(python), str(script)],
    )
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return "\n  ".join(
        [
            "With a network connection (on Debian, after `sudo apt install python3-venv`), run:",
            *map(join, commands),
        ]
    )


def _unlink(link: Path) -> None:
    try:
        link.unlink()
    except OSError as error:
        raise SetupError(str(error)) from error


def _works(python: Path, *arguments: str) -> bool:
    try:
        _run(python, *arguments)
    except SetupError:
        return False
    return True


def _run(python: str | Path, *arguments: str | Path) -> None:
    """-E keeps a PYTHONPATH with the wrong pygame on it out of the way."""
    try:
        done = subprocess.run(
            [python, "-E", *arguments], capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise SetupError(str(error)) from error
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip()).splitlines()
        raise SetupError("\n".join(lines[-12:]) or f"{python} exited with {done.returncode}")
