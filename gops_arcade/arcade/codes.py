"""Short codes for runs, and the run of the day."""

from datetime import date

from gops_arcade.rules import fresh_seed, next_seed

ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
CODE_LENGTH = 6
SEEDS: int = len(ALPHABET) ** CODE_LENGTH

_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V", " -_")


def run_code(seed: int) -> str:
    """Seeds that differ by `SEEDS` share a code, and give the same run."""
    base = len(ALPHABET)
    return "".join(ALPHABET[seed // base**place % base] for place in reversed(range(CODE_LENGTH)))


def as_coded(typed: str) -> str:
    """In capitals, without spaces or dashes, and with each look-alike put right."""
    return typed.upper().translate(_LOOK_ALIKES)


def seed_of(code: str) -> int:
    symbols = as_coded(code) if isinstance(code, str) else ""
    if len(symbols) != CODE_LENGTH or not set(symbols) <= set(ALPHABET):
        raise ValueError(f"a run code is {CODE_LENGTH} letters and digits, not {code!r}")
    seed = 0
    for symbol in symbols:
        seed = seed * len(ALPHABET) + ALPHABET.index(symbol)
    return seed


def daily_seed(day: date) -> int:
    return next_seed(day.toordinal(), "daily") % SEEDS


def fresh_run_seed() -> int:
    return fresh_seed() % SEEDS
