"""What the player did at the table before Python arrived, as static/js/page/early.js saved it."""

import json
from contextlib import suppress
from typing import NamedTuple

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import TABLE
from farkle.play.table.selecting import Picks, Places

EARLY = "early"


class EarlyMoves(NamedTuple):
    """Some of a turn, in this order. Any part may be missing."""

    faces: Faces = ()
    """A roll, unless the game had its dice on the felt."""
    then: tuple[tuple[Places, Faces], ...] = ()
    """The places that were kept of each roll, and the roll that followed."""
    picks: Picks | None = None
    """What was selected of the last roll, unless that is as the game has it."""
    banks: bool = False

    @property
    def has_moved(self) -> bool:
        """Whether the player has seen something that must stand."""
        return bool(self.faces or self.then or self.banks)

    def played(self, game: Game) -> tuple[Game, Picks | None]:
        """The game after as many of the moves as are legal, and what is then selected."""
        if game.bags and self.has_moved:  # The script rolls fair dice.
            return game, None
        try:
            game = game.roll(self.faces) if self.faces else game
            for places, faces in self.then:
                game = _kept(game, places).roll(faces)
        except IllegalMove:
            return game, None
        if self.banks and self.picks:
            with suppress(IllegalMove):
                return _kept(game, self.picks.selected).bank(), None
        return game, self.picks if game.dice else None


def _kept(game: Game, places: Places) -> Game:
    # A place that the roll lacks counts as a face that no die has.
    return game.keep(dict(enumerate(game.dice)).get(place, 0) for place in places)


def early_moves(shelf: Shelf) -> EarlyMoves:
    """The moves that follow the stored game. Those that are damaged or follow another are none."""
    text = shelf.get(EARLY)
    if text is None:
        return EarlyMoves()
    try:
        saved = json.loads(text)
        if saved["game"] != shelf.get(TABLE):
            return EarlyMoves()
        then = tuple((_places(kept), tuple(faces)) for kept, faces in saved.get("then", ()))
        picks = None
        if "selected" in saved:
            selected = _places(saved["selected"])
            picks = Picks(selected, _places(saved.get("tapped", ())) & selected)
        return EarlyMoves(tuple(saved.get("faces", ())), then, picks, saved.get("press") == "bank")
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return EarlyMoves()


def _places(written: list[int]) -> Places:
    return frozenset(map(int, written))
