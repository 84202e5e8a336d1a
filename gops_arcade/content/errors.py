"""What is wrong with a level file, in words its author can act on."""

from pathlib import Path


class LevelError(ValueError):
    """A level file that cannot be used. `cause` names the key or line and what is allowed."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"
