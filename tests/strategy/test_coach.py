"""Habits and reasons, checked against the advice on seeded decisions under every preset."""

import random
import re
from collections import Counter
from itertools import cycle, islice

import pytest
from soak import size

from farkle import Choice, Game, Rules, advise
from farkle.engine.events import Roll
from farkle.engine.odds import throws
from farkle.engine.options import PRESETS
from farkle.strategy.aims import most_points
from farkle.strategy.grades import ERRORS
from farkle.strategy.habits import HABITS, habit, habit_costs
from farkle.strategy.reasons import reason
from farkle.strategy.review import Decision, find, review
from farkle.tools.arena import play_game
from farkle.tools.wording import EnglishFormats, catalogue
from farkle.ui.advice.reasons import reason_words
from farkle.ui.advice.warning import warning_words
from farkle.ui.advice.words import choice_words
from farkle.ui.review.coaching import rule_of_thumb
from farkle.ui.text import use_language

TABLES = (
    ("easy", "hare"),
    ("tortoise", "medium"),
    ("medium",),
    ("fox", "hare", "easy"),
)
LONGEST_HINT = 135
"""The characters that three lines of the table's status hold at 360 px."""


@pytest.fixture(autouse=True)
def _english():
    use_language(catalogue(), EnglishFormats())


def positions(rules):
    """Positions from endless seeded games of one to three seats, each with other throws too.

    Those of one turn share its plan, which is what takes the time.
    """
    for seed, bots in enumerate(cycle(TABLES)):
        dice = random.Random(seed)
        # The end comes first, so that a small sample has last turns in it.
        for before, event, _ in reversed(list(play_game(rules, bots, dice).replay())):
            if before.offer:
                yield before
            if isinstance(event, Roll):
                others = (dice.choices(range(1, 7), k=before.dice_left) for _ in range(size(0, 4)))
                thrown = map(before.roll, (event.faces, *others))
                yield from (game for game in thrown if game.dice and not game.over)


def decisions(rules):
    """Each legal choice of each position that has several, with the position."""
    for game in positions(rules):
        ranking = advise(game)
        if len(ranking) > 1:
            yield from ((game, Decision(played, ranking)) for played in ranking)


RISKS = {}


def risk(held):
    """The chance of a farkle, found by making every throw."""
    key = held.rules, held.dice_left, held.room
    if key not in RISKS:
        rolled = ((held.roll(faces), ways) for faces, ways in throws(held.dice_left))
        RISKS[key] = sum(ways for after, ways in rolled if not after.dice) / 6**held.dice_left
    return RISKS[key]


def penalty(held):
    return held.totals[held.seat] - held.tally(0).totals[held.seat]


def lead(held):
    rivals = [held.totals[seat] for seat in held.contenders if seat != held.seat]
    return held.bank().totals[held.seat] - max(rivals)


def claims(game, kind, best, rival, ranking):  # noqa: C901
    """What a kind of sentence claims: whether its comparison holds, and its figures."""
    mine, other = best.held(game), rival.held(game)
    extra, after = mine.turn_points - other.turn_points, best.apply(game)
    stops, goes_on = best.bank and not rival.bank, rival.bank and not best.bank
    both_roll = not (best.bank or rival.bank)
    safer = both_roll and len(rival.keep) > len(best.keep) and risk(mine) < risk(other)
    lifted = {"low": risk(mine), "high": risk(other)}
    match kind:
        case "wins" | "finishes":
            return after.winners == (game.seat,) and (game.seats > 1) == (kind == "wins"), {}
        case "close":
            return Decision(rival, ranking).grade == "best", {}
        case "last_chance":
            return goes_on and game.is_last_turn, {"gap": -lead(other)}
        case "carry" | "fresh":
            figures = {"points": game.offer.points, "risk": risk(game.carry())}
            return (best.carry, rival.carry) == (kind == "carry", kind == "fresh"), figures
        case "penalty":
            return stops, {"penalty": penalty(other), "risk": risk(other)}
        case "exact":
            room = game.rules.target - game.totals[game.seat] - mine.turn_points
            return game.rules.ending == "exact" and extra and not (stops or goes_on), {"room": room}
        case "behind":
            return goes_on, {"gap": -lead(other), "risk": risk(mine)}
        case "thin_lead":
            return goes_on and other.bank().is_last_turn, {"lead": lead(other)}
        case "ahead":
            return stops, {"lead": lead(mine), "risk": risk(other)}
        case "bank_more":
            return best.bank and rival.bank, {"extra": extra}
        case "bank":
            figures = {"points": other.turn_points, "count": other.dice_left, "risk": risk(other)}
            return stops, figures
        case "roll":
            return goes_on, {"points": mine.turn_points, "risk": risk(mine)}
        case "safe":
            return goes_on and risk(mine) == 0, {}
        case "hot_dice":
            return both_roll and len(best.keep) == len(game.dice), {"count": game.rules.dice}
        case "free":
            return both_roll and risk(mine) <= risk(other), {"extra": extra}
        case "more":
            figures = {"extra": extra, "low": risk(other), "high": risk(mine)}
            return both_roll and risk(mine) > risk(other), figures
        case "no_gain":
            return safer and extra == 0, lifted
        case "fewer":
            return safer, {"extra": -extra, **lifted}
        case "spare":
            (face,) = (Counter(rival.keep) - Counter(best.keep)).elements()
            return safer and game.dice.count(face) > 0, {"face": face, "extra": -extra, **lifted}
        case "totals":
            return best.win_chance == max(each.win_chance for each in ranking), {}
        case "average":
            return best.mean_points == max(each.mean_points for each in ranking), {}
    raise AssertionError(kind)


