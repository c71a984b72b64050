"""The scores, odds and rules of any rule set, as a player reads them."""

from itertools import groupby

from farkle.engine.odds import farkle_chance, throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Combination, Faces
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import folded
from farkle.ui.parts.dice import small_dice
from farkle.ui.text import number, percent, say

_ALIKE = ("four_alike", "five_alike", "six_alike")


def _row(faces: Faces, name: str, points: str) -> Node:
    return h("tr", h("th", small_dice(faces), h("span", name), scope="row"), h("td", points))


def _kind_row(rules: Rules, kind: str, members: list[Combination]) -> Node:
    # An example without 1s and 5s shows the combination and nothing else.
    example = next((each for each in members if not {1, 5} & set(each.faces)), members[0])
    points = number(example.points)
    if kind in _ALIKE and rules.of_a_kind != "flat":
        triplet = rules.score(example.faces[:3]) or 1
        points = say("scoring.times_triplet", times=example.points // triplet)
    return _row(example.faces, say(f"scoring.kind.{kind}"), points)


def scoring_table(rules: Rules) -> Node:
    """Every combination with its points."""
    rows = []
    ordered = sorted(rules.scoring.combinations, key=lambda each: (len(each.faces), each.kind))
    for kind, members in groupby(ordered, key=lambda each: each.kind):
        if kind in ("single", "triplet"):
            rows += [
                _row(
                    each.faces, say(f"scoring.kind.{kind}", face=each.faces[0]), number(each.points)
                )
                for each in members
            ]
        else:
            rows.append(_kind_row(rules, kind, list(members)))
    if rules.no_score:
        found = (each for faces, _ in throws(DICE) for each in rules.scoring.selections(faces))
        nothing = next(each for each in found if each.split[0].kind == "no_score")
        rows.append(_row(nothing.faces, say("scoring.kind.no_score"), number(nothing.points)))
    caption = h("caption.unseen", say("scoring.title"))
    return h("table.scoring", caption, h("tbody", *rows))


def odds_table(rules: Rules) -> Node:
    """The chance of a farkle by the number of dice thrown."""
    rows = []
    for dice in range(DICE, 0, -1):
        chance = farkle_chance(rules.scoring, dice)
        bar = h("td.bar", h("span", style={"share": chance}))
        label = h("th", say("dice.count", count=dice), scope="row")
        rows.append(h("tr", label, bar, h("td", percent(chance))))
    return h("table.odds", h("caption.unseen", say("scoring.odds")), h("tbody", *rows))


def _rule_sentences(rules: Rules) -> list[str]:
    penalty = "scoring.penalty_negative" if rules.allow_negative else "scoring.penalty"
    in_play = [
        (True, f"scoring.ending.{rules.ending}", rules.target),
        (rules.entry, "scoring.entry", rules.entry),
        (rules.min_bank, "scoring.min_bank", rules.min_bank),
        (rules.must_roll_hot_dice, "scoring.must_roll", 0),
        (rules.farkle_penalty, penalty, rules.farkle_penalty),
        (rules.carry_over != "none", f"scoring.carry_over.{rules.carry_over}", 0),
        (rules.ending == "last_round", f"scoring.tie.{rules.tie}", 0),
    ]
    return [say(key, value=value) for applies, key, value in in_play if applies]


def rule_list(rules: Rules) -> Node:
    """Each rule in play that is not about what dice score, as a list."""
    sentences = h("ul.rule-list", *(h("li", text) for text in _rule_sentences(rules)))
    if not rules.roll_cap:
        return sentences
    # Without a last round, only the roll cap can lead to a tie.
    tie = "" if rules.ending == "last_round" else say(f"scoring.tie.{rules.tie}")
    cap = h("p", say("scoring.roll_cap", value=rules.roll_cap), " ", tie)
    return h("div", sentences, folded(say("app.details"), cap))
