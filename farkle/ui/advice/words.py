"""Advice in plain words."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.play.table.selecting import faces_at, keeps, places_kept
from farkle.strategy.advice import Advice, is_exact
from farkle.strategy.choice import Choice
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import folded
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.looks import looks_in
from farkle.ui.text import capitalised, number, percent, say
from farkle.ui.text.narration import risk
from farkle.ui.text.phrases import selection_words, spelled

_SHORTLIST = 3


def basis(game: Game) -> str:
    """How a review's chances were found: exact, or estimated."""
    return say("advice.exact" if is_exact(game) else "advice.estimated")


def _next_step(game: Game, choice: Choice) -> str:
    """What a choice does after any dice are kept: "Bank 500" or "Roll 5 dice"."""
    held = choice.held(game)
    key = (
        "advice.do.bank" if choice.bank else "advice.do.carry" if choice.carry else "advice.do.roll"
    )
    return say(key, points=held.turn_points, count=held.dice_left)


def keeps_best(game: Game, choice: Choice) -> bool:
    """Whether a choice keeps the faces that score most."""
    return faces_at(game, places_kept(game, choice)) == keeps(game)[0].faces


def _kept_dice(game: Game, choice: Choice) -> Node:
    places = sorted(choice.places, key=game.dice.__getitem__)
    row = small_dice(choice.keep, None, looks_in(game, tuple(game.in_hand[at] for at in places)))
    if places:  # Two choices may keep the same faces of different dice.
        told = (say("table.die", face=spelled((game.shown[at],)), place=at + 1) for at in places)
        row.attributes["aria_label"] = "; ".join(told)
    return row


def choice_words(game: Game, choice: Choice) -> str:
    """A choice in words that can stand alone: "Keep just a 1 and roll 5 dice"."""
    selection = game.selection_at(places_kept(game, choice)) if choice.keep else None
    if selection is None:
        return _next_step(game, choice)
    if keeps_best(game, choice):
        key = "advice.do.keep_bank" if choice.bank else "advice.do.keep_roll"
    else:
        key = "advice.do.keep_only_bank" if choice.bank else "advice.do.keep_only_roll"
    held = choice.held(game)
    dice = selection_words(selection)
    return capitalised(say(key, dice=dice, points=held.turn_points, count=held.dice_left))


def mean_points(advice: Advice) -> int:
    """What a turn alone scores on average after a choice, in whole points."""
    return round(advice.mean_points or 0)


def shortlist(ranking: Sequence[Advice], played: Advice | None = None) -> list[Advice]:
    """The best three choices and the one played. Of the ways to bank, only the best counts."""
    best_bank = next((each for each in ranking if each.bank), None)
    best = [each for each in ranking if each is best_bank or not each.bank][:_SHORTLIST]
    return [each for each in ranking if each in best or each is played]


def ranking_table(game: Game, ranking: Sequence[Advice], played: Advice | None = None) -> Node:
    """A table of the best few choices, and folded under it one of them all."""
    whole = folded(say("advice.all"), _table(game, ranking, played, 2))
    return h("div", _table(game, shortlist(ranking, played), played, 0), whole)


def _table(game: Game, ranking: Sequence[Advice], played: Advice | None, digits: int) -> Node:
    """Choices with their chances to win, or with their mean points for a game alone."""
    rows = (
        h(
            "tr.played" if each is played else "tr",
            h(
                "th",
                _kept_dice(game, each) if each.keep else None,
                h("span", _next_step(game, each)),
                h("span.tag", say("advice.played")) if each is played else None,
                scope="row",
            ),
            h("td", "" if each.bank else risk(each.held(game))),
            h(
                "td",
                number(mean_points(each)) if each.by_points else percent(each.win_chance, digits),
            ),
        )
        for each in ranking
    )
    worth = "advice.win" if is_exact(game) else "advice.win_roughly"
    heads = (
        say("advice.choice"),
        say("table.farkle"),
        say(worth if game.seats > 1 else "advice.mean"),
    )
    head = h("tr", *(h("th", text, scope="col") for text in heads))
    return h("table.grid.ranking", h("thead", head), h("tbody", *rows))
