"""What several commands take on their command lines."""

import argparse


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def check_count(flag: str, count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        raise ValueError(f"{flag} must be at least {least} and at most {most:,}, not {count}")
