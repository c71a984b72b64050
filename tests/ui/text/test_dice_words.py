"""How kept dice are named."""

import re

import pytest

from farkle import Game, Rules
from farkle.engine.odds import throws
from farkle.engine.options import PRESETS
from farkle.tools.wording import EnglishFormats, catalogue
from farkle.ui.table.scene import Action, Scene, called_out
from farkle.ui.text import use_language
from farkle.ui.text.phrases import selection_words


@pytest.fixture(autouse=True)
def _english():
    use_language(catalogue(), EnglishFormats())


@pytest.mark.parametrize("preset", PRESETS)
def test_no_face_is_counted_twice(preset):
    rules = Rules.preset(preset)
    for dice in range(1, rules.dice + 1):
        for selection in filter(None, (rules.scoring.selection(f) for f, _ in throws(dice))):
            faces = re.findall(r"\d", selection_words(selection))
            assert len(faces) == len(set(faces)), selection


@pytest.mark.parametrize(
    ("faces", "words", "call"),
    [
        ((1, 1, 1, 1), "four 1s", "Four 1s!"),
        ((2, 2, 2, 2, 2, 2), "six 2s", "Six 2s!"),
        ((1, 5, 5), "one 1 and two 5s", None),
    ],
)
def test_dice_of_one_face_are_named_together(faces, words, call):
    rules = Rules.from_dict({"three_ones": 1000, "of_a_kind": "none", "two_triplets": 0})
    selection = rules.but(three_pairs=0, four_and_pair=0).scoring.selection(faces)
    assert len(selection.split) > 1
    assert selection_words(selection) == words
    scene = Scene((), Action(""), Action(""), dice=faces, selected=frozenset(range(len(faces))))
    banner = called_out(scene, selection, Game.new(rules)).banner
    assert (banner and banner[1:3]) == (call and (call, f"{selection.points:,}"))
