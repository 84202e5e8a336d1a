"""The ladder as text. Its table is Markdown, so that it can go into the docs unchanged."""

from collections.abc import Sequence

from gops_arcade.tools.ladder.measure import Measurement
from gops_arcade.tools.ladder.targets import LadderVerdict, wing_eases

_HEADINGS = (
    "Floor",
    "Level",
    "Ease",
    "Hint",
    "Old hint",
    "Random",
    "Wins",
    "Second star",
    "Third star",
)


def table(measurements: Sequence[Measurement]) -> list[str]:
    rows = [_HEADINGS, *map(_row, measurements)]
    if not any(measured.old_hint for measured in measurements):
        old = _HEADINGS.index("Old hint")
        rows = [row[:old] + row[old + 1 :] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, tuple("-" * width for width in widths))
    return ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]


def summary(floors: Sequence[Measurement], verdicts: Sequence[LadderVerdict]) -> list[str]:
    wings = ", ".join(f"{wing} {ease}" for wing, ease in wing_eases(floors))
    targets = [
        f"{'holds ' if holds else 'MISSED'}  {target}: {figure}"
        for holds, target, figure in verdicts
    ]
    return [f"Mean ease: {wings}", "", *targets]


def _row(measured: Measurement) -> tuple[str, ...]:
    level = measured.level
    wins, *earned = measured.stars
    return (
        str(level.floor or "-"),
        level.name,
        *(
            str(score or "-")
            for score in (measured.ease, measured.hinted, measured.old_hint, measured.random)
        ),
        str(wins),
        *(f"{goal.label}: {count}" for goal, count in zip(level.goals, earned, strict=True)),
    )
