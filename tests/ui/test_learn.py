"""The guide and the guided game."""

import pytest
from typed_games import saved_game

from farkle.engine.options import PRESETS


def row(you, name):
    return "".join(text for text in you.texts("#page tr") if text.startswith(name))


def test_the_guide_follows_the_rules_in_play_and_back_returns_to_the_table(visit):
    you = visit(game=saved_game("112456", rules="classic"))
    you.open("How to play")
    assert "2,500" in row(you, "Straight")
    assert row(you, "Two triplets") == ""
    assert "2%" in row(you, "6 dice")
    assert "about 608 a turn" in you.text("#page")
    you.back()
    assert you.faces == "112456"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_guide_names_the_target_of_every_preset(visit, preset):
    you = visit("guide", game=saved_game(rules=preset))
    assert you.text(".lead").startswith(f"Race to {you.record().game.rules.target:,}.")


def test_the_guided_game_is_offered_once_and_leaves_nothing_behind(visit):
    you = visit(welcomed=False)
    you.tap("#lesson-offer")
    assert "Race the computer" in you.status
    said = []
    while you.wait_for_my_move():
        said.append(you.status)
        you.tap("[data-pointed], [data-advised]")
    for words in ("Set them aside", "Bank the 550", "is a farkle", "hot dice!"):
        assert words in " ".join(said)
    assert you.totals == [2000, 600]
    assert "That is the whole game." in you.status
    assert (you.stored_keys("game:"), you.stored("table")) == ([], None)

    you.press("Play for real")
    assert (you.totals, you.count("#lesson-offer")) == ([0, 0], 0)
    you.open("How to play")
    you.press("Learn by playing")
    assert "Race the computer" in you.status


def test_the_guided_game_allows_only_what_it_asks_for(visit):
    you = visit("learn", chance_bar=True, coach=True)
    you.type("r")
    you.wait_for_my_move()
    you.select("1")
    assert (you.is_enabled("Keep & roll"), you.is_enabled("Bank")) == (False, False)
    assert you.attributes("[data-pointed]", "data-face") == ["5"]
    you.type("r b h")
    you.select("52")
    assert "The 2 does not score" in you.status
    you.tap('[data-face="2"]')
    assert (you.is_enabled("Keep & roll"), you.is_enabled("Bank")) == (True, False)
    you.type("b")
    you.wait(2)
    assert (you.faces, you.totals, you.browser.fetched) == ("135263", [0, 0], [])
