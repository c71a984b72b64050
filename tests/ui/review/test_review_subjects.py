"""Whom the review's sentences speak of, and what it says decided a game."""

import re
from collections import Counter

import pytest
from bot_games import bot_game
from soak import size
from typed_games import saved_game

from farkle import Record, Seat
from farkle.play.games.turns import turns_of
from farkle.strategy.reasons import reason
from farkle.strategy.review import review
from farkle.tools.wording import EnglishFormats, catalogue, catalogues
from farkle.ui.advice.reasons import why_words
from farkle.ui.core.nodes import Node
from farkle.ui.result.story import deciding_turn, verdict
from farkle.ui.review.decisions import moment_view
from farkle.ui.text import use_language
from farkle.ui.text.phrases import Voice

SEATS = Seat("Ann"), Seat("Hare", "hare"), Seat("Magpie", "easy")
WHO = r"\b(?:[Yy]ou|Ann|Hare|Magpie)(?=r?\b)"
YOU = {
    "en": "you|your",
    "es": "te|tu|tus|tienes",
    "fr": "tu|te|ton|ta|tes",
    "de": "du|dir|dich|dein\\w*",
    "pt-BR": "você|sua|seu",
}


@pytest.fixture(autouse=True)
def _english():
    yield use_language(catalogue(), EnglishFormats())
    use_language(catalogue(), EnglishFormats())


@pytest.fixture(scope="module")
def moments():
    """Each decision of seeded games of two and three seats."""
    tables = ("hare",), ("hare",), ("hare", "easy")
    games = (bot_game(n, opponents=tables[n % 3], rules="tavern") for n in range(size(6, 60)))
    return [each for record in games for each in review(record.game).moments if each.decision]


def text_of(node):
    return "".join(map(text_of, node.children)) if isinstance(node, Node) else node or ""


def leader(game):
    return max(set(range(game.seats)) - {game.seat}, key=game.totals.__getitem__)


@pytest.mark.parametrize("you", [0, None])
def test_a_moment_speaks_of_who_chose_and_of_the_leader_only_with_their_total(moments, you):
    seen = Counter()
    for moment in moments:
        game = moment.game
        called = ["You" if n == you else seat.name for n, seat in enumerate(SEATS)]
        chose, why = moment_view(moment, Voice(SEATS[: game.seats], you)).children[2:4]
        words = f"{text_of(chose)} {text_of(why)}"
        if standing := re.search(rf"({WHO}) ha(?:s|ve) ([\d,]+)\.", words):
            assert standing.groups() == (called[leader(game)], f"{game.best_rival:,}")
            words = words.replace(standing[0], "")
            seen[game.seat] += 1
        assert {each.title() for each in re.findall(WHO, words)} == {called[game.seat]}, words
    assert set(seen) == {0, 1, 2}


@pytest.mark.parametrize("language", YOU)
def test_no_language_says_you_of_somebody_else(moments, language):
    use_language(catalogues()[language], EnglishFormats())
    for moment in moments:
        game, decision = moment.game, moment.decision
        found = reason(game, decision.ranking, decision.played)
        words = why_words(found, Voice(SEATS, None))
        assert not re.search(rf"\b({YOU[language]})\b", words, re.IGNORECASE), words
        assert SEATS[game.seat].name not in why_words(found, Voice(SEATS, game.seat))


def story(record, you):
    found, turns = review(record.game), turns_of(record.game)
    deciding = deciding_turn(found, turns)
    return deciding, verdict(found, turns, deciding, Voice(record.seats, you))


def test_a_choice_that_threw_the_game_away_is_what_decided_it():
    turns = ["score 9000", "score 9000", "score 800", "score 950", "666661 keep 1 bank"]
    turns += ["666623 keep 6666 bank", "223466"]
    record = Record.from_text(saved_game(*turns, seats=(Seat("Ann"), Seat("Fox", "fox"))))
    assert story(record, 0) == (4, "Your choice to bank 100 in round 3 decided it.")
    assert story(record, None)[1] == "Ann’s choice to bank 100 in round 3 decided it."


def test_a_small_error_is_not_blamed_for_a_large_swing():
    turns = "152336 keep 15 bank", "111111 keep 111111 bank", "223466"
    record = Record.from_text(saved_game(*turns, target=2000))
    assert review(record.game).errors([0])
    deciding, words = story(record, 0)
    assert (deciding, "choice" in words) == (1, False)
