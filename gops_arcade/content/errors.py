"""What is wrong with a level file, in words its author can act on."""

from pathlib import Path


class LevelError(ValueError):
    """A file that cannot be used. `cause` has a line for each mistake: the key, and the remedy."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    @property
    def causes(self) -> list[str]:
        return self.cause.split("\n")

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {cause}" for cause in self.causes)