def check_reason(game, ranking, played):
    found = reason(game, ranking, played)
    best, rival = ranking[0], found.rival
    assert found.best is best is not rival
    assert played in (best, rival)
    holds, figures = claims(game, found.kind, best, rival, ranking)
    assert holds, (game, found)
    assert found.figures == pytest.approx(figures), (game, found)
    assert all(figure > 0 for name, figure in figures.items() if name not in ("low", "risk"))
    if found.kind not in ("wins", "finishes", "last_chance", "close"):
        assert (best.win_chance, best.mean_points) > (rival.win_chance, rival.mean_points)
    words = reason_words(game, ranking, played)
    assert words.endswith(f". {found.text}")
    assert len(words) <= LONGEST_HINT, words
    held = [each.held(game) for each in (best, rival)]
    named = [n for at in held for n in (at.turn_points, at.turn_points - game.turn_points)]
    named += [*(at.dice_left for at in held), game.best_rival]
    written = {f"{n:.0%}" if type(n) is float else f"{n:,}" for n in (*figures.values(), *named)}
    assert set(re.findall(r"(?<![<\d,])\d(?:[\d,]*\d)?%?", found.text)) <= written, found.text
    check_instruction(game, best, words.removesuffix(f". {found.text}"))
    check_choices_named(game, found)


def check_choices_named(game, found):
    """A reason names one of its two choices, and every choice that it names is one of them."""
    names = set()
    for choice in (found.best, found.rival):
        held = choice.held(game)
        points, dice = held.turn_points, held.dice_left
        names |= {f"banking {points:,}"} if choice.bank else {f"rolling {dice} dice"}
        names |= {f"keeping {points - game.turn_points:,} points"} if choice.keep else set()
        names |= {f"continuing from {points:,}"} if choice.carry else set()
    text = found.text.lower().replace("one die", "1 dice")
    said = re.findall(
        r"\b(?:banking|rolling|keeping|continuing from) [\d,]*\d(?: dice| points)?", text
    )
    assert set(said) <= names, found.text
    assert said or re.match("keeping (every die|more dice|the . too)", text), found.text


def check_instruction(game, best, words):
    assert ("bank" in words.lower()) == best.bank
    assert (words == "Continue") == best.carry
    assert ("just" in words) == bool(game.dice and best.keep != game.selections[0].faces)
    if the_die := re.search(r"just the (\d)", words):
        assert best.keep == tuple(face for face in game.dice if face == int(the_die[1]))
    if banked := re.fullmatch(r"Bank ([\d,]+)", words):
        assert banked[1] == f"{best.held(game).turn_points:,}"


def check_habit(game, decision):
    found, best, played = habit(game, decision), decision.ranking[0], decision.played
    if decision.grade not in ERRORS:
        assert found is None
        return
    extra = best.held(game).turn_points - played.held(game).turn_points
    fits = {
        "keeping_too_much": not (best.bank or played.bank) and len(best.keep) < len(played.keep),
        "keeping_too_little": best.bank == played.bank
        and (extra > 0 or len(best.keep) > len(played.keep)),
        "banking_too_soon": played.bank and not best.bank,
        "pushing_too_far": best.bank and not played.bank,
        "missing_the_scoreboard": not game.offer,
        "misjudging_an_offer": best.carry != played.carry,
    }
    assert tuple(fits) == HABITS
    assert fits[found], (game, found, best, played)
    if found == "missing_the_scoreboard":
        assert mean_points(game, played) > mean_points(game, best)
    check_warning(game, decision)


def check_warning(game, decision):
    """It names the wrong choice, and has no figure that belongs to another."""
    words, tried = warning_words(game, decision), choice_words(game, decision.played)
    assert choice_words(game, decision.ranking[0]) not in words
    assert words.startswith(f"You chose: {tried}. ")
    held = game.carry() if game.offer else decision.played.held(game)
    figures = held.turn_points, held.dice_left, game.totals[game.seat], game.best_rival
    written = {f"{n:,}" for n in (*figures, game.rules.target, penalty(held))}
    said = re.findall(r"(?<![<\d,])\d(?:[\d,]*\d)?%?", words.partition(tried)[2])
    assert set(said) <= {*written, f"{risk(held):.0%}"}, words


