"""The rule options as menu rows, and in words."""

from dataclasses import replace
from typing import Any

from gops_arcade.rules import DECK_SIZES, Rules, TieRule
from gops_arcade.scenes.ui.menu import Option, option

TIE_LABELS: dict[TieRule, str] = {
    "forfeit": "ties: lost",
    "carry": "ties: carry",
    "random": "ties: random",
}
_TIE_NAMES: dict[TieRule, str] = {"forfeit": "lost", "carry": "carry", "random": "random"}
_TIE_HELP = {
    "forfeit": "Classic rules: when the bids are equal, nobody gets the prize.",
    "carry": "Jackpot rules: a tied prize joins a pot for the next round's winner.",
    "random": "When the bids are equal, a fair draw decides who gets the prize.",
}


def describe(rules: Rules, series: int) -> list[str]:
    lines = [f"{rules.cards} cards", TIE_LABELS[rules.ties]]
    if rules.hidden_prizes:
        lines.append("hidden prizes")
    if rules.shows_next:
        lines.append("next prize shown")
    if series > 1:
        lines.append(f"best of {series}")
    return lines


class RulesForm:
    def __init__(self) -> None:
        self.rules = Rules()

    def rows(self) -> list[Option]:
        return [
            option(
                "cards",
                {size: str(size) for size in DECK_SIZES},
                lambda: self.rules.cards,
                lambda cards: self._change(cards=cards),
                "13 is the full game. 7 makes a quick, sharp one.",
                icon="cards",
            ),
            option(
                "ties",
                _TIE_NAMES,
                lambda: self.rules.ties,
                lambda ties: self._change(ties=ties),
                lambda: _TIE_HELP[self.rules.ties],
                icon="ties",
            ),
            option(
                "prizes",
                {False: "open", True: "hidden"},
                lambda: self.rules.hidden_prizes,
                lambda hidden: self._change(hidden_prizes=hidden),
                "Hidden prizes stay face down until the final count.",
                icon="prizes",
            ),
        ]

    def _change(self, **changes: Any) -> None:
        self.rules = replace(self.rules, **changes)
