"""Each kind of reveal, as the script that plays it."""

from collections.abc import Callable

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH
from gops_arcade.graphics.palette import LEMON, SUITS, WHITE
from gops_arcade.graphics.particles import Vector
from gops_arcade.graphics.sprites import Mood, animation, sprite
from gops_arcade.graphics.timeline import Script, Tween, between, ease_in, hold, overshoot
from gops_arcade.scenes.reveal import moves
from gops_arcade.scenes.reveal.showdown import RevealKind
from gops_arcade.scenes.reveal.stage import Prop, Stage
from gops_arcade.scenes.table import hud
from gops_arcade.scenes.table.tally import tallies

Encore = Callable[[Stage], Script]

HEADLINES = {
    RevealKind.WIN: "smash!",
    RevealKind.NARROW: "by one!",
    RevealKind.OVERBID: "overkill!",
    RevealKind.STEAL: "stolen!",
    RevealKind.POT: "jackpot!",
    RevealKind.FORFEIT: "no sale!",
    RevealKind.CARRY: "pot grows!",
    RevealKind.DRAW: "lucky draw!",
}
BIG_STAKE = 0.75
_GEM_FLIGHT = 0.32
_GOLDEN_RUN, _MOST_CUTS = 3, 5
_OFF_THE_SIDE, _OFF_THE_BOTTOM = 30, 90  # where cards slide in from
_HALF_CARD = moves.CARD_WIDTH // 2
_THREE_ABREAST = 50  # between the centres of three cards that bump
_STOMP_HEIGHT, _STOMP_REST = 58, 10  # above the beaten card
_CLASH_RISE, _DUCK_DEPTH = 12, 62  # in a steal
_POT_BELOW, _POT_RAISED = (CENTRE_X, 150), (CENTRE_X, 118)
_IN_THE_POT, _POT_MOUTH = (CENTRE_X, 108), (CENTRE_X, 100)
_POINTER_RISE = 44
_SPOTLIGHT = (CENTRE_X, 90)
_POINTS = text.style(fonts.HEADING, WHITE, WHITE, WHITE, LEMON, outline=True, drop=2)


def storyboard(stage: Stage, announce: Callable[[], None], encore: Encore | None = None) -> Script:
    """`announce` is called at the moment when the result can be seen."""
    showdown = stage.showdown
    yield from _slide_in(stage)
    yield moves.tremble(stage, 0.08 + 0.34 * showdown.size)
    stage.audio.play("flip")
    yield moves.flip(stage, 0.2)
    yield hold(0.1)
    yield from _CLASHES[showdown.kind](stage, announce)
    if showdown.winner is not None:
        yield from _pay_out(stage, showdown.winner)
    if encore:
        yield from encore(stage)
    if showdown.clinched_by is not None:
        yield from _celebrate(stage, showdown.clinched_by)
    yield hold(0.12)


def _slide_in(stage: Stage) -> Script:
    stage.audio.play("slide")
    for seat, card in enumerate(stage.cards):
        card.image = stage.frame(seat, "back")
        if card.x == CENTRE_X:
            card.y += _OFF_THE_BOTTOM
        else:
            card.x = -_OFF_THE_SIDE if card.x < CENTRE_X else WIDTH + _OFF_THE_SIDE
    yield moves.move_cards(stage, dict(enumerate(stage.homes)), 0.2)
    if stage.showdown.size >= BIG_STAKE / 2:
        stage.audio.play("suspense")


def _duel(stage: Stage) -> tuple[int, Vector]:
    """The winner's seat, and the place of the nearest card that it has beaten."""
    winner = stage.showdown.winner
    assert winner is not None
    nearest = min(stage.showdown.losers, key=lambda seat: abs(seat - winner))
    return winner, stage.homes[nearest]


def _away_from(stage: Stage, winner: int, seat: int) -> int:
    return 1 if stage.homes[seat] > stage.homes[winner] else -1


