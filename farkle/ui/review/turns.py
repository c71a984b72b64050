"""What a score pad's turns tell by themselves, even if no dice were entered."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.play.games.turns import PlayedTurn, turns_of
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.parts.controls import card, grid
from farkle.ui.result.story import banked
from farkle.ui.text import number, say
from farkle.ui.text.phrases import Voice


def lead_changes(turns: Sequence[PlayedTurn]) -> int:
    """How often the lead passed to another player. Drawing level does not take it."""
    totals: dict[int, int] = {}
    leader, changes = None, 0
    for turn in turns:
        totals[turn.seat] = turn.total
        best = max(totals, key=totals.__getitem__)
        if totals[best] > (0 if leader is None else totals[leader]):
            leader, changes = best, changes + (leader is not None)
    return changes


def turns_card(game: Game, voice: Voice) -> Node | None:
    """Each person's best turn, average and farkles, the winners first."""
    turns = [turn for turn in turns_of(game) if turn.end]
    own: dict[tuple[int, str], list[PlayedTurn]] = {
        (seat, name): [] for seat in voice.placings(game).order for name in voice.teams.people[seat]
    }
    for turn, name in zip(turns, voice.teams.throwers(turn.seat for turn in turns), strict=True):
        if turn.end and not turn.end.skipped:
            own[turn.seat, name].append(turn)
    rows: list[list[Child]] = [
        [
            h("span.name", name),
            *map(number, (max(banks), round(sum(banks) / len(banks)), banks.count(0))),
        ]
        for (_, name), played in own.items()
        if (banks := [banked(turn) for turn in played])
    ]
    if not rows:
        return None
    heads = [say(f"review.head.{key}") for key in ("seat", "best", "average", "farkles")]
    changes = lead_changes(turns)
    lead = h("p", say("review.lead_changes", count=changes)) if changes else None
    return card(say("review.by_turn"), grid(heads, rows), lead)
