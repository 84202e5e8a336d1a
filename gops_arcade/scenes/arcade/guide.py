"""The few lines in which a first run explains itself, each where it is needed."""

from gops_arcade.arcade import DRAWN, LOST, SLOTS, TABLES, Run
from gops_arcade.arcade.difficulty import is_boss_table
from gops_arcade.arcade.style import RivalStyle

_TRAITS = {
    "2 habits": "something makes it switch",
    "slips": "now and then it bids any card",
    "reads you": "some bids try to outguess you",
}


def on_traits(style: RivalStyle) -> str:
    """What the words on a door's sign mean, a line each."""
    return "\n".join(f"{trait}: {_TRAITS[trait]}." for trait in style.traits if trait in _TRAITS)


def at_the_doors(run: Run, is_new: bool) -> str:
    if run.past and run.past[-1].outcome == LOST:
        lives = "This is your last life" if run.lives == 1 else f"{run.lives} lives left"
        return f"{lives}.\nThe same table, with new doors."
    if run.past and run.past[-1].outcome == DRAWN:
        return "A draw costs nothing.\nThe same table, with new doors."
    if run.number == TABLES + 1:
        return "Overtime! Each table is harder than the last, until your lives are gone."
    if is_boss_table(run.number):
        return "A boss plays by a rule of its own. Read the door before you knock."
    if is_new and run.number == 1:
        return f"Win {TABLES} tables on {run.lives} lives. The hard door is risky but pays more."
    if run.daily and run.number == 1:
        return f"The daily run of {run.daily}.\nEveryone gets these doors today."
    if is_new and run.number == 2:
        return "Rivals start further ahead at each table. Charms make up the difference."
    return ""


def at_the_tape(run: Run, is_new: bool) -> str:
    return "An earlier match of this rival's. Spot its habit." if is_new and not run.past else ""


def at_the_table(run: Run, is_new: bool) -> str:
    """For the first round only."""
    if not is_new or run.match.history:
        return ""
    if not run.past:
        return "Guess its bid, then win by one or lose cheaply."
    if len(run.charms) == 1:
        return "A charm lights up when your card could set it off."
    return ""


def at_the_offer(run: Run, is_new: bool) -> str:
    if len(run.charms) == SLOTS:
        return "Your rack is full: swap a charm, or pass."
    if is_new and not run.charms:
        return "Take one. Charms pay points for how a round goes, all run long."
    return ""
