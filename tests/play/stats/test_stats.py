"""What counts, and what the games add up to."""

import random
from collections import Counter
from functools import cache
from math import ceil, comb

import pytest
from bot_games import as_stored, bot_game
from memory_storage import MemoryStorage

from farkle import Record, Rules
from farkle.engine.odds import farkle_chance
from farkle.play.stats import rating
from farkle.play.stats import results as stats
from farkle.play.stats.fairness import FEWEST_DICE, UNUSUAL, fairness
from farkle.play.stats.history import Entry, History
from farkle.play.stats.ladder import ladder
from farkle.play.stats.summary import summarising
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.strategy.slices import finish

WIN, LOSS, DRAW = "score 10000\nfarkle", "farkle\nscore 10000\nfarkle", "score 10000\nscore 10000"
CACHE = "farkle:cache:history"


@cache
def summary(moves, seats="You, Computer (medium)", headers=""):
    text = f"Farkle 1\nRules: standard\nSeats: {seats}\nId: 1\n{headers}\n{moves}"
    return finish(summarising(Record.from_text(text)))


@pytest.mark.parametrize(
    ("game", "result", "rated"),
    [
        ((WIN,), "win", True),
        ((LOSS,), "loss", True),
        ((DRAW,), "draw", True),
        ((WIN, "Computer (easy), You"), "loss", True),
        ((WIN, "You, Computer (easy)", "Assisted: yes"), "win", False),
        ((LOSS, "You, Computer (easy)", "Assisted: yes"), "loss", False),
        ((WIN, "You, Computer (easy)", "Assisted: late"), "win", False),
        ((DRAW, "You, Computer (easy)", "Assisted: late"), "draw", False),
        ((LOSS, "You, Computer (easy)", "Assisted: late"), "loss", True),
        (("score 9000", "You, Computer (easy)", "Abandoned: yes\nAssisted: late"), "loss", True),
        ((WIN, "Ann, Bo"), "", False),
        ((WIN, "A (easy), B (hard)"), "", False),
        ((WIN, "You, Computer (easy)", "Mode: PAD"), "", False),
        (("score 9000",), "", False),
        (("score 9000", "You, Computer (easy)", "Abandoned: yes"), "loss", True),
        (("score 9000", "You, Computer (easy)", "Abandoned: yes\nAssisted: yes"), "", False),
        (("score 9000", "Ann, Bo", "Abandoned: yes"), "", False),
        ((WIN, "Ann, Bo", "Mode: online\nYou: 2"), "loss", True),
        (("score 9000", "Ann, Bo", "Mode: online\nYou: 2\nLeft: 1"), "win", True),
        ((WIN, "Ann, Bo", "Mode: online"), "", False),
    ],
)
def test_what_counts_and_what_is_rated(game, result, rated):
    assert (summary(*game).result, summary(*game).rated) == (result, rated)


def test_turns_and_dice_are_counted_for_the_player_alone():
    game = summary("111555 keep 111555\n123346 keep 1 bank\n223466\n123346 keep 1\n22346")
    assert stats.turns([game, game]) == (4, 2600, 1300, 0.5, 0.5)
    yours, theirs = fairness([game.your_dice]), fairness([game.computer_dice])
    assert (yours.faces, yours.throws, yours.farkles) == ([5, 4, 5, 3, 3, 3], 4, 1)
    assert yours.expected_farkles == pytest.approx(3 * 1080 / 6**6 + 600 / 6**5, abs=1e-3)
    assert (theirs.faces, theirs.farkles) == ([0, 2, 1, 1, 0, 2], 1)
    assert (yours.faces_odds, yours.farkles_odds) == (None, None)


def test_real_dice_are_left_out_of_the_fairness_test():
    assert summary("223466", "Ann, Bo", "Mode: pad").your_dice == [0] * 10


def test_a_streak_is_of_wins_and_skips_games_that_do_not_count():
    games = [summary(moves) for moves in (WIN, WIN, WIN, DRAW, LOSS, WIN, "score 50", WIN)]
    assert stats.results(games) == (7, 5, 1, 2, 3)
    assert stats.results(games[:5]).streak == 0
    assert stats.results([]) == (0, 0, 0, 0, 0)
    assert stats.results_by(games, lambda game: [game.rules]) == {"base=standard": (7, 5, 1, 2, 3)}


