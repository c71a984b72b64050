"""How to play. Every score and chance in it comes from the rules in play."""

from farkle.engine.game import Game
from farkle.engine.odds import farkle_chance
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.strategy.bots.rules_of_thumb import banking_points, mean_turn
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.playing import rules_in_play, table_route
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, grid
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.text import capitalised, number, percent, say, say_all
from farkle.ui.text.phrases import alike_words, rules_title

_QUESTIONS = ("must_keep", "across", "split", "past_target", "cheat", "levels", "saved", "presets")


def open_screen(services: Services, _argument: str) -> "Guide":
    """The guide to the rules in play."""
    return Guide(services, rules_in_play(services))


class Guide(Screen[Rules]):
    """A page to read, which never changes while it is open."""

    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services, rules)
        self.title = say("guide.title")
        self._sections = list(map(Fixed, _sections(rules, table_route(services.settings))))

    def view(self) -> Node:
        return self.page("guide.narrow", *self._sections)


def _sections(rules: Rules, table: str) -> list[Node]:
    return [
        h(
            "p.lead",
            say("guide.lead_rounds", count=rules.rounds)
            if rules.ending == "rounds"
            else say("guide.lead", target=rules.target),
        ),
        h("div.row", link_button("primary", say("lesson.start"), "learn")),
        card(say("guide.turn"), _a_turn(rules)),
        card(
            say("scoring.title"),
            h(
                "p",
                say(
                    "guide.scoring_added" if rules.add_to_set else "guide.scoring",
                    rules=rules_title(rules),
                ),
            ),
            scoring_table(rules),
        ),
        card(say("guide.winning"), rule_list(rules)),
        card(say("scoring.odds"), h("p", say("guide.odds")), odds_table(rules)),
        card(
            say("guide.strategy"),
            *_strategy(rules),
            h("div.row", link_button("plain", say("position.title"), "position")),
        ),
        card(say("guide.questions"), h("div", *(_question(key, rules) for key in _QUESTIONS))),
        h("div.row", link_button("plain", say("bags.title"), "dice")),
        h("p.origins", say("guide.origins")),
        h("div.footer", link_button("primary.large", say("menu.route.table"), table)),
    ]


def _a_turn(rules: Rules) -> Node:
    """The lesson's first turn, played by the engine so that it says only what these rules allow."""
    # Where all that scores must be kept, there is no 5 to leave.
    first = (1, 3, 4 if rules.must_keep_all else 5, 2, 6, 3)[: rules.dice]
    # Neither passing an exact target nor the throw cap may end the example halfway.
    ending = "last_round" if rules.ending == "exact" else rules.ending
    begun = Game.new(rules.but(ending=ending, roll_cap=0)).roll(first).keep((1,))
    face = 4 if rules.three_fours else 5  # Three 5s always score, if only one by one.
    second = (face, face, 2, face, 3)[: begun.dice_left]
    game = begun.roll(second).keep((face,) * 3)
    choose = "choose" if game.can_bank else "minimum"
    if not game.can_bank and rules.entry > rules.min_bank:
        choose = "entry"
    if game.unconfirmed:
        choose = "confirm"
    keep = "keep_one" if rules.must_keep_all else "keep"
    steps: list[tuple[str, list[tuple[Faces, Faces | None]]]] = [
        ("roll", [(first, None)]),
        (keep, [(first, game.tray[0])]),
        (choose, [(second, game.tray[1])]),
        ("penalty" if rules.farkle_penalty else "farkle", [((3, 6)[: game.dice_left], ())]),
        (
            "must_roll" if rules.must_roll_hot_dice else "hot",
            [(kept, None) for kept in (*game.tray, (1, 5)[: game.dice_left])],
        ),
    ]
    blanks = {
        "dice": rules.dice,
        "first": begun.turn_points,
        "second": game.turn_points - begun.turn_points,
        "sum": game.turn_points,
        "triplet": capitalised(alike_words(face, 3)),
        "least": game.least_bank,
        "penalty": rules.farkle_penalty,
    }
    return h(
        "ol.steps",
        *(
            h(
                "li",
                h("h3", say(f"guide.step.{key}.title", **blanks)),
                h("p", say(f"guide.step.{key}.text", **blanks)),
                h("div.example", *(small_dice(faces, kept) for faces, kept in pictured)),
            )
            for key, pictured in steps
        ),
    )


def _strategy(rules: Rules) -> list[Node]:
    chances = {f"risk_{dice}": percent(farkle_chance(rules.scoring, dice)) for dice in (2, 3, 5)}
    left = range(1, rules.dice)
    thresholds = (banking_points(rules, dice) for dice in left)
    never = say("guide.never")
    cells = (number(max(points, rules.min_bank)) if points else never for points in thresholds)
    table = grid([say("guide.dice_left"), *map(str, left)], [[say("guide.bank_from"), *cells]])
    keeping = [] if rules.must_keep_all else say_all("guide.keeping_tips", **chances)
    tips = *keeping, *say_all("guide.tips", **chances)
    return [
        h("p", say("guide.thresholds", mean=round(mean_turn(rules)))),
        table,
        *([h("p", say("guide.entry_first", entry=rules.entry))] if rules.entry else []),
        h("ul.rule-list", *(h("li", tip) for tip in tips)),
    ]


def _question(key: str, rules: Rules) -> Node:
    blanks = {"three_fives": rules.score((5, 5, 5)), "four_ones": rules.score((1, 1, 1, 1))}
    summary = h("summary", say(f"guide.faq.{key}.question"))
    if key == "must_keep" and rules.must_keep_all:
        return h("details", summary, h("p", say("guide.faq.must_keep.yes")))
    if key == "across" and rules.add_to_set:
        return h("details", summary, h("p", say("guide.faq.across.yes")))
    if key == "past_target" and rules.ending == "rounds":
        summary = h("summary", say("guide.faq.past_target.question_rounds"))
    if key == "past_target":
        return h("details", summary, h("p", say(f"guide.faq.past_target.{rules.ending}")))
    return h("details", summary, h("p", say(f"guide.faq.{key}.answer", **blanks)))
