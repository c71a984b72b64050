"""Devices on different releases meet at one board, and must either agree or know that they differ.

If this fails, messages, dice or a computer's play have changed: raise PROTOCOL, and add its row.
"""

import pytest
from play.online.network import Network, digest

from farkle import Rules
from farkle.play.online.board import Board
from farkle.play.online.message import PROTOCOL
from farkle.strategy.choice import choices

GAMES = {
    "easy": ("easy", 4, {"base": "standard", "target": 4000}),
    "easy, carrying": ("easy", 3, {"base": "greed", "target": 3000}),
    "medium": ("medium", 4, {"base": "standard", "target": 4000}),
    "medium, with penalties": ("medium", 3, {"base": "zilch", "target": 3000}),
    "hard": ("hard", 4, {"base": "standard", "target": 4000}),
    "hard, carrying": ("hard", 3, {"base": "greed", "target": 2000}),
}
TRANSCRIPTS = {
    1: {
        "easy": "535ac16d372be614",
        "easy, carrying": "4b4d3d2bcae1fdb3",
        "medium": "d6095e97443750c0",
        "medium, with penalties": "06da9b7a050a88f2",
        "hard": "174716a32577b139",
        "hard, carrying": "74a7d037fb9d4953",
    },
}


def transcript(level, seats, options):
    with Network() as net:
        devices = net.start(2, seats, Rules.from_dict(options), level)

        def bank_if_allowed():
            for device in (each for each in devices if each.board.my_move):
                device.do(Board.decide, max(choices(device.game), key=lambda each: each.bank))

        net.until(lambda: all(device.game.over for device in devices), bank_if_allowed)
        said = [device.board.mine.to_text() for device in devices]
        return digest(devices[0].board.code, *said, devices[0].record().to_text())[:16]


@pytest.mark.parametrize("name", GAMES)
def test_the_protocol_has_not_changed(name):
    assert transcript(*GAMES[name]) == TRANSCRIPTS[PROTOCOL][name]
