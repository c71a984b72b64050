"""Choices as the command line prints them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.engine.odds import farkle_chance
from farkle.strategy.choice import Choice

if TYPE_CHECKING:
    from farkle.strategy.advice import Advice


def choice_text(game: Game, choice: Choice) -> str:
    """Such as "keep 1 5, throw 3 (28% to farkle)"."""
    held = choice.held(game)
    first = [f"continue from {held.turn_points:,}"] if choice.carry else []
    first += [f"keep {' '.join(map(str, choice.keep))}"] if choice.keep else []
    risk = farkle_chance(game.rules.scoring, held.dice_left, held.room)
    throw = f"throw {held.dice_left} ({risk:.0%} to farkle)"
    return ", ".join([*first, f"bank {held.turn_points:,}" if choice.bank else throw])


def choice_json(advice: Advice) -> dict[str, object]:
    """The public fields of a piece of advice. Only a seat that is alone has `mean_points`."""
    keys = "keep", "bank", "carry", "win_chance", "exact", *["mean_points"] * advice.by_points
    return {key: getattr(advice, key) for key in keys}


def basis(game: Game) -> str:
    """Words for how a game's chances are found: exact, or estimated and perhaps why."""
    from farkle.strategy.advice import is_exact
    from farkle.strategy.win_table import table_for, table_name

    if is_exact(game):
        return "exact" + (" but for the throw cap" if game.rules.roll_cap else "")
    if game.seats == 2 and table_for(game.rules):
        return "estimated, because the throw cap is near"
    if game.seats == 2 and table_name(game.rules):
        return "estimated, because the table for these rules is missing or does not match them"
    return "estimated"
