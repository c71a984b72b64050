"""What `import farkle` offers, and how it answers a wrong call."""

import inspect
import pickle
from dataclasses import replace

import pytest
from engine.playing import STANDARD, at, new, play

import farkle
from farkle import Choice, FarkleError, Game, IllegalMove, Record, RecordError, Rules, Seat
from farkle.engine.events import Bank, Keep
from farkle.engine.options import PRESETS
from farkle.engine.plain import read_points
from farkle.play.games.turns import turns_of
from farkle.play.online.code import read_code
from farkle.play.text.rule_links import from_link, to_link
from farkle.strategy import advice
from farkle.strategy.bots import BOTS, YARDSTICKS
from farkle.strategy.choice import choices
from farkle.strategy.review import Review, review
from farkle.tools import arena

SEATS = (Seat("Ann"), Seat("Bo"))
THROWN = play(new(), "152346")


def test_every_export_is_listed_by_dir_and_can_be_had():
    assert {"FarkleError", "Advice", "win_chances", "__version__"} <= set(farkle.__all__)
    assert set(farkle.__all__) <= set(dir(farkle))
    assert all(hasattr(farkle, name) for name in dir(farkle))
    assert (farkle.Advice, farkle.win_chances) == (advice.Advice, advice.win_chances)
    assert not hasattr(farkle, "advize")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_constructor_starts_from_its_base(preset):
    rules = Rules(base=preset)
    assert (rules.base, rules.changes()) == (preset, {})
    assert Rules(**rules.to_dict()) == pickle.loads(pickle.dumps(rules)) == rules
    assert replace(rules, target=3000).changes() == {"target": 3000}


def test_an_option_given_its_standard_value_still_overrides_the_base():
    assert Rules(base="zilch", min_bank=0).changes() == {"min_bank": 0}
    assert inspect.signature(Rules).parameters["min_bank"].default == 0


def test_choices_that_play_alike_are_equal():
    alike = [Choice((1, 5)), Choice((5, 1)), Choice([5, 1]), Choice(iter([5, 1]), bank=None)]
    assert set(alike) == {Choice((1, 5))}
    assert Choice([5, 1], bank=True) in choices(THROWN)
    assert Choice(None) == Choice() != Choice(bank=True)
    assert THROWN.keep([5, 1]).events[-1] == Keep((5, 1))


POSITIONS = {
    "totals": at(4000, 6500, roll="15233").bank([1, 5]),
    "turn points": at(0, 0, turn_points=300),
    "dice left": at(0, 0, dice_left=3),
    "over": at(10_000, 0),
    "farkles": Game.position(Rules.preset("zilch"), (0, 0), farkles=(2, 0)),
    "offer": Game.position(Rules(carry_over="after_bank"), (0, 0), offer=(500, 3)),
}


@pytest.mark.parametrize("game", POSITIONS.values(), ids=POSITIONS)
def test_a_position_is_not_written_replayed_or_reviewed_as_another_game(game):
    with pytest.raises(RecordError, match="began from a position"):
        Record(game, SEATS).to_text()
    for use in (review, Review, turns_of, lambda game: list(game.replay())):
        with pytest.raises(FarkleError, match="began from a position"):
            use(game)


def test_the_opening_position_is_a_whole_game():
    game = at(0, 0, roll="152346").bank([1, 5])
    assert Record.from_text(Record(game, SEATS).to_text()).game == game == THROWN.bank([1, 5])
    assert review(game).seats[0].decisions == 1


@pytest.mark.parametrize(("seats", "named"), [(2, 0), (2, 1), (2, 3), (3, 2)])
def test_a_record_must_name_every_seat(seats, named):
    with pytest.raises(RecordError, match=f"has {seats} seats, but the record names {named}"):
        Record(new(seats), (Seat("Ann"),) * named).to_text()


TAKE_A_GAME = [
    *(advice.advise, advice.win_chances, advice.is_exact, choices, review, Choice().apply),
    *(*BOTS.values(), *YARDSTICKS.values(), lambda game: list(advice.prepare(game))),
    lambda game: Record(game, SEATS).to_text(),
]


@pytest.mark.parametrize("call", TAKE_A_GAME)
def test_what_takes_a_game_refuses_anything_else(call):
    for wrong in (None, "standard", STANDARD, Record(new(), SEATS)):
        with pytest.raises(FarkleError, match="Expected a Game, not "):
            call(wrong)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Game.new("standard"), r"""Rules\.preset\("standard"\), not 'standard'"""),
        (lambda: Game.position("zilch", (0, 0)), "Rules, such as"),
        (lambda: Game.position(STANDARD, 4000), "list of totals, not 4000"),
        (lambda: Game.position(STANDARD, (0, 0), roll=15233), "faces .* not 15233"),
        (lambda: Game.position(STANDARD, (0, 0), farkles=2), "farkle counts, not 2"),
        (lambda: Game.position(STANDARD, (0, 0), offer=500), r"\(points, dice\), not 500"),
        (lambda: Game.position(STANDARD, (0, 0), offer=(500,)), r"\(points, dice\)"),
        (lambda: Rules("zilch"), 'base="zilch"'),
        (lambda: Rules.from_dict("zilch"), "dict of options"),
        (lambda: STANDARD.score(111), "faces .* not 111"),
        (lambda: Record.from_text(None), "string, not None"),
        (lambda: Record(new(), ("Ann", "Bo")).to_text(), "a Seat, .* not 'Ann'"),
        (lambda: Record(new(), 2).to_text(), "Seats, not 2"),
        (lambda: Record(new(), SEATS, None).to_text(), "notes, not None"),
        (lambda: Record(new(), SEATS, {"Round": 3}).to_text(), "string, not 3"),
        (lambda: to_link("zilch"), "Rules, not 'zilch'"),
        (lambda: from_link(None), "string, not None"),
        (lambda: read_points(350), "string, not 350"),
        (lambda: read_code(None), "string, not None"),
        (lambda: arena.play("standard", ["easy", "easy"], 1), "Rules, such as"),
        (lambda: arena.play(STANDARD, 2, 1), "names, not 2"),
        (lambda: arena.play(STANDARD, list(BOTS.values()), 1), "name of a bot"),
        (lambda: arena.play(STANDARD, ["easy", "easy"], "10"), "games, not '10'"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, said):
    with pytest.raises(FarkleError, match=said) as caught:
        call()
    assert caught.value.code == "bad_type"


@pytest.mark.parametrize(
    "move",
    [
        lambda: THROWN.play("x"),
        lambda: THROWN.play(Bank),
        lambda: THROWN.play(Choice((1,))),
        lambda: new().roll(123456),
        lambda: THROWN.keep(None),
        lambda: THROWN.bank(1),
        lambda: Choice(1, 5),
        lambda: Choice((1, "5")),
    ],
)
def test_a_move_of_the_wrong_type_is_illegal(move):
    with pytest.raises(IllegalMove, match="Expected "):
        move()
