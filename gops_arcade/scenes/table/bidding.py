"""The ways in which people give a round's bids: in the open, or in secret by code or in turns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Device, Press
from gops_arcade.rules import View, generator
from gops_arcade.scenes.table.codes import CodeEntry, Status
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.signals import Signals
from gops_arcade.scenes.ui.prompts import Prompt

COUNTDOWN_SECONDS = 1.0
LOOK_BACK_SECONDS = 1.5
_MOST_DEVICES = 2  # whose buttons the prompt bar has room for
_MOVE, _BID = Prompt(Action.LEFT, "choose"), Prompt(Action.CONFIRM, "bid")
_LOCK, _UNDO = Prompt(Action.CONFIRM, "lock"), Prompt(Action.BACK, "undo")
_READY = Prompt(Action.CONFIRM, "ready")


class Bidding(ABC):
    """One round's entry for every person at the table."""

    def __init__(self, audio: Audio, contest: Contest, view: View) -> None:
        self.bids: dict[int, int] = {}
        self.cursor: tuple[int, int] | None = None  # a seat and a card that may be shown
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
    def point_at(self, card: int | None, clicked: bool) -> None:
        """The mouse is over one of the bidder's own cards, or over none."""

    @abstractmethod
    def prompts(self) -> Sequence[Prompt]: ...

    def status(self, seat: int) -> Status:
        return Status.LOCKED if seat in self.bids else Status.WAITING

    def signals(self) -> Signals:
        return Signals()

    def update(self, seconds: float) -> None:
        self._age += seconds

    def conceal(self) -> None:  # noqa: B027 (optional)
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


class SecretBidding(Bidding):
    """Those on codes go first, all at once, and may undo until a countdown runs out.

    The rest then take turns with a silent cursor that starts anywhere, while the others look away.
    A seat's style is read afresh, since sharing a pad changes it in the middle of a round.
    """

    def __init__(self, audio: Audio, contest: Contest, view: View, deaf_for: float) -> None:
        super().__init__(audio, contest, view)
        self.countdown: float | None = None
        self._contest = contest
        self._entries = {seat: CodeEntry(view.hands[seat]) for seat in self._people}
        self._chance = generator(contest.match.seed, "cursor", len(view.history))
        self._deaf_for = deaf_for
        self._looked_away = False

    @property
    def done(self) -> bool:
        """Those who looked away get a moment to look back before the reveal."""
        return super().done and (not self._looked_away or self._age >= LOOK_BACK_SECONDS)

    @property
    def turn(self) -> int | None:
        """Whose the cursor is, once all codes are in."""
        waiting = (seat for seat in self._people if seat not in self.bids)
        return None if self._coders else next(waiting, None)

    def status(self, seat: int) -> Status:
        if seat in self._coders:
            return self._entries[seat].status
        if seat in self.bids:
            return Status.LOCKED
        return Status.CHOOSING if seat == self.turn else Status.LATER

    def signals(self) -> Signals:
        statuses = tuple((seat, self.status(seat)) for seat in self._people)
        look_back = self._looked_away and super().done
        return Signals(statuses, self.countdown, self.cursor, self.turn, look_back)

    def prompts(self) -> Sequence[Prompt]:
        if self.turn is None:
            devices = self._devices(self._coders)
            prompts = [_LOCK, _UNDO] if devices else []
        else:
            devices = self._devices([self.turn])
            prompts = [_MOVE, _BID] if self.cursor else [_READY]
        return tuple(prompt._replace(devices=devices[:_MOST_DEVICES]) for prompt in prompts)

    def handle(self, press: Press) -> None:
        if self.turn is None:
            self._enter_code(press)
        elif press.device is not self._people[self.turn].device:
            return
        elif press.action is Action.BACK:
            self.conceal()
        elif press.action is Action.CONFIRM:
            self._confirm_turn()
        elif self.cursor and press.sideways:
            self.cursor = self.cursor[0], self._stepped(*self.cursor, press.sideways)

    def point_at(self, card: int | None, clicked: bool) -> None:
        if self.cursor and card is not None:
            self.cursor = self.cursor[0], card
        if clicked and (card is not None or self.cursor is None):
            self._confirm_turn()

    def conceal(self) -> None:
        self.cursor = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        coders = self._coders
        cards = {seat: card for seat in coders if (card := self._entries[seat].card)}
        if not coders or len(cards) < len(coders):
            self.countdown = None
            return
        before = COUNTDOWN_SECONDS if self.countdown is None else self.countdown
        self.countdown = max(0.0, before - seconds)
        if int(before * 3) != int(self.countdown * 3):
            self._audio.play("countdown")
        if not self.countdown:
            self.bids |= cards
            self._age = 0.0

    @property
    def _coders(self) -> list[int]:
        """The seats that have yet to finish with their codes."""
        coded = self._contest.coded_seats
        waiting = (seat for seat in self._people if seat not in self.bids)
        return [seat for seat in waiting if seat in coded or self._entries[seat].card]

    def _devices(self, seats: Sequence[int]) -> tuple[Device, ...]:
        return tuple(device for seat in seats if (device := self._people[seat].device))

    def _enter_code(self, press: Press) -> None:
        for seat in self._contest.coded_seats:
            if self._people[seat].device is not press.device or seat in self.bids:
                continue
            entry, early = self._entries[seat], self._age < self._deaf_for
            if early and press.action is Action.CONFIRM and entry.status is Status.WAITING:
                continue  # it was meant to skip the last reveal
            if sound := entry.press(press):
                self._audio.play(sound)
                self.countdown = None

    def _confirm_turn(self) -> None:
        seat = self.turn
        if seat is None or self._age < self._deaf_for:
            return
        self._age = 0.0  # a double press must neither bid blindly nor open the next turn
        self._looked_away = True
        if self.cursor is None:
            self.cursor = seat, self._chance.choice(self._hands[seat])
            self._audio.play("page")
        else:
            self.bids[seat], self.cursor = self.cursor[1], None
            self._audio.play("notice" if self.turn is None else "lock")


def new_bidding(audio: Audio, contest: Contest, view: View, deaf_for: float) -> Bidding:
    """The entry of one round, in the way that the people at the table bid."""
    if not contest.is_solo:
        return SecretBidding(audio, contest, view, deaf_for)
    near = view.history[-1].bids[0] if view.history else (view.rules.cards + 1) // 2
    return CursorBidding(audio, contest, view, near, deaf_for)
