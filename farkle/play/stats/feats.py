"""The feats of one player in one game, which earn badges."""

from collections.abc import Collection

from farkle.engine.events import Event, Keep
from farkle.engine.game import Game

_COMBINATIONS = ("straight", "three_pairs")
_SIX = 6
_HOT_DICE_FOR_FIRE = 3


class Feats:
    """Watches a replay for what one seat does."""

    def __init__(self, seat: int | None, rivals: Collection[int]) -> None:
        """`rivals` are the seats whose lead it would be a comeback to overcome."""
        self._seat, self._rivals = seat, rivals
        self._hot_this_turn = 0
        self.names: set[str] = set()
        self.deficit = 0
        """The most points by which the seat has trailed the leader."""

    def watch(self, before: Game, event: Event, after: Game) -> None:
        """Take in the next move of the game."""
        if self._seat is None:
            return
        if after.turns > before.turns:
            self._hot_this_turn = 0
            leads = (after.totals[rival] - after.totals[self._seat] for rival in self._rivals)
            self.deficit = max((self.deficit, *leads))
        if before.seat != self._seat:
            return
        if len(after.dice) == _SIX and len(set(after.dice)) == 1:
            self.names.add("six_alike")  # As rolled: under some rules it wins before any keep.
        if isinstance(event, Keep) and after.hot_dice:
            self._hot_this_turn += 1
            if self._hot_this_turn == _HOT_DICE_FOR_FIRE:
                self.names.add("on_fire")
            if len(before.dice) == 1:
                self.names.add("last_die")
            if kept := before.rules.scoring.selection(event.faces):
                self.names.update(part.kind for part in kept.split if part.kind in _COMBINATIONS)
