"""A position as one line of text, which is also the tail of its link.

`standard/4000,6500/300/15233` has the rules, the totals from the seat that is up, the turn's
points and the roll. It may end in `/bags=MINE;THEIRS`, the places in the first bag of the dice in
hand, from 1, as `/hand=136`, and a set to add to, as `/set=444`.
"""

import re
from collections.abc import Iterable
from typing import TypeVar

from farkle.engine.dice import bag_text
from farkle.engine.errors import FarkleError, check_type, shown
from farkle.engine.game import Game, check_game
from farkle.play.text.rule_links import from_link, to_link

T = TypeVar("T")

_NUMBER = "[0-9]{1,6}"
_TEXT = (
    rf"(?P<rules>[^/]+)/(?P<totals>-?{_NUMBER}(?:,-?{_NUMBER})*)/(?P<points>{_NUMBER})"
    r"/(?:(?P<roll>[0-9]+)|(?P<kind>left|offer)(?P<dice>[0-9]{1,2}))"
    r"(?:/farkles=(?P<farkles>[0-9](?:,[0-9])*))?"
    rf"(?:/round=(?P<round>{_NUMBER}))?(?:/first=(?P<first>[0-9]))?"
    r"(?:/bags=(?P<bags>[^/]+))?(?:/hand=(?P<hand>[0-9]+))?(?:/set=(?P<set>[0-9]+))?"
)


def position_from_text(text: str) -> Game:
    """The position that a line describes, with seat 0 up. Raises FarkleError."""
    check_type(text, str, "a position as a string")
    found = re.fullmatch(_TEXT, text.strip())
    if found is None:
        raise FarkleError("not_a_position", value=shown(text))
    points, dice = int(found["points"]), int(found["dice"] or len(found["roll"]))
    is_offer = found["kind"] == "offer"
    return Game.position(
        from_link(f"base={found['rules']}"),
        _numbers(found["totals"]),
        0 if is_offer else points,
        tuple(map(int, found["roll"])) if found["roll"] else None,
        dice_left=None if is_offer else dice,
        offer=(points, dice) if is_offer else None,
        farkles=_numbers(found["farkles"]) if found["farkles"] else None,
        round_number=int(found["round"] or 1),
        first_seat=int(found["first"]) if found["first"] else None,
        bags=found["bags"].split(";") if found["bags"] else None,
        in_hand=[int(digit) - 1 for digit in found["hand"]] if found["hand"] else None,
        alike=map(int, found["set"]) if found["set"] else None,
    )


def position_to_text(game: Game) -> str:
    """The line for the decision that a game is at. It leaves out the count towards a throw cap.

    Raises FarkleError where the line would describe another decision.
    """
    check_game(game)
    rules, (points, dice) = game.rules, game.offer or (game.turn_points, game.dice_left)
    fields = [
        to_link(rules.but(name="")).removeprefix("base="),
        _written(_from_seat_up(game, game.totals)),
        str(points),
        "".join(map(str, game.dice)) or f"{'offer' if game.offer else 'left'}{dice}",
    ]
    if any(game.farkles):
        fields.append(f"farkles={_written(_from_seat_up(game, game.farkles))}")
    if rules.ending == "rounds":
        fields.append(f"round={game.round_number}")
    if rules.ending in ("rounds", "equal_turns") and game.seats > 1:
        fields.append(f"first={(game.first_seat - game.seat) % game.seats}")
    if game.bags:
        fields.append(f"bags={';'.join(map(bag_text, _from_seat_up(game, game.bags)))}")
    if game.rest_of_bag:
        bag = enumerate(game.bag_of(game.seat), 1)
        places = (next(at for at, each in bag if each == die) for die in game.in_hand)
        fields.append(f"hand={''.join(map(str, places))}")
    if game.alike:
        fields.append(f"set={str(game.alike.face) * game.alike.size}")
    text = "/".join(fields)
    if game.over or _terms(position_from_text(text)) != _terms(game):
        raise FarkleError("no_position_text")
    return text


def _terms(game: Game) -> tuple[object, ...]:
    """What a decision depends on that the line only implies."""
    last_turns = game.is_last_turn, len(game.seats_to_come), len(game.play_off)
    entered = _from_seat_up(game, game.entered)
    return game.over, game.can_bank, game.offer, game.alike, entered, last_turns


def _from_seat_up(game: Game, values: tuple[T, ...]) -> tuple[T, ...]:
    return values[game.seat :] + values[: game.seat]


def _numbers(text: str) -> list[int]:
    return [int(each) for each in text.split(",")]


def _written(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))