def test_only_first_place_is_a_win_against_anybody():
    seats = "You, A (hard), B (easy), C (easy)"
    third = summary("score 500\nfarkle\nscore 900\nscore 10000\nfarkle\nfarkle\nfarkle", seats)
    first = summary("score 10000\nfarkle\nfarkle\nfarkle", seats)
    assert (third.result, third.places[:2]) == ("loss", [2, 3])
    assert stats.against([third]) == dict.fromkeys(("hard", "easy"), (1, 0, 0, 0, 0))
    assert stats.against([third, first]) == dict.fromkeys(("hard", "easy"), (2, 1, 0, 1, 1))
    rung = ladder([Entry(0, third, errors=[0, 20])])[-1]
    assert (rung.level, rung.games, rung.wins, any(rung.stars)) == ("hard", 1, 0, False)


# The rating


def change(*game, before=(1450, 60)):
    return rating.rate(before, summary(*game))[0] - before[0]


def test_a_rating_moves_by_how_surprising_the_result_is():
    easy, hard = "You, Computer (easy)", "You, Computer (hard)"
    assert change(WIN, hard) > change(WIN, easy) > 0 > change(LOSS, hard) > change(LOSS, easy)
    assert change(DRAW, hard) > 0 > change(DRAW, easy)
    assert rating.rate((1450, 60), summary(WIN))[1] < 60


def test_a_strong_settled_player_loses_by_a_draw_with_a_friend():
    assert change(DRAW, "Ann, Bo", "Mode: online\nYou: 1", before=(1600, 40)) < 0


def test_at_a_larger_table_every_place_counts():
    seats = "You, A (medium), B (medium)"
    first, second, last = (
        change(moves, seats)
        for moves in (
            "score 10000\nscore 100\nscore 50",
            "score 100\nscore 10000\nscore 50\nfarkle",
            "score 50\nscore 10000\nscore 100\nfarkle",
        )
    )
    assert first > change(WIN) > second > change(LOSS) > last


@pytest.mark.parametrize("level", rating.LEVEL_RATINGS)
def test_playing_like_a_level_earns_its_rating(level):
    luck, fixed = random.Random(1), rating.LEVEL_RATINGS
    now, means = rating.NEWCOMER, []
    for rival in list(fixed) * 500:
        won = luck.random() < 1 / (1 + 10 ** ((fixed[rival] - fixed[level]) / 400))
        now = rating.rate(now, summary(WIN if won else LOSS, f"You, Computer ({rival})"))
        means.append(now[0])
    assert sum(means[200:]) / len(means[200:]) == pytest.approx(fixed[level], abs=25)


# The fairness test


def thrown(luck, throws, weights=(1,) * 6):
    """The counts of a summary, for throws of two dice."""
    faces = luck.choices(range(1, 7), weights, k=2 * throws)
    farkles = sum(not {1, 5} & set(faces[n : n + 2]) for n in range(0, len(faces), 2))
    risk = farkle_chance(Rules().scoring, 2)
    counts = [faces.count(face) for face in range(1, 7)]
    return fairness([[*counts, throws, farkles, throws * risk, throws * risk * (1 - risk)]])


@cache
def false_alarms_of_faces(dice):
    """The exact chance that so many fair dice are called unusual."""
    ways = {(0, 0): 1}  # By the dice dealt to the faces so far, and their counts' sum of squares.
    counts = {(0, 0): ()}
    for face in range(6):
        before, ways = ways, Counter()
        earlier, counts = counts, {}
        for (dealt, squares), number in before.items():
            for count in range(dice - dealt if face == 5 else 0, dice - dealt + 1):
                key = dealt + count, squares + count**2
                ways[key] += number * comb(dice - dealt, count)
                counts[key] = (*earlier[dealt, squares], count)
    odds = {key: fairness([[*counts[key], 0, 0, 0, 0]]).faces_odds for key in ways}
    return sum(number for key, number in ways.items() if odds[key] < UNUSUAL) / 6**dice


