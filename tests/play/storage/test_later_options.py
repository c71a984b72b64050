"""Stored rules and statistics, under the options that the first release did not have."""

import random
from dataclasses import replace

from farkle import Game, Record, Rules, Seat
from farkle.engine.options import CORE, PRESETS
from farkle.play.stats.fairness import fairness
from farkle.play.stats.summary import summarising
from farkle.play.table.match import new_record
from farkle.play.text.rule_links import from_link, to_link
from farkle.strategy.slices import finish
from farkle.tools.arena import play_game

FIVE = Rules.preset("five-dice")


def test_rules_without_a_later_option_are_written_as_the_first_release_wrote_them():
    assert len(CORE) == 19
    assert list(Rules().to_dict()) == ["base", *CORE]
    options = Record(Game.new(Rules(), 1), (Seat("Ann"),)).to_text().splitlines()[2]
    assert options.endswith("ending=last_round tie=draw roll_cap=500")


def test_what_a_full_set_does_not_name_is_off_whatever_its_preset(monkeypatch):
    saved = Rules(base="zilch").to_dict()
    monkeypatch.setitem(PRESETS, "zilch", {"dice": 5, "must_confirm": True})
    assert Rules.from_dict(saved).to_dict() == saved


def test_an_option_that_the_preset_has_can_be_turned_off():
    six = FIVE.but(dice=6)
    record = Record(Game.new(six, 1), (Seat("Ann"),))
    assert from_link(to_link(six)).dice == Rules.from_dict(six.to_dict()).dice == 6
    assert Record.from_text(record.to_text()).game.rules.dice == 6


def test_a_typed_record_takes_the_rest_from_its_preset():
    text = "Farkle 1\nRules: Five Dice\nOptions: five_alike=X10\nSeats: Ann\n33333 keep 33333 bank"
    assert Record.from_text(text).game.totals == (3000,)


def test_a_game_alone_has_turns_and_dice_but_no_result_or_rating():
    game = play_game(FIVE, ["medium"], random.Random(1))
    summary = finish(summarising(replace(new_record(FIVE, (Seat("Ann"),), 0), game=game)))
    assert (summary.result, summary.rated, summary.you) == ("", False, 0)
    assert (summary.play[0], summary.play[3]) == (game.turns, game.totals[0])
    assert fairness([summary.your_dice]).throws == game.throws
