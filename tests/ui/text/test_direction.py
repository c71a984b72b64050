"""Names that are written from right to left."""

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.ui.text import listed
from farkle.ui.text.direction import isolated

OPEN, CLOSE, REVERSE = "\u2068", "\u2069", "\u202e"


@pytest.mark.parametrize("name", ["Ann", "Zoë", "Даша", "花子", ""])
def test_other_names_are_left_alone(name):
    assert isolated(name) == name


@pytest.mark.parametrize("name", [f"{REVERSE}Ann", "שרה", "ليلى", "Ann\u200f"])
def test_a_name_is_isolated_in_a_sentence_and_in_a_list(visit, name):
    you = visit("pad", stored={"pad": saved_game(seats=(Seat(name), Seat("Ben")))})
    assert f"{OPEN}{name}{CLOSE}" in you.text(".pad [role=status]")
    assert listed([name, "Ben"]).startswith(f"{OPEN}{name}{CLOSE} ")


def test_a_name_cannot_undo_its_isolation():
    assert isolated(f"{CLOSE}{REVERSE}Ann") == f"{OPEN}{REVERSE}Ann{CLOSE}"
    assert isolated("\u2067Ann") == f"{OPEN}\u2067Ann{CLOSE}{CLOSE}"
