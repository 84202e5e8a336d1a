"""Arcade's pictures and sounds, and whether whatever a run can draw fits its place."""

from dataclasses import replace

import pygame

from gops_arcade.arcade import SLOTS, TABLES, all_charms
from gops_arcade.arcade.bosses import bosses_at
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.arcade.rivals import PARTS
from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics.palette import DARKER
from gops_arcade.graphics.sprites import Mood, portrait
from gops_arcade.paths import assets_dir
from gops_arcade.scenes.arcade.art import charm_icon, charm_sound
from gops_arcade.scenes.arcade.charm_list import CharmListScene
from gops_arcade.scenes.arcade.doors import DoorsScene
from gops_arcade.scenes.arcade.offer import OfferScene
from gops_arcade.scenes.arcade.unmasking import UnmaskingScene
from gops_arcade.tools.screenshots.arcade import staged_run


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_every_part_and_mood_changes_a_masked_rival_and_keeps_to_the_palette(start):
    start()
    looks = {(0,) * part + (n,) + (0,) * (3 - part) for part in range(4) for n in range(PARTS)}
    names = [f"masked-{'-'.join(map(str, look))}" for look in looks]
    names += [f"unmasked-{head}-0-0-1" for head in range(PARTS)]
    faces = [pixels(portrait(portrait_file(name))[mood]) for name in names for mood in Mood]
    assert len(set(faces)) == len(faces)
    used = set(memoryview(b"".join(faces)).cast("I"))
    assert {tuple(colour.to_bytes(4, "little")[:3]) for colour in used} <= DARKER.keys()


def test_every_charm_has_an_icon_and_a_sound_of_its_own(start):
    start()
    ids = [*(charm.id for charm in all_charms()), "not-drawn-yet"]
    sounds = {(assets_dir() / "sounds" / f"{charm_sound(id)}.wav").read_bytes() for id in ids}
    assert len({pixels(charm_icon(id)) for id in ids}) == len(sounds) == len(ids)


def test_every_charm_fits_its_card_and_the_list(start, misfits):
    game, run, charms = start().game, staged_run(1), all_charms()
    for first in range(0, len(charms), 3):
        offered = replace(run, offer=tuple(charms[first : first + 3]))
        OfferScene(game, offered, None, None).draw(game.display.canvas)
        CharmListScene(game, charms[first : first + SLOTS]).draw(game.display.canvas)
    assert misfits() == []


def test_the_trickiest_rival_fits_its_sign_beside_every_bosss_rule(start, misfits):
    game, run = start().game, staged_run(1)
    masked, boss = (draw_doors(1, table, 0, False)[1] for table in (27, 28))
    style = replace(masked.style, second=masked.style.first, trigger="behind")
    style = replace(style, slips_every=6, reads_every=3)
    for each in bosses_at(28):
        doors = replace(masked, style=style), replace(boss, style=style, rule=each.rule)
        DoorsScene(game, replace(run, doors=doors), None, None).draw(game.display.canvas)
    assert len(style.traits) == 3 and misfits() == []


def test_doors_and_unmaskings_fit_at_every_depth(start, misfits):
    game, run = start().game, staged_run(1)
    for seed in range(6):
        for table in (1, 4, 7, 8, 11, TABLES, 15, 16, 20):
            doors = draw_doors(seed, table, 0, False)
            DoorsScene(game, replace(run, doors=doors), None, None).draw(game.display.canvas)
            ended = replace(run, past=(replace(run.past[0], door=doors[1]),))
            scene = UnmaskingScene(game, ended, None, None, None, "Well played.")
            scene.update(1)
            scene.draw(game.display.canvas)
    assert misfits() == []