def _smash(stage: Stage, announce: Callable[[], None]) -> Script:
    winner, target = _duel(stage)
    yield from moves.lunge(stage, winner, target)
    impact = (stage.cards[winner].x + target[0]) / 2, target[1]
    announce()
    moves.blast(stage, impact)
    for seat in stage.showdown.losers:
        moves.shatter(stage, seat, _away_from(stage, winner, seat))
    moves.flash(stage, "hit", impact)
    yield from moves.freeze(stage)


def _jackpot(stage: Stage, announce: Callable[[], None]) -> Script:
    yield from _smash(stage, announce)
    stage.recolour("gold")
    for name in ("effects/gem", "effects/chip"):
        stage.in_front.burst(name, stage.prize.centre, 12, 190)
    yield hold(0.3)


def _slice(stage: Stage, announce: Callable[[], None]) -> Script:
    winner, target = _duel(stage)
    yield from moves.lunge(stage, winner, target, 0.06)
    announce()
    for seat in stage.showdown.losers:
        moves.slice_in_two(stage, seat, _away_from(stage, winner, seat))
        stage.in_front.emit(animation("effects/slash"), stage.homes[seat], 0.24)
        stage.in_front.burst("effects/spark", stage.homes[seat], 7, 110, gravity=60)
    yield from moves.freeze(stage)
    yield from _build_run(stage, target)


def _build_run(stage: Stage, target: Vector) -> Script:
    """Each win by one in a row adds a cut, and from the third the stage turns gold."""
    run = min(stage.showdown.run, _MOST_CUTS)
    if run >= _GOLDEN_RUN:
        stage.recolour("gold")
        moves.blast(stage, target)
    for cut in range(1, run):
        at = target[0], target[1] + 9 * cut * (-1) ** cut
        stage.in_front.emit(animation("effects/slash"), at, 0.2)
        stage.in_front.burst("effects/spark", at, 4, 90 + 25 * cut, gravity=60)
        stage.shake(1.5 + cut)
        yield hold(0.06)


def _stomp(stage: Stage, announce: Callable[[], None]) -> Script:
    winner, (x, y) = _duel(stage)
    yield moves.move_cards(stage, {winner: (x, y - _STOMP_HEIGHT)}, 0.18)
    yield moves.move_cards(stage, {winner: (x, y - _STOMP_REST)}, 0.06, ease_in)
    announce()
    for seat in stage.showdown.losers:
        moves.squash(stage, seat)
    yield from moves.freeze(stage)
    stage.shake(6)


def _steal(stage: Stage, announce: Callable[[], None]) -> Script:
    """The two who tied knock each other out, and the third walks off with the prize."""
    winner, _ = _duel(stage)
    first, second = stage.showdown.losers
    x, y = (stage.homes[first][0] + stage.homes[second][0]) / 2, stage.homes[first][1] - _CLASH_RISE
    ducked = stage.homes[winner][0], y + _DUCK_DEPTH
    goals = {first: (x - _HALF_CARD, y), second: (x + _HALF_CARD, y), winner: ducked}
    yield moves.move_cards(stage, goals, 0.16, ease_in)
    stage.audio.play("reveal-win")
    moves.shatter(stage, first, -1)
    moves.shatter(stage, second, 1)
    moves.flash(stage, "clang", (x, y))
    yield from moves.freeze(stage)
    yield hold(0.2)
    yield moves.move_cards(stage, {winner: (CENTRE_X, y + 8)}, 0.22, overshoot)
    announce()
    stage.in_front.burst("effects/spark", stage.prize.centre, 8, 90, gravity=40)


def _bump(stage: Stage, on_impact: Callable[[], None]) -> Script:
    """Equal cards meet and bounce back."""
    gap = _HALF_CARD if len(stage.cards) == 2 else _THREE_ABREAST
    meeting = {
        seat: (CENTRE_X + gap * ((x > CENTRE_X) - (x < CENTRE_X)), y)
        for seat, (x, y) in enumerate(stage.homes)
    }
    yield moves.move_cards(stage, meeting, 0.09, ease_in)
    on_impact()
    moves.flash(stage, "clang", (CENTRE_X, stage.homes[0][1]))
    yield from moves.freeze(stage)
    yield moves.move_cards(stage, dict(enumerate(stage.homes)), 0.2, overshoot)


