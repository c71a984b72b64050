"""The card that tests whether the dice are fair."""

from farkle.play.stats.fairness import UNUSUAL, Fairness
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


def dice_card(yours: Fairness, theirs: Fairness) -> Node | None:
    """Whether the dice look fair, once there are enough to tell. The method is under Details."""
    tests = [(dice.faces_odds, dice.farkles_odds) for dice in (yours, theirs)]
    your_odds, their_odds = ([odds for odds in each if odds is not None] for each in tests)
    if not your_odds:
        return None
    verdict = "fair" if min(your_odds + their_odds) >= UNUSUAL else "theirs"
    if min(your_odds) < UNUSUAL:
        verdict = "yours"
    sides = {say("seats.you"): yours, say("stats.computers"): theirs}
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
        *findings,
        *(_test_results(name, dice) for name, dice in sides.items()),
        grid([say("stats.face"), *sides, expected], rows),
        grid(
            [say("stats.thrown_by"), say("stats.throws"), say("stats.farkles"), expected], farkles
        ),
        h("small", say("stats.dice_note")),
    )
    note = None if verdict == "fair" else h("p", say("stats.by_chance"))
    return card(say(f"stats.dice.{verdict}"), note, folded(say("app.details"), details))
