"""The ways in which people give a round's bids: in the open, by code, or in turns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Device, Press
from gops_arcade.rules import View, generator
from gops_arcade.scenes.table.codes import CodeEntry, Status
from gops_arcade.scenes.table.contest import Contest, Entry
from gops_arcade.scenes.ui.prompts import Prompt

COUNTDOWN_SECONDS = 1.0
LOOK_BACK_SECONDS = 1.5
_MOVE, _BID = Prompt(Action.LEFT, "choose"), Prompt(Action.CONFIRM, "bid")


class Bidding(ABC):
    """One round's entry for every person at the table."""

    def __init__(self, audio: Audio, contest: Contest, view: View) -> None:
        self.bids: dict[int, int] = {}
        self.cursor: tuple[int, int] | None = None  # a seat and a card that may be shown
        self.countdown: float | None = None
        self._audio = audio
        self._people = contest.people
        self._hands = view.hands
        self._age = 0.0

    @property
    def done(self) -> bool:
        return len(self.bids) == len(self._people)

    @abstractmethod
    def handle(self, press: Press) -> None: ...

    @abstractmethod
    def prompts(self) -> Sequence[Prompt]: ...

    def status(self, seat: int) -> Status:
        return Status.LOCKED if seat in self.bids else Status.WAITING

    def update(self, seconds: float) -> None:
        self._age += seconds

    def point_at(self, card: int | None, clicked: bool) -> None:  # noqa: B027 (optional)
        """The mouse is over one of the bidder's own cards, or over none."""

    def conceal(self) -> None:  # noqa: B027
        """The match is being interrupted, so everyone may be looking."""

    def _stepped(self, seat: int, card: int, step: int) -> int:
        hand = self._hands[seat]
        return hand[(hand.index(card) + step) % len(hand)]


class CursorBidding(Bidding):
    """One person, on any device. For `deaf_for` seconds nothing is bid, so a skip cannot be."""

    def __init__(
        self, audio: Audio, contest: Contest, view: View, near: int, deaf_for: float
    ) -> None:
        super().__init__(audio, contest, view)
        self.required: int | None = None  # the only card that the tutorial will accept
        self._deaf_for = deaf_for
        self.cursor = 0, min(view.hands[0], key=lambda card: abs(card - near))

    def prompts(self) -> Sequence[Prompt]:
        return _MOVE, _BID

    def handle(self, press: Press) -> None:
        if self.cursor and press.sideways:
            self.point_at(self._stepped(*self.cursor, press.sideways), clicked=False)
        elif self.cursor and press.action is Action.CONFIRM:
            self.point_at(self.cursor[1], clicked=True)

    def point_at(self, card: int | None, clicked: bool) -> None:
        if self.cursor is None or card is None:
            return
        if self.cursor != (0, card):
            self.cursor = 0, card
            self._audio.play("cursor")
        if not clicked or self._age < self._deaf_for:
            return
        if self.required in (None, card):
            self.bids[0], self.cursor = card, None
        self._audio.play("place" if self.bids else "deny")


class CodeBidding(Bidding):
    """Everyone at once, with no cursor. Bids can be taken back until a countdown runs out."""

    def __init__(self, audio: Audio, contest: Contest, view: View) -> None:
        super().__init__(audio, contest, view)
        self._entries = {seat: CodeEntry(view.hands[seat]) for seat in self._people}

    def prompts(self) -> Sequence[Prompt]:
        devices = tuple(player.device for player in self._people.values() if player.device)
        return (Prompt(Action.BACK, "undo", devices),)

    def status(self, seat: int) -> Status:
        return self._entries[seat].status

    def handle(self, press: Press) -> None:
        for seat, player in self._people.items():
            if player.device is press.device and not self.done:
                self._react(self._entries[seat].press(press))

    def update(self, seconds: float) -> None:
        for entry in self._entries.values():
            self._react(entry.update(seconds))
        if self.countdown is None or self.done:
            return
        before, self.countdown = self.countdown, max(0.0, self.countdown - seconds)
        if int(before * 3) != int(self.countdown * 3):
            self._audio.play("countdown")
        if not self.countdown:
            self.bids = {seat: entry.card for seat, entry in self._entries.items() if entry.card}

    def _react(self, sound: str | None) -> None:
        if sound:
            self._audio.play(sound)
            all_locked = all(entry.card for entry in self._entries.values())
            self.countdown = COUNTDOWN_SECONDS if all_locked else None


class TurnBidding(Bidding):
    """One at a time while the others look away. The cursor starts anywhere and moves silently."""

    def __init__(self, audio: Audio, contest: Contest, view: View, deaf_for: float) -> None:
        super().__init__(audio, contest, view)
        self._chance = generator(contest.match.seed, "cursor", len(view.history))
        self._deaf_for = deaf_for

    @property
    def done(self) -> bool:
        """Those who looked away get a moment to look back before the reveal."""
        return self.turn is None and self._age >= LOOK_BACK_SECONDS

    @property
    def turn(self) -> int | None:
        return next((seat for seat in self._people if seat not in self.bids), None)

    def prompts(self) -> Sequence[Prompt]:
        if self._device is None:
            return ()
        devices = (self._device,)
        if self.cursor:
            return _MOVE._replace(devices=devices), _BID._replace(devices=devices)
        return (Prompt(Action.CONFIRM, "ready", devices),)

    def status(self, seat: int) -> Status:
        return Status.CHOOSING if seat == self.turn else super().status(seat)

    def handle(self, press: Press) -> None:
        if press.device is not self._device:
            return
        if press.action is Action.BACK:
            self.conceal()
        elif press.action is Action.CONFIRM:
            self._confirm()
        elif self.cursor and press.sideways:
            self.cursor = self.cursor[0], self._stepped(*self.cursor, press.sideways)

    def point_at(self, card: int | None, clicked: bool) -> None:
        if self.cursor and card is not None:
            self.cursor = self.cursor[0], card
        if clicked and (card is not None or self.cursor is None):
            self._confirm()

    def conceal(self) -> None:
        self.cursor = None

    @property
    def _device(self) -> Device | None:
        return None if self.turn is None else self._people[self.turn].device

    def _confirm(self) -> None:
        seat = self.turn
        if seat is None or self._age < self._deaf_for:
            return
        self._age = 0.0  # a double press must neither bid blindly nor open the next turn
        if self.cursor is None:
            self.cursor = seat, self._chance.choice(self._hands[seat])
            self._audio.play("page")
        else:
            self.bids[seat], self.cursor = self.cursor[1], None
            self._audio.play("notice" if self.turn is None else "lock")


def new_bidding(audio: Audio, contest: Contest, view: View, deaf_for: float) -> Bidding:
    """The entry of one round, in the way that the people at the table bid."""
    if contest.entry is Entry.CODES:
        return CodeBidding(audio, contest, view)
    if contest.entry is Entry.TURNS:
        return TurnBidding(audio, contest, view, deaf_for)
    near = view.history[-1].bids[0] if view.history else (view.rules.cards + 1) // 2
    return CursorBidding(audio, contest, view, near, deaf_for)
