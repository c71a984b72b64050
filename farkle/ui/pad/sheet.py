"""The score sheet: a column for each seat and a row for each round."""

from farkle.engine.game import TurnEnd
from farkle.engine.record import Record
from farkle.play.turns import turns_of
from farkle.ui.core.nodes import Node, h
from farkle.ui.text import number, say
from farkle.ui.text.names import display_names

_ROOM = 8
"""The letters of a name that head its column."""


def _cell(end: TurnEnd, total: int) -> Node:
    if end.banked:
        change = h("small.banked", number(end.points, signed=True))
    else:
        change = h("small.lost", number(-end.penalty) if end.penalty else say("table.farkle"))
    return h("td", change, number(total))


def score_sheet(record: Record) -> Node:
    """Each finished turn's points over the total that they made, the latest round first."""
    rounds: dict[int, list[Node]] = {}
    for turn in turns_of(record.game):
        if turn.end:
            cells = rounds.setdefault(turn.round, [])
            cells += [h("td")] * (turn.seat - len(cells))  # For those who are not in a play-off.
            cells.append(_cell(turn.end, turn.total))
    if not rounds:
        return h("p.empty", say("pad.empty"))
    rows = [h("tr", h("th", number(n), scope="row"), *cells) for n, cells in rounds.items()]
    corner = h("th", h("span.unseen", say("pad.round")), scope="col")
    names = display_names(record.seats, _ROOM)
    heads = (h("th", h("div.name", name, dir="auto"), scope="col") for name in names)
    table = h("table.score-sheet", h("thead", h("tr", corner, *heads)), h("tbody", *reversed(rows)))
    return h("div.scroller", table, tabindex=0, role="region", aria_label=say("pad.sheet"))
