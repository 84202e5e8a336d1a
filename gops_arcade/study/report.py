"""A review for the terminal: as text, or as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from gops_arcade.ai.mixes import Mix
from gops_arcade.ai.review import Outlook, outlook
from gops_arcade.formats import Json
from gops_arcade.study.lessons import deciding_rounds, pronouns_for, sentence
from gops_arcade.study.marks import Marked, mark_round, why_no_chances
from gops_arcade.study.table import TypedGame

_LEAST_SHOWN = 0.005  # of a mix


class _Row(NamedTuple):
    prize: int | None  # None while it lies face down
    bids: tuple[int, ...] | None  # None for the prize on offer
    outlooks: tuple[Outlook, ...]  # by seat; these two are empty where no chances are claimed
    marked: tuple[Marked, ...]


def as_json(game: TypedGame) -> Json:
    match, rows = game.record.match, _rows(game)
    return {
        "names": game.record.names,
        "rules": asdict(match.rules),
        "head_start": match.head_start,
        "scores": match.view(0).scores,
        "no_chances": why_no_chances(match),
        "rounds": list(map(_round_json, rows)),
        "lessons": [{"round": number, "text": words} for number, words in _lessons(game, rows)],
    }


def as_text(game: TypedGame) -> str:
    seat = game.seat
    match, names, rows = game.record.match, game.record.names, _rows(game)
    scores, obstacle = match.view(0).scores, why_no_chances(match)
    totals = [f"{name}: {score}" for name, score in zip(names, scores or (), strict=False)]
    stage = "final" if match.is_over else f"after {len(match.history)} of {match.rules.cards}"
    lines = [f"{', '.join(totals or names)} ({stage}; {match.rules.ties} ties)", ""]
    head = ["Round", "Prize", *names]
    if not obstacle:
        head += ["Chance", f"Best mix for {names[seat]}"]
    lines += _aligned([head, *(_cells(number, row, seat) for number, row in enumerate(rows, 1))])
    if obstacle:
        return "\n".join([*lines, "", f"With {obstacle}, no chances can be claimed."])
    lines += [
        "",
        f"Chance is {pronouns_for(names, seat).whose} chance to win before the bids,"
        " with best play on both sides.",
        "A draw counts as a half, and ~ marks an estimate.",
        "A card outside the best mix is marked best if it does as well against the rival's mix.",
    ]
    if any(marked.knows_mix for row in rows for marked in row.marked):
        lines.append("Against the computer, a mark goes by the mix that it really drew from.")
    if lessons := _lessons(game, rows):
        lines += ["", *(f"Round {number}: {words}" for number, words in lessons)]
    if game.asks:
        lines += ["", f"To bid now, for the {rows[-1].prize}:"]
        for name, ahead in zip(names, rows[-1].outlooks, strict=True):
            sure = " (a sure win)" if ahead.sure_cards else ""
            lines.append(f"  {name}: {_mix_text(ahead.mix)}{sure}")
    return "\n".join(lines)


def _rows(game: TypedGame) -> list[_Row]:
    record, match = game.record, game.record.match
    seats = () if why_no_chances(match) else match.rules.seats
    # A table's writer knows its prizes. A saved match that can be resumed must keep them hidden.
    history = match.view(0).history if record.mode else match.history
    rows = []
    for index, played in enumerate(history):
        before = match.after(index)
        outlooks = tuple(outlook(before.view(seat)) for seat in seats)
        marked = tuple(mark_round(record, index, seat) for seat in seats)
        rows.append(_Row(played.prize, played.bids, outlooks, marked))
    if game.asks:
        outlooks = tuple(outlook(match.view(seat)) for seat in seats)
        rows.append(_Row(match.prizes[len(match.history)], None, outlooks, ()))
    return rows


def _lessons(game: TypedGame, rows: Sequence[_Row]) -> list[tuple[int, str]]:
    seat = game.seat
    names, rounds = game.record.names, [row.marked[seat] for row in rows if row.marked]
    return [
        (marked.round + 1, sentence(marked, pronouns_for(names, seat)))
        for marked in deciding_rounds(rounds)
    ]


def _round_json(row: _Row) -> Json:
    first = row.outlooks[0] if row.outlooks else None
    mixes = [
        {str(card): share for card, p in ahead.mix.items() if (share := round(p, 6))}
        for ahead in row.outlooks
    ]
    return {
        "prize": row.prize,
        "bids": row.bids,
        "chance": round(first.chance, 6) if first else None,
        "exact": first.exact if first else None,
        "mix": mixes[0] if mixes else None,
        "rival_mix": mixes[1] if mixes else None,
        "marks": [marked.mark and marked.mark.value for marked in row.marked] or None,
        "best_cards": [marked.best_card for marked in row.marked] or None,
    }


def _cells(number: int, row: _Row, seat: int) -> list[str]:
    marks = [marked.mark.value if marked.mark else "" for marked in row.marked] or [""] * 3
    bids = [f"{bid:>2} {mark}" for bid, mark in zip(row.bids or (), marks, strict=False)]
    cells = [f"{number:>2}", f"{row.prize or '?':>2}", *(bids or [" ?"] * len(row.outlooks))]
    if row.outlooks:
        ahead = row.outlooks[seat]
        chance = f"{'' if ahead.exact else '~'}{ahead.chance:.0%}"
        cells += [f"{chance:>5}", _mix_text(ahead.mix)]
    return cells


def _mix_text(mix: Mix) -> str:
    return "  ".join(f"{card}:{p:.0%}" for card, p in mix.items() if p >= _LEAST_SHOWN)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(len(row[at]) for row in rows if at < len(row)) for at in range(len(rows[0]))]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
