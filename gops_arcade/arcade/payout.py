"""Which charms a round sets off, in the order in which they fire."""

from collections.abc import Sequence
from typing import NamedTuple

from gops_arcade.arcade.charms import ALL, LEFT, Charm
from gops_arcade.arcade.facts import Facts, all_hold


class Payment(NamedTuple):
    slot: int
    points: int


def payout(charms: Sequence[Charm], facts: Facts) -> list[Payment]:
    """Left to right; then those that count the others; then those that double them all.

    A charm that doubles its neighbour fires straight after it, so a chain builds to its end.
    """
    ready = [slot for slot, charm in enumerate(charms) if all_hold(charm.when, facts)]
    ready.sort(key=lambda slot: (charms[slot].doubles == ALL, not charms[slot].pays_alone))
    paid: list[Payment] = []
    for slot in ready:
        charm = charms[slot]
        if charm.doubles == LEFT or len(paid) < charm.needs:
            continue
        if charm.doubles:
            points = sum(payment.points for payment in paid)
        else:
            points = charm.amount(facts, len(paid))
        if points > 0:
            paid.append(Payment(slot, points))
            while (slot := slot + 1) in ready and charms[slot].doubles == LEFT:
                paid.append(Payment(slot, points))
    return paid