def _forfeit(stage: Stage, announce: Callable[[], None]) -> Script:
    yield from _bump(stage, announce)
    moves.vanish(stage, stage.prize)
    yield hold(0.5)


def _carry(stage: Stage, announce: Callable[[], None]) -> Script:
    yield from _bump(stage, announce)
    pot = stage.extra = Prop(sprite("effects/pot"), *_POT_BELOW)
    yield moves.glide([(pot, _POT_RAISED)], 0.12)
    yield moves.glide([(stage.prize, _IN_THE_POT)], 0.2, ease_in)
    stage.prize.image = None
    stage.in_front.burst("effects/chip", _POT_MOUTH, 8, 90)
    yield hold(0.4)


def _draw_lots(stage: Stage, announce: Callable[[], None]) -> Script:
    def tie() -> None:
        stage.audio.play("reveal-draw")
        stage.shout("tie!")

    winner, _ = _duel(stage)
    yield from _bump(stage, tie)
    hops = 6
    for hop in range(hops + 1):
        x, y = stage.homes[(winner + hops - hop) % len(stage.homes)]
        stage.extra = Prop(sprite("ui/pointer"), x, y - _POINTER_RISE)
        stage.audio.play("roulette")
        yield hold(0.05 + 0.022 * hop)
    announce()
    for seat in stage.showdown.losers:
        moves.vanish(stage, stage.cards[seat])


def _pay_out(stage: Stage, winner: int) -> Script:
    """The prize turns into gems, which fly to a score that counts up as they land."""
    showdown = stage.showdown
    start, goal = stage.shown[winner], tallies(showdown.after)[winner]
    if not showdown.before.rules.hidden_prizes:  # bonuses are counted in by the encore
        goal = start + (showdown.after.history[-1].awarded or 0)
    source = stage.prize.centre
    stage.prize.image = None
    unit = "" if showdown.stake else " card" + "s" * (goal - start > 1)
    stage.extra = Prop(text.label(f"+{goal - start}{unit}", _POINTS), source[0], source[1] - 8)
    gems = 2 + int(7 * showdown.size)
    stream = 0.12 + 0.18 * showdown.size
    box = hud.score_box(winner, len(stage.cards))
    for gem in range(gems):
        stage.in_front.throw("effects/gem", source, box.center, _GEM_FLIGHT, stream * gem / gems)
    yield hold(_GEM_FLIGHT)
    stage.lit, stage.trail.image = winner, None

    def count(progress: float) -> None:
        score = round(between(start, goal, progress))
        if score != stage.shown[winner]:
            stage.shown[winner] = score
            stage.audio.play("gem")

    yield Tween(stream, count)


def _celebrate(stage: Stage, seat: int) -> Script:
    yield hold(0.2)
    stage.audio.play("reveal-clinch")
    stage.recolour("gold" if stage.showdown.kind is not RevealKind.POT else SUITS[seat].name)
    stage.shout("clinched!")
    stage.shake(4)
    stage.lit = seat
    stage.moods = dict.fromkeys(stage.moods, Mood.HURT) | {seat: Mood.GLOATING}
    stage.in_front.confetti(30, 0.3)
    card, centre = stage.cards[seat], _SPOTLIGHT
    for prop in (stage.extra, *stage.cards):
        prop.image = None
    card.image = stage.frame(seat, "{}")
    moves.blast(stage, centre)
    stage.debris.burst("effects/gem", centre, 16, 230, gravity=160)
    yield moves.glide([(card, centre)], 0.25, overshoot)
    stage.in_front.burst("effects/spark", centre, 10, 90, gravity=20)
    yield hold(0.95)


_CLASHES = {
    RevealKind.WIN: _smash,
    RevealKind.NARROW: _slice,
    RevealKind.OVERBID: _stomp,
    RevealKind.STEAL: _steal,
    RevealKind.POT: _jackpot,
    RevealKind.FORFEIT: _forfeit,
    RevealKind.CARRY: _carry,
    RevealKind.DRAW: _draw_lots,
}
