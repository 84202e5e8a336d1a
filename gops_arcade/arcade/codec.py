"""A run as JSON. It holds its charms and rivals whole, and not as ids or seeds, so that a later
change to the data or the generator cannot alter anything that the player has already seen."""

from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from gops_arcade.ai import TRIGGERS
from gops_arcade.arcade.bosses import read_rule, saved_boss_rival, write_rule
from gops_arcade.arcade.charms import SLOTS, Charm, read_charm, write_charm
from gops_arcade.arcade.doors import Door, Reward
from gops_arcade.arcade.result import TableResult
from gops_arcade.arcade.rivals import Look, masked_rival
from gops_arcade.arcade.run import LIVES, Run
from gops_arcade.arcade.style import RivalStyle, read_habit
from gops_arcade.arcade.table import Table
from gops_arcade.content.section import Section
from gops_arcade.content.tells import Cue
from gops_arcade.formats import Json, expect, expect_all
from gops_arcade.play.codec import decode_match, decode_rules, encode_match


def encode_run(run: Run) -> Json:
    return {
        "seed": run.seed,
        "daily": run.daily and run.daily.isoformat(),
        "lives": run.lives,
        "charms": list(map(_encode_charm, run.charms)),
        "past": list(map(_encode_result, run.past)),
        "doors": list(map(_encode_door, run.doors)),
        "table": run.table and _encode_table(run.table),
        "offer": list(map(_encode_charm, run.offer)),
        "taking": run.taking and _encode_charm(run.taking),
    }


def decode_run(data: object) -> Run:
    """Raises ValueError or KeyError if the data is damaged."""
    data = expect(data, dict)
    run = Run(
        expect(data["seed"], int),
        decode_day(data["daily"]),
        expect(data["lives"], int),
        tuple(map(_decode_charm, expect_all(data["charms"], dict))),
        tuple(map(_decode_result, expect_all(data["past"], dict))),
        tuple(map(_decode_door, expect_all(data["doors"], dict))),
        None if data["table"] is None else _decode_table(expect(data["table"], dict)),
        tuple(map(_decode_charm, expect_all(data["offer"], dict))),
        None if data["taking"] is None else _decode_charm(expect(data["taking"], dict)),
    )
    in_play = run.table is not None and not run.table.match.is_over
    steps = bool(run.doors) + bool(run.offer) + in_play
    can_go_on = not run.choices if run.is_over else steps == 1 and (run.offer or not run.taking)
    if not (can_go_on and 0 <= run.lives <= LIVES and len(run.charms) <= SLOTS):
        raise ValueError("no run can stand like this")
    return run


def decode_day(data: object) -> date | None:
    return None if data is None else date.fromisoformat(expect(data, str))


def _encode_charm(charm: Charm) -> Json:
    return {"charm": write_charm(charm), "held": charm.held}


def _decode_charm(data: Json) -> Charm:
    return replace(read_charm(_section(data["charm"])), held=_count(data["held"]))


def _encode_result(result: TableResult) -> Json:
    return {
        "door": _encode_door(result.door),
        "scores": list(result.scores),
        "points": result.points,
        "paid": result.earned,
        "best_chain": result.best_chain,
    }


def _decode_result(data: Json) -> TableResult:
    mine, theirs = map(_count, expect(data["scores"], list))
    paid = [(charm_id, _count(points)) for charm_id, points in expect(data["paid"], dict).items()]
    door = _decode_door(expect(data["door"], dict))
    return TableResult(
        door, (mine, theirs), _count(data["points"]), tuple(paid), _count(data["best_chain"])
    )


def _encode_table(table: Table) -> Json:
    return {
        "door": _encode_door(table.door),
        "match": encode_match(table.match),
        "tapes": [encode_match(tape) for tape in table.tapes],
    }


def _decode_table(data: Json) -> Table:
    door = _decode_door(expect(data["door"], dict))
    match = decode_match(expect(data["match"], dict))
    tapes = tuple(map(decode_match, expect_all(data["tapes"], dict)))
    fits = all(each.rules == door.rules and each.open_ended for each in (match, *tapes))
    if not (fits and tapes and all(tape.is_over for tape in tapes)):
        raise ValueError("these matches make no table")
    return Table(door, match, tapes)


def _encode_door(door: Door) -> Json:
    return {
        "name": door.name,
        "style": _encode_style(door.style),
        "rules": asdict(door.rules),
        "head_start": door.head_start,
        "reward": list(door.reward),
        "is_hard": door.is_hard,
        "seed": door.seed,
        "look": door.look and list(door.look),
        "level": door.level,
        "rule": door.rule and write_rule(door.rule),
    }


def _decode_door(data: Json) -> Door:
    name, style = expect(data["name"], str), _decode_style(expect(data["style"], dict))
    look = level = None
    if data["level"] is None:
        head, mask, hat, colours = map(_count, expect(data["look"], list))
        look = Look(head, mask, hat, colours)
        rival = masked_rival(name, look, style)
    else:
        level = expect(data["level"], str)
        rival = saved_boss_rival(level, name, style)
    rules = decode_rules(data["rules"])
    if rules.players != 2 or rules.hidden_prizes or rules.ties == "random":
        raise ValueError("no table has these rules")
    points, rare = expect(data["reward"], list)
    return Door(
        rival,
        style,
        rules,
        _count(data["head_start"]),
        Reward(_count(points), expect(rare, bool)),
        expect(data["is_hard"], bool),
        expect(data["seed"], int),
        look,
        level,
        None if data["rule"] is None else read_rule(_section(data["rule"])),
    )


def _encode_style(style: RivalStyle) -> Json:
    return {
        "first": style.first._asdict(),
        "second": style.second and style.second._asdict(),
        "trigger": style.trigger,
        "slips_every": style.slips_every,
        "reads_every": style.reads_every,
        "cue": style.cue and list(style.cue),
    }


def _decode_style(data: Json) -> RivalStyle:
    return RivalStyle(
        read_habit(_section(data["first"])),
        None if data["second"] is None else read_habit(_section(data["second"])),
        None if data["trigger"] is None else _section(data).choice("trigger", TRIGGERS),
        _count(data["slips_every"]),
        _count(data["reads_every"]),
        None if data["cue"] is None else _decode_cue(data["cue"]),
    )


def _decode_cue(data: object) -> Cue:
    sign, meaning = expect_all(data, str)
    return Cue(sign, meaning)


def _section(data: object) -> Section:
    return Section(Path("the saved run"), "", expect(data, dict))


def _count(data: object) -> int:
    if (count := expect(data, int)) < 0:
        raise ValueError(f"expected a count, found {count}")
    return count
