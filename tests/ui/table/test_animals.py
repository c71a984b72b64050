"""The animals' portraits and remarks, and names that never look alike."""

import pytest
from bot_games import bot_game
from hypothesis import given, settings
from hypothesis import strategies as st

from farkle import Seat
from farkle.engine.record import LEVELS
from farkle.tools.site import CHECKOUT
from farkle.tools.wording import EnglishFormats, catalogue
from farkle.ui.table.remarks import reaction
from farkle.ui.text import use_language
from farkle.ui.text.names import display_names

MOODS = ("calm", "happy", "sad", "thinking")


def reactions(game, seats):
    use_language(catalogue(), EnglishFormats())
    return [found for step in game.replay() if (found := reaction(*step, seats))]


@pytest.mark.parametrize("level", LEVELS)
def test_an_animal_has_a_portrait_in_every_mood(level):
    picture = (CHECKOUT / f"static/portraits/{level}.svg").read_text("utf-8")
    assert all(f'id="{mood}"' in picture for mood in MOODS)
    assert f"portraits/{level}.svg" in (CHECKOUT / "static/css/portraits.css").read_text("utf-8")


@pytest.mark.parametrize("level", LEVELS)
def test_an_animal_greets_says_little_and_has_the_last_word(level):
    game = bot_game(LEVELS.index(level), "medium", ("hare",)).game
    found = reactions(game, (Seat("Ann"), Seat("Rival", level)))
    said, words = [each.text for each in found if each.text], catalogue()
    assert {each.seat for each in found} == {1}
    assert {each.mood for each in found} <= set(MOODS)
    assert said[0] in words[f"remarks.{level}.hello"]
    assert said[-1] in words[f"remarks.{level}.{'won' if 1 in game.winners else 'lost'}"]
    assert len(said[1:-1]) <= game.turns / 3


def test_people_make_no_remarks():
    assert reactions(bot_game(1).game, (Seat("Ann"), Seat("Ben"))) == []


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Bartholomew"], ("Ann", "Barthol…")),
        (["Ann", "ann", "Ann 1"], ("Ann 2", "ann 3", "Ann 1")),
        (["Grandma Rose", "Grandma Lily"], ("Gran…Ros", "Gran…Lil")),
        (["Christopher", "Christopher"], ("Christ 1", "Christ 2")),
        (["Ann", "Ann\u200b"], ("Ann 1", "Ann 2")),
        (["Zoë", "Zoe\u0308", "\u200b"], ("Zoë 1", "Zoë 2", "Player 3")),
    ],
)
def test_names_are_told_apart(names, shown):
    assert display_names([Seat(name) for name in names], 8) == shown


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.text("aA1 …", max_size=12), min_size=2, max_size=8), st.integers(3, 12))
def test_any_names_fit_and_differ(names, room):
    shown = display_names([Seat(f"a{name}") for name in names], room)
    assert len({name.casefold() for name in shown}) == len(names)
    assert max(map(len, shown)) <= room
