"""Advice in plain words."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.strategy.advice import Advice, is_exact
from farkle.strategy.choice import Choice
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.dice import small_dice
from farkle.ui.text import number, percent, say
from farkle.ui.text.narration import risk
from farkle.ui.text.phrases import selection_words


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


def choice_words(game: Game, choice: Choice) -> str:
    """A choice in words that can stand alone: "Keep just a 1 and roll 5 dice"."""
    selection = next((each for each in game.selections if each.faces == choice.keep), None)
    if selection is None:
        return _next_step(game, choice)
    if selection is game.selections[0]:
        key = "advice.do.keep_bank" if choice.bank else "advice.do.keep_roll"
    else:
        key = "advice.do.keep_only_bank" if choice.bank else "advice.do.keep_only_roll"
    held = choice.held(game)
    return say(key, dice=selection_words(selection), points=held.turn_points, count=held.dice_left)


def chance_words(game: Game, chance: float) -> str:
    """A chance to win as a whole percentage, with "about" if it is an estimate."""
    return percent(chance) if is_exact(game) else say("advice.about", chance=percent(chance))


def mean_points(advice: Advice) -> int:
    """What a turn alone scores on average after a choice, in whole points."""
    return round(advice.mean_points or 0)


def _points_sentence(game: Game, best: Advice, rival: Advice | None) -> str:
    mean, other = mean_points(best), mean_points(rival or best)
    kind = (
        "forced" if rival is None else "close" if mean == other else "bank" if best.bank else "roll"
    )
    return say(f"advice.alone.{kind}", choice=choice_words(game, best), mean=mean, other=other)


def hint_sentence(game: Game, ranking: Sequence[Advice]) -> str:
    """The best choice, compared with the best choice of the other kind."""
    best = ranking[0]
    rival = next((a for a in ranking if (a.bank, a.carry) != (best.bank, best.carry)), None)
    if best.by_points:
        return _points_sentence(game, best, rival)
    if rival is None:
        key = "advice.why.forced"
    elif game.offer:
        key = "advice.why.carry" if best.carry else "advice.why.fresh"
    else:
        key = "advice.why.bank" if best.bank else "advice.why.roll"
    chance, other = (chance_words(game, each.win_chance) for each in (best, rival or best))
    if rival and chance == other:
        key = "advice.why.close"
    words, farkle = choice_words(game, best), risk(best.held(game))
    return say(key, choice=words, risk=farkle, chance=chance, other=other)


def ranking_table(game: Game, ranking: Sequence[Advice], played: Advice | None = None) -> Node:
    """A table of every choice with its chance to win, or with its mean points for a game alone."""
    rows = (
        h(
            "tr.played" if each is played else "tr",
            h(
                "th",
                small_dice(each.keep) if each.keep else None,
                h("span", _next_step(game, each)),
                h("span.tag", say("advice.played")) if each is played else None,
                scope="row",
            ),
            h("td", "" if each.bank else risk(each.held(game))),
            h("td", number(mean_points(each)) if each.by_points else percent(each.win_chance, 2)),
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
