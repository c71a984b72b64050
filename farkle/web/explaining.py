"""Advice in plain words."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.strategy.advice import Advice, is_exact
from farkle.strategy.choice import Choice
from farkle.strategy.grades import SERIOUS
from farkle.strategy.review import Decision, find
from farkle.web import dialogs
from farkle.web.dom import Element, el
from farkle.web.narration import risk
from farkle.web.phrases import selection_words
from farkle.web.pictures import small_dice
from farkle.web.wording import percent, say, sentence


def basis(game: Game) -> str:
    """The word that goes with every chance to win: exact, or estimated."""
    return say("advice.exact" if is_exact(game) else "advice.estimated")


def _then(game: Game, choice: Choice) -> str:
    held = choice.held(game)
    if choice.bank:
        return say("advice.bank", points=held.turn_points)
    dice = say("dice.count", count=held.dice_left)
    return say(
        "advice.carry" if choice.carry else "advice.throw", dice=dice, points=held.turn_points
    )


def choice_words(game: Game, choice: Choice) -> str:
    """Such as "keep only a 1 and throw 5 dice"."""
    selection = next((each for each in game.selections if each.faces == choice.keep), None)
    if selection is None:
        return _then(game, choice)
    key = "advice.keep" if selection is game.selections[0] else "advice.keep_only"
    return say(key, dice=selection_words(selection), then=_then(game, choice))


def two_chances(first: float, second: float) -> tuple[str, str]:
    """Both, with just enough digits to tell them apart."""
    digits = next((n for n in range(3) if percent(first, n) != percent(second, n)), 0)
    return percent(first, digits), percent(second, digits)


def hint_sentence(game: Game, ranking: Sequence[Advice]) -> str:
    """The best choice, against the best of the other kind."""
    best = ranking[0]
    rival = next((a for a in ranking if (a.bank, a.carry) != (best.bank, best.carry)), None)
    chance, other = two_chances(best.win_chance, (rival or best).win_chance)
    numbers = say("advice.chance", chance=chance)
    if rival:
        kind = (
            "bank" if rival.bank else "carry" if rival.carry else "fresh" if best.carry else "throw"
        )
        numbers = say(f"advice.against.{kind}", chance=chance, other=other)
    return say(
        "advice.sentence_bank" if best.bank else "advice.sentence_throw",
        choice=sentence(choice_words(game, best)),
        risk=risk(best.held(game)),
        numbers=numbers,
        basis=basis(game),
    )


def ranking_table(game: Game, ranking: Sequence[Advice], played: Advice | None = None) -> Element:
    """Every choice with its chance to win."""
    rows = (
        el(
            "tr.played" if each is played else "tr",
            el(
                "th",
                small_dice(each.keep) if each.keep else None,
                el("span", sentence(_then(game, each))),
                el("span.tag", say("advice.played")) if each is played else None,
                scope="row",
            ),
            el("td", "" if each.bank else risk(each.held(game))),
            el("td", percent(each.win_chance, 2)),
        )
        for each in ranking
    )
    heads = say("advice.choice"), say("table.farkle"), say("advice.win", basis=basis(game))
    head = el("tr", *(el("th", text, scope="col") for text in heads))
    return el("table.grid.ranking", el("thead", head), el("tbody", *rows))


def show_ranking(game: Game, ranking: Sequence[Advice]) -> None:
    """The ranking, over the page."""
    dialogs.sheet(say("advice.all"), ranking_table(game, ranking))


async def coach_allows(game: Game, ranking: Sequence[Advice], choice: Choice) -> bool:
    """Stop a serious mistake and ask. The better choice is left for the player to find."""
    decision = Decision(find(ranking, choice), ranking)
    if decision.grade not in SERIOUS:
        return True
    played, best = two_chances(decision.played.win_chance, ranking[0].win_chance)
    words = choice_words(game, choice)
    text = say("advice.coach", choice=words, played=played, best=best, basis=basis(game))
    answer = dialogs.ask(
        say("advice.coach_title"), text, yes=say("advice.play_on"), no=say("advice.rethink")
    )
    return bool(await answer)
