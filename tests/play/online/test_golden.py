"""Devices on different releases meet at one board, and must either agree or know that they differ.

No row may ever change, since saved games are replayed. For other messages raise PROTOCOL, and for
a computer's other play raise PLAY. Keep the old behaviour under the old number, and add a row.
"""

import pytest
from play.online.network import Network, digest

from farkle import Rules
from farkle.play.online.board import Board
from farkle.play.online.computers import PLAY
from farkle.play.online.message import PROTOCOL
from farkle.strategy.choice import choices

GAMES = {
    "easy": ("easy", 4, {"base": "standard", "target": 4000}),
    "easy, carrying": ("easy", 3, {"base": "greed", "target": 3000}),
    "medium": ("medium", 4, {"base": "standard", "target": 4000}),
    "medium, with penalties": ("medium", 3, {"base": "zilch", "target": 3000}),
    "hard": ("hard", 4, {"base": "standard", "target": 4000}),
    "hard, carrying": ("hard", 3, {"base": "greed", "target": 2000}),
    "tortoise": ("tortoise", 3, {"base": "standard", "target": 3000}),
    "hare": ("hare", 3, {"base": "standard", "target": 3000}),
    "fox": ("fox", 3, {"base": "standard", "target": 3000}),
}
# By the versions of the messages and of the computers' play.
TRANSCRIPTS = {
    (1, 1): {
        "easy": "535ac16d372be614",
        "easy, carrying": "4b4d3d2bcae1fdb3",
        "medium": "d6095e97443750c0",
        "medium, with penalties": "06da9b7a050a88f2",
        "hard": "174716a32577b139",
        "hard, carrying": "74a7d037fb9d4953",
    },
    (2, 2): {
        "easy": "514e4fdcd29e1156",
        "easy, carrying": "74ee3bacae33c611",
        "medium": "2d7ff78652439619",
        "medium, with penalties": "e44f1d87cea75b72",
        "hard": "a78f47444ee3d35b",
        "hard, carrying": "290462321c9e9a79",
        "tortoise": "fa93972215803285",
        "hare": "65f40bf0b7fa1975",
        "fox": "b7e30b0eea36cdca",
    },
}


def transcript(versions, level, seats, options):
    with Network() as net:
        net.version, net.play = versions
        devices = net.start(2, seats, Rules.from_dict(options), level)

        def bank_if_allowed():
            for device in (each for each in devices if each.board.my_move):
                device.do(Board.decide, max(choices(device.game), key=lambda each: each.bank))

        net.until(lambda: all(device.game.over for device in devices), bank_if_allowed)
        said = [device.board.mine.to_text() for device in devices]
        return digest(devices[0].board.code, *said, devices[0].record().to_text())[:16]


@pytest.mark.parametrize(
    ("versions", "name"), [(each, name) for each, row in TRANSCRIPTS.items() for name in row]
)
def test_the_protocol_has_not_changed(versions, name):
    assert transcript(versions, *GAMES[name]) == TRANSCRIPTS[versions][name]


def test_the_present_versions_have_a_whole_row():
    assert TRANSCRIPTS[PROTOCOL, PLAY].keys() == GAMES.keys()
