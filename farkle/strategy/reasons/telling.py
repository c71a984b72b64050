"""A reason as a sentence, in any language and about any player."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from farkle.engine.game import Game
from farkle.strategy.choice import Choice

if TYPE_CHECKING:
    from farkle.strategy.reasons import Reason

Say = Callable[..., str]
"""Gives a catalogue's text for a key, with its blanks filled. Each float is a chance."""

_ABOUT_THE_TOTALS = ("last_chance", "behind", "thin_lead", "ahead", "totals")
"""The kinds of reason that speak of the player, and rest on the best total of the others."""


def tell(found: "Reason", say: Say, names: Sequence[str] = (), you: int | None = None) -> str:
    """The reason, for the reader in seat `you`. With no `names`, the reader is whoever is up."""
    game, best, rival = found.game, found.best, found.rival or found.best
    blanks = {
        **found.figures,
        "best": _choice_words(say, game, best, rival),
        "other": _choice_words(say, game, rival, best),
        "kept": _kept_points(game, best),
        "instead": _kept_points(game, rival),
    }

    def of(seat: int, key: str) -> str:
        if seat == you or not names:
            return say(f"{key}.you", **blanks)
        return say(f"{key}.named", name=names[seat], **blanks)

    key = f"coach.why.{found.kind}"
    if found.kind not in _ABOUT_THE_TOTALS:
        return _capitalised(say(key, **blanks))
    leader = max((n for n in game.contenders if n != game.seat), key=game.totals.__getitem__)
    blanks["total"] = game.totals[leader]
    best_total = of(leader, "coach.has") if names else say("coach.to_beat", **blanks)
    return f"{best_total} {_capitalised(of(game.seat, key))}"


def _choice_words(say: Say, game: Game, choice: Choice, other: Choice) -> str:
    """Words for a choice that set it apart from the other, such as "banking 450"."""
    held = choice.held(game)
    if choice.bank:
        return say("coach.act.bank", points=held.turn_points)
    if _kept_points(game, choice) == _kept_points(game, other):
        return say("coach.act.roll", count=held.dice_left)
    return say(
        "coach.act.keep_and_roll" if other.bank else "coach.act.keep",
        points=_kept_points(game, choice),
    )


def _kept_points(game: Game, choice: Choice) -> int:
    """What the dice that a choice keeps are worth."""
    return choice.held(game).turn_points - game.turn_points if choice.keep else 0


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
