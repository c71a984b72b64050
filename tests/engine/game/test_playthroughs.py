"""One game for each preset, with the totals worked out from the rules and not by the engine."""

import pytest
from engine.playing import FARKLE, new, play

from farkle.engine.options import PRESETS

# Each step is a turn's lines and the totals after it. The last step ends the game.
PLAYTHROUGHS = {
    "standard": [
        ("112456 keep 11; 1666 keep 1666 bank", 900, 0),
        ("111123 keep 1111; 23", 900, 0),
        ("222333 keep 222333; 444422 keep 444422; 123456 keep 123456 bank", 6400, 0),
        ("666666 keep 666666; 555552 keep 55555 bank", 6400, 5000),
        ("223344 keep 223344; 333332 keep 33333; 1 keep 1 bank", 10000, 5000),
        ("111222 keep 111222; 333444 keep 333444; 523346 keep 5 bank", 10000, 10050),
    ],
    "classic": [
        ("222333 keep 222333 bank", 500, 0),
        ("123456 keep 123456; 111555 keep 111555 bank", 500, 4000),
        (FARKLE, 500, 4000),
        ("444444 keep 444444; 222222 keep 222222 bank", 500, 10000),
    ],
    "boxed": [
        (f"111234 keep 111; 155 keep 155; {FARKLE}", 0, 0),
        ("111234 keep 111; 115 keep 11 bank", 0, 500),
        ("111111 keep 111111; 222222 keep 222222; 333333 keep 333333 bank", 9000, 500),
        ("523346 keep 5 bank", 9000, 550),
        ("111123 keep 1111 bank", 10000, 550),
        (FARKLE, 10000, 550),
    ],
    "zilch": [
        (f"{FARKLE} keep {FARKLE}; 333346 keep 3333 bank", 1100, 0),
        ("123346 keep 1; 23346", 1100, 0),
        ("123346 keep 1; 23346", 1100, 0),
        ("123346 keep 1; 23346", 1100, 0),
        ("123346 keep 1; 23346", 1100, 0),
        ("123346 keep 1; 23346", 1100, 0),
        ("123346 keep 1; 23346", 600, 0),
        ("111111 keep 111111; 111123 keep 1111 bank", 600, 10000),
        ("111111 keep 111111; 666651 keep 66661; 1 keep 1 bank", 10000, 10000),
    ],
    "ten-thousand": [
        ("223344 keep 223344 bank", 1000, 0),
        ("222333 keep 222333; 555234 keep 555 bank", 1000, 1000),
        ("444422 keep 4444 bank", 1800, 1000),
        ("111111 keep 111111; 555523 keep 5555 bank", 1800, 10000),
        (FARKLE, 1800, 10000),
    ],
    "dix-mille": [
        ("123456 keep 123456; 234566 keep 23456 bank", 1800, 0),
        ("224466 keep 224466; 222234 keep 222 bank", 1800, 800),
        ("111111 keep 111111; " * 3 + "111112 keep 11111 bank", 9000, 800),
        ("123455 keep 123455; 523346 keep 5 bank", 9000, 1500),
        ("555234 keep 555; 666", 9000, 1500),
        (FARKLE, 9000, 1500),
        ("555555 keep 555555 bank", 10000, 1500),
    ],
    "greed": [
        ("555234 keep 555 bank", 500, 0),
        ("666234 keep 666 bank", 500, 600),
        ("carry; 111 keep 111 bank", 2100, 600),
        ("carry; 444444 keep 444444; 333333 keep 333333 bank", 2100, 8200),
        (f"carry; {FARKLE}", 2100, 8200),
        ("222223 keep 22222 bank", 2100, 10200),
        ("carry; 5 keep 5 bank", 4150, 10200),
    ],
    "hot-dice": [
        ("223344", 0, 0),
        ("123456 keep 123456; 523346 keep 5 bank", 0, 2050),
        ("333523 keep 33335; 2", 0, 2050),
        ("111111 keep 111111; 123346 keep 1 bank", 0, 10150),
        ("666662 keep 66666 bank", 2400, 10150),
    ],
    "tavern": [
        ("123452 keep 12345 bank", 500, 0),
        ("234566 keep 23456; 1 keep 1 bank", 500, 850),
        ("224466", 500, 850),
        ("444444 keep 444444 bank", 500, 4050),
    ],
    "five-dice": [
        ("11123 keep 111; 15 keep 15 bank", 1150, 0),
        ("12345 keep 12345; 44442 keep 444 bank", 1150, 1900),
        ("23456 keep 23456; 22334", 1150, 1900),
        ("11111 keep 11111; 65432 keep 23456; 66623 keep 666 bank", 1150, 5200),
        ("11155 keep 11155; 55555 keep 55555 bank", 2850, 5200),
    ],
    "ten-rounds": [
        ("444423 keep 4444 bank", 800, 0),
        ("224466 keep 224466 bank", 800, 750),
        *[(FARKLE, 800, 750)] * 4,
        (FARKLE, 300, 750),
        ("123346 keep 1; 55523 keep 555 bank", 300, 1350),
        ("111111 keep 111111; 111111 keep 111111; 111112 keep 11111 bank", 11300, 1350),
        ("222333 keep 222333 bank", 11300, 1850),
        *[(FARKLE, 11300, 1850)] * 4,
        (FARKLE, 10800, 1850),
        (FARKLE, 10800, 1350),
        ("333246 keep 333 bank", 11100, 1350),
        ("123456 keep 123456 bank", 11100, 2850),
        (FARKLE, 11100, 2850),
        ("666662 keep 66666 bank", 11100, 4650),
    ],
}
FIRST_SEAT_WINS = {"boxed", "dix-mille", "ten-rounds"}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_of_each_preset_goes_as_its_rules_say(preset):
    game = new(base=preset)
    for turn, (lines, *totals) in enumerate(PLAYTHROUGHS[preset]):
        assert (game.over, game.seat) == (False, turn % 2)
        game = play(game, *lines.split("; "))
        assert list(game.totals) == totals, lines
    assert game.winners == ((0,) if preset in FIRST_SEAT_WINS else (1,))