def false_alarms_of_farkles(risks):
    """The exact chance that fair throws, with these risks of a farkle, are called unusual."""
    chances = [1.0]
    for risk in risks:
        pairs = zip([*chances, 0], [0, *chances], strict=True)
        chances = [safe * (1 - risk) + farkled * risk for safe, farkled in pairs]
    sums = [sum(risks), sum(risk * (1 - risk) for risk in risks)]
    odds = (fairness([[*[0] * 6, len(risks), n, *sums]]).farkles_odds for n in range(len(chances)))
    return sum(chance for chance, each in zip(chances, odds, strict=True) if each < UNUSUAL)


@pytest.mark.parametrize("throws", [(6,), (6, 5, 4, 3), (6, 6, 5, 4, 3, 2), (6, 5, 3, 2, 1), (2,)])
@pytest.mark.parametrize("expected", [11, 30, 100])
def test_one_look_calls_fair_dice_unusual_at_most_once_in_a_thousand(throws, expected):
    risks = [farkle_chance(Rules().scoring, dice) for dice in throws]
    risks *= ceil(expected / sum(risks)) if len(risks) > 1 else min(500, ceil(expected / risks[0]))
    one_side = false_alarms_of_faces(FEWEST_DICE) + false_alarms_of_farkles(risks)
    assert 0.0005 < 2 * one_side <= 0.001


def test_loaded_dice_are_caught():
    found = thrown(random.Random(1), 2000, weights=(0.7, 1, 1, 1, 0.9, 1))
    assert max(found.faces_odds, found.farkles_odds) < UNUSUAL


def test_the_odds_of_the_faces_match_the_published_table():
    # Chi-square is 15 here, and 15.086 is the 1% point for five degrees of freedom.
    assert fairness([[150, 90, 120, 120, 120, 120, 0, 0, 0, 0]]).faces_odds == pytest.approx(
        0.01036, abs=1e-5
    )


# The cache


@cache
def stored_games():
    games = as_stored(bot_game(number, rules="tavern") for number in range(5))
    return {f"farkle:{key}": text for key, text in games.items()}


def opened(storage):
    """The history as My Stats works it out, and how many games were not in the cache."""
    history = History(Store(Shelf(storage)))
    list(history.reading())
    pending = len(history.pending)
    list(history.catching_up())
    list(rating.rating_all(history.entries))
    history.save()
    return history.entries, pending


def test_the_cache_agrees_with_the_records_through_every_change():
    storage = MemoryStorage(stored_games())
    first, pending = opened(storage)
    assert (len(first), pending) == (5, 5)
    assert opened(storage) == (first, 0)

    storage.remove("farkle:game:game00003")
    changed = storage.get("farkle:game:game00001").replace("\nId:", "\nAssisted: yes\nId:")
    storage.set("farkle:game:game00001", changed)
    cached, pending = opened(storage)
    assert pending == 1
    assert cached[-1].rating != first[-1].rating
    storage.remove(CACHE)
    assert [(e.summary, e.summary.rated and e.rating) for e in opened(storage)[0]] == [
        (e.summary, e.summary.rated and e.rating) for e in cached
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text[:40] + text[40:60].swapcase() + text[60:],
        lambda text: "9" + text,
        lambda text: "",
        lambda text: "[" * 9999,
    ],
)
def test_a_damaged_cache_is_worked_out_again(damage):
    storage = MemoryStorage(stored_games())
    first, _ = opened(storage)
    storage.set(CACHE, damage(storage.get(CACHE)))
    assert opened(storage) == (first, 5)


def test_an_unreadable_game_is_set_aside_and_the_rest_count():
    storage = MemoryStorage({**stored_games(), "farkle:game:bad": "Farkle 1\nnonsense"})
    assert len(opened(storage)[0]) == 5
    (key,) = (key for key, text in storage.items.items() if text == "Farkle 1\nnonsense")
    assert key.startswith("farkle:unreadable:")