def mean_points(game, choice):
    held, rules = choice.held(game), game.rules
    turn = most_points(rules.scoring, rules.must_roll_hot_dice, game.least_bank, 0)
    return held.turn_points if choice.bank else turn.throw(held.turn_points, held.dice_left)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_error_has_one_habit_and_each_reason_is_true(preset):
    for game, decision in islice(decisions(Rules.preset(preset)), size(80, 10_000)):
        check_reason(game, decision.ranking, decision.played)
        check_habit(game, decision)


@pytest.mark.parametrize(
    ("bot", "worst"),
    [("medium", "keeping_too_much"), ("tortoise", "banking_too_soon"), ("hare", "pushing_too_far")],
)
def test_an_animals_worst_habit_is_the_one_it_is_known_for(bot, worst):
    lost = Counter()
    for seed in range(size(8, 40)):
        game = play_game(Rules(), [bot, "medium"], random.Random(seed))
        costs = habit_costs(review(game), [0])
        assert costs == sorted(costs, key=lambda cost: -cost.lost)
        lost.update({cost.habit: cost.lost for cost in costs})
    assert lost.most_common(1)[0][0] == worst


@pytest.mark.parametrize(
    ("preset", "position", "played", "expected", "words"),
    [
        (
            "standard",
            {"totals": (0, 0), "roll": (1, 5, 2, 3, 3, 6)},
            Choice((1, 5)),
            "keeping_too_much",
            (
                "Keep just the 1. Keeping the 5 too adds only 50, "
                "and lifts the farkle risk from 8% to 16%."
            ),
        ),
        (
            "standard",
            {"totals": (0, 0), "turn_points": 400, "roll": (5, 2, 3)},
            Choice((5,)),
            "pushing_too_far",
            "Bank 450. Rolling 2 dice puts 450 at stake, and farkles 44% of the time.",
        ),
        (
            "standard",
            {"totals": (9000, 10_000), "turn_points": 400, "roll": (5, 2, 3)},
            Choice((5,), bank=True),
            "missing_the_scoreboard",
            (
                "Roll on. The total to beat is 10,000. "
                "Banking 450 on your last turn leaves you 550 behind."
            ),
        ),
        (
            "zilch",
            {"totals": (3000, 3000), "turn_points": 250, "roll": (5, 2, 3, 4), "farkles": (2, 0)},
            Choice((5,)),
            "missing_the_scoreboard",
            (
                "Bank 300. Rolling 3 dice farkles 28% of the time, "
                "and a farkle now has a penalty of 500."
            ),
        ),
        (
            "greed",
            {"totals": (3000, 3000), "offer": (2000, 3)},
            Choice(),
            "misjudging_an_offer",
            "Continue. Continuing from 2,000 is worth the 28% risk of a farkle.",
        ),
        (
            "ten-rounds",
            {"totals": (0,), "turn_points": 200, "roll": (1, 2, 3, 3, 4, 6)},
            Choice((1,), bank=True),
            "banking_too_soon",
            (
                "Roll on. Rolling 5 dice farkles 8% of the time, "
                "which is worth risking with 300 at stake."
            ),
        ),
    ],
)
def test_a_reason_reads_as_plain_sentences(preset, position, played, expected, words):
    game = Game.position(Rules.preset(preset), **position)
    ranking = advise(game)
    assert habit(game, Decision(find(ranking, played), ranking)) == expected
    assert reason_words(game, ranking, played) == words


@pytest.mark.parametrize("preset", PRESETS)
def test_each_habit_has_its_own_rule_of_thumb(preset):
    assert len({rule_of_thumb(each, Rules.preset(preset)) for each in HABITS}) == len(HABITS)


@pytest.mark.parametrize(
    ("totals", "points", "text"),
    [
        ((8000, 9950), 200, "Fox has 9,950. Banking 300 leaves Ann 1,650 behind"),
        ((9700, 9950), 200, "Fox has 9,950. Banking 300 puts Ann only 50 ahead"),
        ((9650, 9950), 200, "Fox has 9,950. Rolling 5 dice gives Ann the best chance"),
        ((8000, 0, 9950), 200, "Owl has 9,950. Banking 300 leaves Ann 1,650 behind"),
    ],
)
def test_a_rival_who_is_about_to_finish_is_named_with_their_total(totals, points, text):
    game = Game.position(Rules(), totals, points, (1, 2, 3, 3, 4, 6))
    found = reason(game, advise(game), Choice((1,), bank=True))
    assert found.about(["Ann", "Fox", "Owl"]).startswith(text)
    assert found.text.startswith("The total to beat is 9,950. ")


def test_a_reason_names_a_keep_that_is_not_the_best_choices():
    game = Game.position(Rules(), (0, 0), 1150, [4, 4, 4, 4, 4, 2])
    text = reason(game, advise(game), Choice((4, 4, 4, 4))).text
    assert text.startswith("Rolling after keeping 1,000 points puts 2,150 at stake")
