"""The habit and the rating in My Stats."""

import pytest
from bot_games import as_stored, bot_game
from typed_games import saved_game


@pytest.mark.parametrize(
    ("game", "why"),
    [
        ({"Assisted": "yes"}, "None yetThe coach looks for one in your games against computers"),
        ({"opponents": ()}, "None yetThe coach looks for one in your games against computers"),
        ({"you": "hard"}, "None to speak ofYour latest games without help show no mistakes"),
    ],
)
def test_it_says_why_there_is_no_habit(visit, game, why):
    you = visit("stats", stored=as_stored([bot_game(1, rules="tavern", **game)]))
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert f"Your costliest habit{why}" in you.text("#page")


def test_the_result_and_my_stats_round_a_rating_alike(visit, monkeypatch):
    # Rounded to a whole number first, this would go up to 1,420.
    monkeypatch.setattr("farkle.play.stats.rating.rate", lambda *_: (1414.6, 60.0))
    earlier = as_stored([bot_game(1, rules="tavern")])  # A first result has no rating.
    game = saved_game("111111", rules="tavern", target=2000)
    you = visit(game=game.replace("\n\n", "\nStarted: 2099-01-01T00:00:00Z\n\n", 1), stored=earlier)
    you.bank("111111")
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.text(".fact.rating small") == "Your rating is about 1,410"
    you.go("stats")
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert "About 1,410" in you.text("#page")


@pytest.mark.parametrize(("spread", "is_headline"), [(100.0, False), (60.0, True)])
def test_the_rating_is_a_headline_only_once_it_has_settled(visit, monkeypatch, spread, is_headline):
    monkeypatch.setattr("farkle.play.stats.rating.rate", lambda *_: (1450.0, spread))
    you = visit("stats", stored=as_stored([bot_game(1, rules="tavern")]))
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert ("About 1,450" in you.texts(".card > h3")) == is_headline
    assert ("About 1,450" in you.texts("details h3")) != is_headline
