"""Choices as the command line prints them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.strategy.choice import Choice

if TYPE_CHECKING:
    from farkle.strategy.advice import Advice

BAG_HELP = "dice between commas, each an id such as fair, or six weights such as 1w:1:1:1:1:1"


def choice_text(game: Game, choice: Choice) -> str:
    """Such as "keep 1 5, throw 3 (28% to farkle)". With bags, "keep 1 5 (dice 2, 6)"."""
    held = choice.held(game)
    first = [f"continue from {held.turn_points:,}"] if choice.carry else []
    places = ", ".join(str(place + 1) for place in choice.places)
    which = f" ({'dice' if choice.places[1:] else 'die'} {places})" if places else ""
    first += [f"keep {' '.join(map(str, choice.keep))}{which}"] if choice.keep else []
    risk = held.hand.farkle_chance(held.room)
    throw = f"throw {held.dice_left} ({risk:.0%} to farkle)"
    return ", ".join([*first, f"bank {held.turn_points:,}" if choice.bank else throw])


def choice_json(advice: Advice, roll: Faces | None = None) -> dict[str, object]:
    """The public fields of a piece of advice. Only a seat that is alone has `mean_points`.

    Given the roll, `dice` is the positions in it that are kept, from 1.
    """
    keys = "keep", "bank", "carry", "win_chance", "exact", *["mean_points"] * advice.by_points
    fields = {key: getattr(advice, key) for key in keys}
    if roll is not None:
        # Fair dice have no places, and the first that show each face will do.
        first = (
            at for at, face in enumerate(roll) if roll[:at].count(face) < advice.keep.count(face)
        )
        fields["dice"] = [place + 1 for place in advice.places or first]
    return fields


def basis(game: Game) -> str:
    """Words for how a game's chances are found: exact, or estimated and perhaps why."""
    from farkle.strategy.advice import is_exact
    from farkle.strategy.win_table import table_for, table_name

    if is_exact(game):
        return "exact" + (" but for the throw cap" if game.rules.roll_cap else "")
    if game.bags:
        return "estimated"
    if game.seats == 2 and table_for(game.rules):
        return "estimated, because the throw cap is near"
    if game.seats == 2 and table_name(game.rules):
        return "estimated, because the table for these rules is missing or does not match them"
    return "estimated"
