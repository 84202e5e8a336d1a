"""Playing a level: stars, hints, the assist, and a save after every round."""

from dataclasses import replace

from gops_arcade.campaign import Level
from gops_arcade.campaign.progress import Attempt, Progress
from gops_arcade.content.goals import PLAYER
from gops_arcade.play.series import Series
from gops_arcade.scenes.flow import Flow, Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.pages.dialogue import Dialogue, confirm
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.storage.waiting import CAMPAIGN

_ASSIST_OFFER = (
    "Stuck? I can whisper their likeliest bid, and what they expect of you, if anything."
    " A win like that opens the way, but earns just the one star."
)


def resumable(progress: Progress, level: Level) -> Attempt | None:
    """The saved attempt at this level, unless the level has since changed its number of seats."""
    attempt = progress.attempt
    if attempt and attempt.level_id == level.id:
        return attempt if attempt.series.rules.players == level.rules.players else None
    return None


class FloorFlow(Flow):
    """With no slot, as for a level named on the command line, progress lasts until it is left."""

    mode = CAMPAIGN

    def __init__(self, game: Game, level: Level, slot: int | None) -> None:
        self._level = level
        self._slot = slot
        self._progress = Progress() if slot is None else game.store.progress(slot)
        contest = Contest(
            [Contestant.you(), *(Contestant.computer(rival, level.id) for rival in level.rivals)],
            Series.begin(level.rules, level.series, game.new_seed()),
            level.backdrop,
            level.music,
            f"floor {level.floor}" if level.floor else level.name,
            goals=level.goals,
        )
        super().__init__(game, contest)

    def enter(self) -> None:
        """Resume this level's saved attempt, or begin one."""
        push = self.game.stack.push
        if attempt := resumable(self._progress, self._level):
            self.contest = replace(self.contest, series=attempt.series, assisted=attempt.assisted)
            self.resume(push)
        elif self._progress.attempt:
            other = self.game.find_level(self._progress.attempt.level_id)
            waiting = other.name if other else "a level that has gone"
            words = f"You have a saved match waiting: {waiting}. Starting this one ends it."
            confirm(self.game, "start anyway?", words, "start", lambda: self._supplant(other))
        else:
            self._begin(push)

    def _supplant(self, other: Level | None) -> None:
        """Begin in place of another level's attempt, which counts if it was already settled."""
        if other and (attempt := resumable(self._progress, other)):
            flow = FloorFlow(self.game, other, self._slot)
            flow.contest = replace(flow.contest, series=attempt.series, assisted=attempt.assisted)
            flow.concede()
        self._begin(self.game.stack.push)

    def _begin(self, show: Show, briefly: bool = False) -> None:
        def start(assisted: bool) -> None:
            level = self._level
            series = Series.begin(level.rules, level.series, self.game.new_seed())
            self.contest = replace(self.contest, series=series, assisted=assisted)
            self.introduce(show, briefly)

        if not self._progress.record(self._level).offers_assist:
            start(assisted=False)
            return
        host = self.game.tutorial.rivals[0]
        answers = [
            Button("no thanks", lambda: start(False)),
            Button("help me", lambda: start(True)),
        ]
        self.game.stack.push(Dialogue(self.game, host.name, _ASSIST_OFFER, answers, host))

    def introduce(self, show: Show, briefly: bool = False) -> None:
        level = self._level
        self.note = f"Hint: {level.hint}" if self._progress.record(level).losses else level.blurb
        super().introduce(show, briefly)

    def match_scene(self, sitting: Sitting) -> Scene:
        self.on_round()
        return super().match_scene(sitting)

    @property
    def _attempt(self) -> Attempt:
        return Attempt(self._level.id, self.contest.series, self.contest.assisted)

    def on_round(self) -> None:
        self._progress.note_round(self._level, self._attempt)
        if self.contest.series.champion == PLAYER and self._level is self.game.floors[-1]:
            self._progress.seen.discard("ending")  # every win at the top earns it again
        if self._slot is not None:
            self.game.store.save_slot(self._slot)
            if self._progress.attempt:
                self.game.store.waiting.put(CAMPAIGN, {})
            else:
                self.game.store.waiting.clear(CAMPAIGN)

    def back_out(self) -> None:
        if self._slot is None:
            super().back_out()
        else:
            self.game.stack.pop()

    def again(self) -> None:
        self._begin(self.game.stack.replace, briefly=True)

    def rewards(self) -> Rewards:
        if self.contest.series.champion == PLAYER:
            return Rewards(self._attempt.stars(self._level))
        winners = self.contest.match.winners
        return Rewards(hint=self._level.hint if PLAYER not in winners else "")

    def onward(self) -> list[Button]:
        series, leave = self.contest.series, self.game.stack.pop
        in_tower = self._slot is not None and self._level.floor is not None
        back = Button("tower" if in_tower else "menu", leave)
        if series.champion is None and not series.is_lost_by(PLAYER):
            return [Button("next match", self.next_match), Button(back.label, self.back_out)]
        if series.champion == PLAYER and in_tower:
            return [Button("onward", leave), Button("rematch", self.again), back]
        return [Button("rematch", self.again), back]

    def exits(self) -> list[Button]:
        if self._slot is None:
            return super().exits()
        return [Button("restart", self.restart), Button("save and quit", self.game.stack.pop)]
