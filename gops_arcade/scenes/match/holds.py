"""Which device each seat holds, as pads come and go."""

from gops_arcade.controls import DIRECTIONS, Action, Device, Press
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import BidStyle, Contest, Contestant, Hold


def lost_seats(game: Game, contest: Contest) -> list[int]:
    """After Continue, nobody on the couch holds a device yet."""
    return [
        seat
        for seat, player in contest.people.items()
        if (
            not game.controls.is_present(player.device)
            if player.device
            else player.entry is not BidStyle.CURSOR
        )
    ]


def holders(contest: Contest, device: Device) -> list[Contestant]:
    return [player for player in contest.players if player.device is device]


def release_echoes(game: Game, contest: Contest) -> None:
    """A pad that was assumed, and proves to be another seen twice, gives way to the keyboard."""
    for player in contest.players:
        device = player.device
        is_assumed = device and device.connected and player.hold is Hold.ASSUMED
        if device and is_assumed and not game.controls.is_present(device):
            free = (half for half in game.controls.keyboards[::-1] if not holders(contest, half))
            player.device = next(free, None)


def take_spare_seat(game: Game, contest: Contest, press: Press) -> bool:
    """Seat a free device where one is only assumed or borrowed. True if that uses up the press."""
    if not press.source or press.action not in (*DIRECTIONS, Action.CONFIRM):
        return False
    device = press.device
    if held := holders(contest, device):
        if held[0].hold is Hold.ASSUMED:
            held[0].hold = Hold.OWN
        return False
    if assumed := [player for player in contest.players if player.hold is Hold.ASSUMED]:
        # A half of the keyboard takes the seat on its own side; a pad first relieves a keyboard.
        left, right = game.controls.keyboards
        stand_ins = [player for player in assumed if player.device in (left, right)]
        player = assumed[0] if device is left else assumed[-1]
        if device not in (left, right) and stand_ins:
            player = stand_ins[0]
        player.device, player.hold = device, Hold.OWN
        return False
    borrowers = [player for player in contest.players if player.hold is Hold.BORROWED]
    if borrowers and press.action is Action.CONFIRM:
        borrowers[0].device, borrowers[0].hold = device, Hold.OWN
        game.audio.play("join")
        return True
    return False
