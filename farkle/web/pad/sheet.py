"""The score sheet: a column for each seat and a row for each round."""

from farkle.engine.record import Record
from farkle.play.turns import Turn
from farkle.web.dom import Element, el
from farkle.web.wording import number, say


def _cell(turn: Turn) -> Element:
    end = turn.end
    if end is None:
        return el("td")
    if end.banked:
        change = el("small.banked", number(end.points, signed=True))
    else:
        change = el("small.lost", number(-end.penalty) if end.penalty else say("table.farkle"))
    return el("td", change, number(turn.total))


def score_sheet(record: Record, turns: list[Turn]) -> Element:
    """Each turn's points over the total that they made, the latest round first."""
    seats = len(record.seats)
    heads = (el("th", el("div.name", seat.name, dir="auto"), scope="col") for seat in record.seats)
    rows = [
        el(
            "tr",
            el("th", str(start // seats + 1), scope="row"),
            *map(_cell, turns[start : start + seats]),
        )
        for start in range(0, len(turns), seats)
    ]
    corner = el("th", el("span.unseen", say("pad.round")), scope="col")
    table = el(
        "table.score-sheet", el("thead", el("tr", corner, *heads)), el("tbody", *reversed(rows))
    )
    return el("div.scroller", table, tabindex=0, role="region", aria_label=say("pad.sheet"))
