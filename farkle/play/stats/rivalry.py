"""What a game means in the story of the player and one animal."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from farkle.play.stats.summary import Summary


class Chapter(NamedTuple):
    """A turn in the story, such as "revenge", with the number of games that it speaks of."""

    name: str
    games: int


def _winner(game: Summary, level: str) -> str:
    """Who won: "you", the "animal", or "" after a draw or somebody else's win."""
    if game.result == "win":
        return "you"
    return "animal" if [game.players[seat] for seat in game.winners] == [level] else ""


def latest_chapter(games: Sequence[Summary], level: str) -> Chapter:
    """What the last game adds to those before it. It must have been against this level."""
    *earlier, winner = (_winner(g, level) for g in games if g.result and level in g.players)
    run = 1 + len(list(takewhile(winner.__eq__, reversed(earlier))))
    if not earlier:
        return Chapter("first_win" if winner == "you" else "first_game", 1)
    if winner == "you" and "you" not in earlier:
        return Chapter("at_last", len(earlier) + 1)
    if winner and run > 1:
        return Chapter("your_run" if winner == "you" else "my_run", run)
    if winner and earlier[-1]:
        return Chapter("your_revenge" if winner == "you" else "my_revenge", 1)
    return Chapter("another", len(earlier) + 1)
