"""How to play. Every score and chance in it comes from the rules in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.engine.odds import farkle_chance
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.strategy.points import banking_points, mean_turn
from farkle.web.controls import card, grid
from farkle.web.dom import Element, el
from farkle.web.phrases import rules_title
from farkle.web.pictures import small_dice
from farkle.web.scoring_table import odds_table, rule_list, scoring_table
from farkle.web.wording import number, percent, say, say_all

if TYPE_CHECKING:
    from farkle.web.app import App

_QUESTIONS = ("must_keep", "across", "split", "past_target", "cheat", "levels", "saved", "presets")


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    rules = app.rules_in_play
    app.show_page(
        "guide.narrow",
        say("guide.title"),
        el("p.lead", say("guide.lead", target=rules.target)),
        el("div.row", el("a.button.primary", say("lesson.start"), href="#learn")),
        card(say("guide.turn"), _a_turn(rules)),
        card(
            say("scoring.title"),
            el("p", say("guide.scoring", rules=rules_title(rules))),
            scoring_table(rules),
        ),
        card(say("guide.winning"), rule_list(rules)),
        card(say("scoring.odds"), el("p", say("guide.odds")), odds_table(rules)),
        card(say("guide.strategy"), *_strategy(rules)),
        card(say("guide.questions"), el("div", *(_question(key, rules) for key in _QUESTIONS))),
        el("p.origins", say("guide.origins")),
        el("div.footer", el("a.button.primary.large", say("menu.route.table"), href="#table")),
    )


def _a_turn(rules: Rules) -> Element:
    first, second = rules.score((1, 5)) or 0, rules.score((4, 4, 4)) or 0
    steps: list[tuple[str, list[tuple[Faces, Faces | None]]]] = [
        ("throw", [((1, 3, 5, 2, 6, 3), None)]),
        ("keep", [((1, 3, 5, 2, 6, 3), (1, 5))]),
        ("choose", [((4, 4, 2, 4), (4, 4, 4))]),
        ("farkle", [((3,), ())]),
        ("hot", [((1, 5), None), ((4, 4, 4), None), ((1,), None)]),
    ]
    blanks = {"first": first, "second": second, "sum": first + second}
    return el(
        "ol.steps",
        *(
            el(
                "li",
                el("h3", say(f"guide.step.{key}.title")),
                el("p", say(f"guide.step.{key}.text", **blanks)),
                el("div.example", *(small_dice(faces, kept) for faces, kept in pictured)),
            )
            for key, pictured in steps
        ),
    )


def _strategy(rules: Rules) -> list[Element]:
    chances = {f"risk_{dice}": percent(farkle_chance(rules.scoring, dice)) for dice in (2, 3, 5)}
    left = range(1, DICE)
    thresholds = (banking_points(rules, dice) for dice in left)
    cells = (number(points) if points else say("guide.never") for points in thresholds)
    table = grid([say("guide.dice_left"), *map(str, left)], [[say("guide.bank_from"), *cells]])
    return [
        el("p", say("guide.thresholds", mean=round(mean_turn(rules)))),
        table,
        el("ul.rule-list", *(el("li", tip) for tip in say_all("guide.tips", **chances))),
    ]


def _question(key: str, rules: Rules) -> Element:
    blanks = {"three_fives": rules.score((5, 5, 5)), "four_ones": rules.score((1, 1, 1, 1))}
    summary = el("summary", say(f"guide.faq.{key}.question"))
    return el("details", summary, el("p", say(f"guide.faq.{key}.answer", **blanks)))
