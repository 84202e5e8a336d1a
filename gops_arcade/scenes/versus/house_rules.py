"""What was last chosen for a match or a tournament, kept from one evening to the next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gops_arcade.party import Plan
from gops_arcade.party.codec import PLAN_FORMAT
from gops_arcade.play.series import LENGTHS
from gops_arcade.rules import Rules
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.menu import Option, option
from gops_arcade.scenes.ui.rules_form import RulesForm


class HouseRules(RulesForm):
    def __init__(self, game: Game) -> None:
        self._file = game.store.file("house-rules.json", PLAN_FORMAT, Plan)

    @property
    def plan(self) -> Plan:
        return self._file.value

    @property
    def rules(self) -> Rules:
        return self.plan.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.amend(rules=rules)

    def amend(self, **changes: Any) -> None:
        self._file.value = replace(self.plan, **changes)
        self._file.save()

    def rows(self) -> list[Option]:
        lengths = {length: f"best of {length}" for length in LENGTHS}
        series = self.row("series", "length", lengths, "A draw does not count.", "versus")
        return [*super().rows(), series]

    def row(self, label: str, name: str, values: Mapping[Any, str], help: str, icon: str) -> Option:
        """For the plan's field of that name."""
        return option(
            label,
            values,
            lambda: getattr(self.plan, name),
            lambda value: self.amend(**{name: value}),
            help,
            icon=icon,
        )
