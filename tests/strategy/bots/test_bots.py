import random
from dataclasses import replace

import pytest
from engine.playing import STANDARD, at, house_rules, new, play, throw
from hypothesis import given, settings
from hypothesis import strategies as st
from soak import size

from farkle import Game, Record, Rules, Seat, advise
from farkle.engine.options import PRESETS
from farkle.strategy.bots import BOTS, YARDSTICKS
from farkle.strategy.choice import Choice, choices

every_level = pytest.mark.parametrize("bot", BOTS.values(), ids=BOTS)
easy, medium, hard = (BOTS[level] for level in ("easy", "medium", "hard"))


def check_asked_again(bot, kept, bank):
    """Under carry-over the estimate looks further as a turn grows, which can tip a near tie."""
    if bot(kept) != Choice(bank=bank):
        assert bot is hard
        assert kept.rules.carry_over != "none"
        best, other = advise(kept)
        assert best.win_chance - other.win_chance < 0.0001


def check(bot, game, choice):
    legal = choices(game)
    assert choice in legal
    if choice.keep:
        check_asked_again(bot, game.keep(choice.keep), choice.bank)
    after = choice.apply(game)
    if any(each.apply(game).winners == (game.seat,) for each in legal):
        assert after.winners == (game.seat,)
    if choice.bank and (game.closer is not None or game.throws + 1 == game.rules.roll_cap):
        assert after.totals[game.seat] == max(after.totals) or after.winners == (game.seat,)
        assert not after.over or game.seat in after.winners


def sized(preset):
    rules = Rules.preset(preset)
    return rules.but(target=size(2500, rules.target))


def play_out(rules, bots, rng, checked=True):
    game = Game.new(rules, len(bots))
    while not game.over:
        assert game.throws < 5000
        choice = bots[game.seat](game)
        if checked:
            check(bots[game.seat], game, choice)
        game = choice.apply(game)
        if not (choice.bank or choice.carry):
            game = throw(game, rng)
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_finish_every_preset_by_legal_moves(preset):
    rng = random.Random(preset)
    tables = [[easy, medium, hard], [hard, hard, medium, easy], [medium, easy]]
    for bots in tables[: size(1, 3)]:
        assert play_out(sized(preset), bots, rng).winners


@settings(derandomize=True, database=None, deadline=None, max_examples=size(4, 25))
@given(house_rules, st.permutations([easy, medium, hard]), st.integers(0, 2**32))
def test_bots_finish_house_rules_by_legal_moves(rules, bots, seed):
    assert play_out(rules, bots, random.Random(seed)).winners


@pytest.mark.slow
def test_the_levels_rank_in_order():
    played = play_out(STANDARD, [medium, easy], random.Random(1), checked=False)
    spots = [game for game, _, _ in played.replay() if game.dice]

    def lost(bot):
        rankings = [{each.choice: each.win_chance for each in advise(game)} for game in spots]
        return sum(max(r.values()) - r[bot(game)] for r, game in zip(rankings, spots, strict=True))

    assert lost(easy) > lost(medium) > lost(YARDSTICKS["estimate"]) >= lost(hard) == 0


@pytest.mark.parametrize("preset", ["standard", "zilch", "dix-mille", "greed"])
def test_the_yardsticks_play_legal_moves(preset):
    bots = [*YARDSTICKS.values(), YARDSTICKS["points"]]
    assert play_out(sized(preset), bots, random.Random(preset)).winners


@every_level
def test_a_reloaded_game_gets_the_same_choice(bot):
    played = play_out(STANDARD.but(target=2000), [bot, bot], random.Random(2))
    for game, _, _ in played.replay():
        text = Record(game, (Seat("A"), Seat("B"))).to_text()
        assert bot(Record.from_text(text).game) == bot(game)


@every_level
@pytest.mark.parametrize("totals", [(0, 10_000), (7000, 10_050), (7000, 0, 10_050), (0, 90_000)])
def test_no_bank_that_loses_the_last_round(bot, totals):
    assert bot(at(*totals, turn_points=2900, roll="12")) == Choice((1,))


@every_level
def test_no_bank_for_a_tie_that_loses(bot):
    assert not bot(at(7000, 10_000, turn_points=2900, roll="12", tie="earliest")).bank
    assert bot(at(7000, 10_000, turn_points=2900, roll="12")).bank


@every_level
@pytest.mark.parametrize(("throws", "banks"), [(497, True), (498, False), (499, False)])
def test_no_bank_that_loses_to_the_throw_cap(bot, throws, banks):
    game = replace(at(5000, 7000, turn_points=1000, roll="12"), throws=throws)
    assert bot(game).bank == banks


@every_level
@pytest.mark.parametrize(
    "game",
    [
        at(9000, 10_000, roll="123456"),
        at(9900, 9950, roll="152346", base="classic"),
        at(9950, 0, roll="115346", ending="exact"),
        at(9000, 0, roll="111555", ending="first_to_bank", must_roll_hot_dice=True),
        at(9900, 10_000, roll="111555", no_score=500),
    ],
)
def test_a_sure_win_is_taken(bot, game):
    assert bot(game).apply(game).winners == (0,)


@every_level
def test_a_lead_is_banked_before_the_last_throw(bot):
    game = replace(at(5000, 5000, roll="122346"), throws=499)
    assert bot(game) == Choice((1,), bank=True)


@every_level
def test_a_rich_turn_is_continued_and_a_poor_one_is_not(bot):
    rules = STANDARD.but(carry_over="after_bank")
    assert bot(Game.position(rules, (0, 0), offer=(2000, 4))) == Choice(carry=True)
    assert bot(Game.position(rules, (0, 0), offer=(300, 1))) == Choice()


@pytest.mark.parametrize("bot", [medium, hard])
def test_a_looming_penalty_makes_for_an_earlier_bank(bot):
    rules = STANDARD.but(farkle_penalty=500)
    for farkles, banks in [(0, False), (2, True)]:
        game = Game.position(rules, (3000, 3000), 250, dice_left=3, farkles=(farkles, 0))
        assert bot(game).bank == banks


def test_medium_risks_more_when_far_behind():
    assert medium(at(3000, 3000, turn_points=400, dice_left=3)).bank
    assert not medium(at(3000, 8000, turn_points=400, dice_left=3)).bank


def test_hard_leaves_small_points_for_more_dice():
    assert hard(play(new(), "155346")) == Choice((1,))


def test_hard_builds_a_lead_only_while_a_rival_has_a_turn_to_come():
    assert hard(at(9900, 10_000, 9900, turn_points=150, dice_left=5)).bank
    assert not hard(at(9900, 9900, 10_000, turn_points=150, dice_left=5)).bank


def test_hard_throws_on_from_a_draw_when_a_win_is_likelier():
    assert not hard(at(9800, 10_000, turn_points=200, dice_left=4)).bank


def test_choices_are_every_legal_decision():
    kept = [(1, 5), (1,), (5,)]
    assert choices(at(0, 0, roll="15233")) == [Choice(k, b) for k in kept for b in (False, True)]
    assert choices(at(0, 0, roll="15233", entry=500)) == [Choice(keep) for keep in kept]
    assert choices(new()) == [Choice()]
    assert choices(at(10_000, 0)) == []
