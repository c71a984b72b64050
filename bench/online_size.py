"""The largest Nostr event of a 500-throw online game."""

import argparse
import json
import sys
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from itertools import permutations

from farkle import Game, Rules
from farkle.engine.names import LONGEST_NAME
from farkle.play.online.board import Board
from farkle.play.online.chain import Chain
from farkle.play.online.code import code_for
from farkle.play.online.message import Hello, Message, Terms
from farkle.play.online.relays import KIND
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import Choice, choices

MOST_BYTES = 32_000
THROWS = 500
_NO_BONUSES = dict.fromkeys(("straight", "three_pairs", "four_and_pair", "two_triplets"), 0)
RULES = Rules.from_dict({"target": 50_000, "roll_cap": THROWS, "three_ones": 300, **_NO_BONUSES})
"""Low scores, so that nobody reaches the target first."""
_IV_BYTES, _GCM_TAG_BYTES = 12, 16

Style = Callable[[Game], Choice]


def _bank_at_once(game: Game) -> Choice:
    """The most entries a throw: one to throw and one to bank."""
    return max(choices(game), key=lambda choice: (choice.bank, -len(choice.keep)))


def _never_bank(game: Game) -> Choice:
    return max(choices(game), key=lambda choice: (not choice.bank, -len(choice.keep)))


def event_bytes(message: Message) -> int:
    """The size of the event that the page would seal. AES-GCM adds only its IV and its tag."""
    sealed = bytes(_IV_BYTES) + message.to_text().encode() + bytes(_GCM_TAG_BYTES)
    key, now = "0" * 64, 2_000_000_000
    event = {
        "kind": KIND,
        "created_at": now,
        "tags": [["d", key], ["expiration", str(now)]],
        "content": b64encode(sealed).decode(),
        "pubkey": key,
        "id": key,
        "sig": key * 2,
    }
    return len(json.dumps(event, separators=(",", ":")))


def _boards(people: int, seed: int) -> list[Board]:
    keys = [sha256(f"{seed} {seat}".encode()).hexdigest() for seat in range(people)]
    terms = Terms("0" * 32, RULES.to_dict(), people, "easy")
    boards = []
    for key in keys:
        chain, offer = Chain.from_secret(key), terms if key == keys[0] else None
        hello = Hello("🎲" * LONGEST_NAME, chain[0], key, key * 2, offer)
        code = code_for(keys[0], terms.nonce)
        boards.append(Board(code, key, chain, Message(hello), lambda *_: True))
    return boards


def _exchange(boards: list[Board]) -> None:
    while news := [
        listener
        for speaker, listener in permutations(boards, 2)
        if listener.messages.get(speaker.key) != speaker.mine
        and listener.receive(speaker.key, speaker.mine.to_text(), "")
    ]:
        for board in news:
            list(board.advancing())


def largest_event(styles: list[Style], seed: int) -> int:
    """Play a game to the throw cap, with a person for each style."""
    boards, largest = _boards(len(styles), seed), 0
    _exchange(boards)
    mover: Board | None = boards[0]
    boards[0].start()
    while mover:
        list(mover.advancing())
        _exchange(boards)
        largest = max(largest, *(event_bytes(board.mine) for board in boards))
        if (mover := next((board for board in boards if board.my_move), None)) and mover.round:
            mover.decide(styles[mover.seat](mover.round.game))
    if not all(board.round and board.round.game.throws == THROWS for board in boards):
        sys.exit(f"The game did not last {THROWS} throws.")
    return largest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    tables: dict[str, list[Style]] = {
        "Two people who play like Easy": [BOTS["easy"]] * 2,
        "Four people who play like Easy": [BOTS["easy"]] * 4,
        "Two who bank at once": [_bank_at_once] * 2,
        "One who never banks, one who banks at once": [_never_bank, _bank_at_once],
    }
    sizes = {name: largest_event(styles, seed) for name, styles in tables.items()}
    for name, size in sizes.items():
        print(f"{name:<44}{size:>7,} bytes")
    met = max(sizes.values()) < MOST_BYTES
    print(f"Target: under {MOST_BYTES:,} bytes. {'Met' if met else 'Missed'}.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
