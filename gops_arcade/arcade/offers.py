"""The three charms that are offered after a win."""

from collections.abc import Sequence
from typing import NamedTuple

from gops_arcade.arcade.charms import Charm, all_charms
from gops_arcade.arcade.data import shuffled
from gops_arcade.rules import generator

OFFERED = 3


class Pass(NamedTuple):
    name: str = "Pass"


PASS = Pass()


def draw_offer(seed: int, table: int, held: Sequence[Charm], rare: bool) -> tuple[Charm, ...]:
    """Of three different kinds, none of them held, and none that would have nothing to work on."""
    ids = {charm.id for charm in held}
    payers = sum(charm.pays_alone for charm in held)
    stock = [
        charm
        for charm in shuffled(generator(seed, "offer", table), all_charms())
        if charm.id not in ids
        and (charm.pays_alone or charm.shows or payers >= max(1, charm.needs))
    ]
    rarities = [charm for charm in stock if charm.rare and rare]
    by_kind: dict[str, Charm] = {}
    for charm in (*rarities[:1], *(charm for charm in stock if not charm.rare)):
        by_kind.setdefault(charm.kind, charm)
    return tuple(by_kind.values())[:OFFERED]
