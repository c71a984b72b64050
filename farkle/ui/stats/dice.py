"""The card that tests whether the dice are fair."""

from collections.abc import Sequence

from farkle.play.fairness import UNUSUAL, Fairness, fairness
from farkle.play.summary import Summary
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.controls import card, folded, grid
from farkle.ui.parts.dice import small_dice
from farkle.ui.text import number, percent, say


def _finding(what: str, odds: float | None) -> str:
    if odds is None:
        return say(f"stats.fair.{what}.too_few")
    return say(f"stats.fair.{what}.{'unusual' if odds < UNUSUAL else 'usual'}")


def _test_results(name: str, dice: Fairness) -> Node | None:
    tests = {"faces": dice.faces_odds, "farkles": dice.farkles_odds}
    lines = [
        say(f"stats.fair.{what}.odds", odds=percent(odds))
        for what, odds in tests.items()
        if odds is not None
    ]
    whose = h("strong", say("stats.fair.whose", name=name))
    return h("p", whose, " ", " ".join(lines)) if lines else None


def _share(dice: Fairness, face: int) -> Node:
    count = dice.faces[face - 1]
    return h("span", number(count), h("small", percent(count / (sum(dice.faces) or 1), 1)))


def dice_card(games: Sequence[Summary]) -> Node:
    """The faces and farkles really thrown, against what fair dice would do."""
    sides = {
        say("seats.you"): fairness(game.your_dice for game in games),
        say("stats.computers"): fairness(game.computer_dice for game in games),
    }
    rows: list[list[Child]] = [
        [small_dice((face,)), *(_share(dice, face) for dice in sides.values()), percent(1 / 6, 1)]
        for face in range(1, 7)
    ]
    farkles = [
        [name, number(dice.throws), number(dice.farkles), number(dice.expected_farkles, 1)]
        for name, dice in sides.items()
    ]
    findings = (
        h(
            "p",
            h("strong", say("stats.fair.whose", name=name)),
            " ",
            _finding("faces", dice.faces_odds),
            " ",
            _finding("farkles", dice.farkles_odds),
        )
        for name, dice in sides.items()
    )
    expected = say("stats.expected")
    details = h(
        "div.stack",
        *(_test_results(name, dice) for name, dice in sides.items()),
        grid([say("stats.face"), *sides, expected], rows),
        grid(
            [say("stats.thrown_by"), say("stats.throws"), say("stats.farkles"), expected], farkles
        ),
        h("small", say("stats.dice_note")),
    )
    return card(say("stats.dice"), *findings, folded(say("app.details"), details))
