"""Turning a lobby's choices, or none, into a contest."""

from collections.abc import Sequence
from dataclasses import replace

from gops_arcade.content.assets import portrait_file, portraits
from gops_arcade.play.series import Series
from gops_arcade.rules import Rules
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import Contest, Contestant, Entry

_FIRST_CHOICES = ("cat", "parrot", "toad")


def characters() -> list[str]:
    """Every shipped portrait, starting with the one that each seat gets by default."""
    return list(dict.fromkeys((*_FIRST_CHOICES, *portraits())))


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


class VersusFlow(Flow):
    mode = "versus"
    waits = True


def versus_flow(
    game: Game, players: Sequence[Contestant], rules: Rules, length: int, entry: Entry
) -> Flow:
    series = Series.begin(replace(rules, players=len(players)), length, game.new_seed())
    if sum(player.is_person for player in players) == 1:
        entry = Entry.CURSOR  # there is nobody to hide from
    seated = [replace(player, entry=entry) for player in players]
    contest = Contest(seated, series, "penthouse", "versus", "versus")
    return VersusFlow(game, contest)


def start_at_once(game: Game) -> None:
    players = [
        Contestant(seat_name(seat), portrait_file(_FIRST_CHOICES[seat]), device=device)
        for seat, device in enumerate(game.controls.first_devices(2))
    ]
    versus_flow(game, players, Rules(), 1, Entry.CODES).play(game.stack.push)
