"""The scores, odds and rules of any rule set, as a player reads them."""

from itertools import groupby

from farkle.engine.odds import farkle_chance, throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import Combination, Faces
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import folded
from farkle.ui.parts.dice import small_dice
from farkle.ui.text import number, percent, say

_ALIKE = ("four_alike", "five_alike", "six_alike")


def _row(faces: Faces | Node, name: str, points: str) -> Node:
    dice = faces if isinstance(faces, Node) else small_dice(faces)
    return h("tr", h("th", dice, h("span", name), scope="row"), h("td", points))


def adding_dice(face: int) -> Node:
    """A picture of a die being added to three alike."""
    return h("span.adding", small_dice((face,) * 3), " + ", small_dice((face,)))


def _adding_row(rules: Rules) -> Node:
    face, scoring = 4 if rules.three_fours else 5, rules.scoring
    added = scoring.selections((face,), scoring.set_of(face, 3))[0]
    return _row(adding_dice(face), say("scoring.kind.added"), number(added.points, signed=True))


def _kind_row(rules: Rules, kind: str, members: list[Combination]) -> Node:
    # An example without 1s and 5s shows the combination and nothing else.
    example = next((each for each in members if not {1, 5} & set(each.faces)), members[0])
    points = number(example.points)
    if kind in _ALIKE and len({each.points for each in members}) > 1:
        triplet = rules.score(example.faces[:3]) or 0
        if str(getattr(rules, kind)).startswith("plus"):
            points = say("scoring.triplet_plus", points=example.points - triplet)
        else:
            points = say("scoring.times_triplet", times=example.points // (triplet or 1))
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
    if rules.add_to_set:
        rows.append(_adding_row(rules))
    if rules.no_score:
        found = (
            each for faces, _ in throws(rules.dice) for each in rules.scoring.selections(faces)
        )
        nothing = next(each for each in found if each.split[0].kind == "no_score")
        rows.append(_row(nothing.faces, say("scoring.kind.no_score"), number(nothing.points)))
    if rules.instant_win != "none":
        faces = (1 if rules.instant_win == "ones" else 4,) * rules.dice
        name = say(f"editor.choice.instant_win.{rules.instant_win}")
        rows.append(_row(faces, name, say("scoring.wins")))
    caption = h("caption.unseen", say("scoring.title"))
    return h("table.scoring", caption, h("tbody", *rows))


def odds_table(rules: Rules) -> Node:
    """The chance of a farkle by the number of dice thrown."""
    rows = []
    for dice in range(rules.dice, 0, -1):
        chance = farkle_chance(rules.scoring, dice)
        bar = h("td.bar", h("span", style={"share": chance}))
        label = h("th", say("dice.count", count=dice), scope="row")
        rows.append(h("tr", label, bar, h("td", percent(chance))))
    return h("table.odds", h("caption.unseen", say("scoring.odds")), h("tbody", *rows))


def _rule_sentences(rules: Rules, alone: bool) -> list[str]:
    penalty = "scoring.penalty_negative" if rules.allow_negative else "scoring.penalty"
    ending = f"scoring.ending.{rules.ending}"
    if alone and rules.ending != "exact":
        ending = "scoring.alone_rounds" if rules.ending == "rounds" else "scoring.alone_target"
    in_play = [
        (True, ending, rules.rounds if rules.ending == "rounds" else rules.target),
        (rules.instant_win != "none", f"scoring.instant_win.{rules.instant_win}", rules.dice),
        (rules.entry, "scoring.entry", rules.entry),
        (rules.min_bank, "scoring.min_bank", rules.min_bank),
        (rules.add_to_set, "scoring.add_to_set", 0),
        (rules.must_roll_hot_dice, "scoring.must_roll", 0),
        (rules.must_keep_all, "scoring.must_keep_all", 0),
        (rules.must_confirm, "scoring.must_confirm", 0),
        (rules.farkle_penalty, penalty, rules.farkle_penalty),
        (rules.carry_over != "none" and not alone, f"scoring.carry_over.{rules.carry_over}", 0),
        (not (rules.ends_at_once or alone), f"scoring.tie.{rules.tie}", 0),
    ]
    return [say(key, value=value, count=value) for applies, key, value in in_play if applies]


def rule_list(rules: Rules, *, alone: bool = False) -> Node:
    """Each rule in play that is not about what dice score, as a list."""
    sentences = h("ul.rule-list", *(h("li", text) for text in _rule_sentences(rules, alone)))
    if not rules.roll_cap:
        return sentences
    # The roll cap can lead to a tie under any ending, and leaves no rolls for a play-off.
    capped = "draw" if rules.tie == "play_off" else rules.tie
    tie = say(f"scoring.tie.{capped}") if rules.ends_at_once or capped != rules.tie else ""
    cap = h("p", say("scoring.roll_cap", value=rules.roll_cap), " ", "" if alone else tie)
    return h("div", sentences, folded(say("app.details"), cap))
