"""The chance to win over a whole game, or the total in a game alone, as a chart and as a table."""

from farkle.engine.record import Record
from farkle.strategy.grades import SERIOUS
from farkle.strategy.review import Review
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.charts import line_chart
from farkle.ui.parts.controls import grid
from farkle.ui.text import number, percent, say


def chance_chart(
    record: Record, review: Review, own: list[int], index: int, slider: Node
) -> tuple[Node, Node]:
    """The chart and its legend, with the mistakes of `own` marked and a cursor at `index`."""
    moments, game = review.moments, record.game
    last = max(1, len(moments) - 1)
    seats = [*own, *(seat for seat in range(game.seats) if seat not in own)]
    lines = [[moment.chances[each] for moment in moments] for each in seats]
    axis = [percent(chance) for chance in (1, 0.5, 0)]
    if review.by_points:
        totals = [moment.game.totals[0] for moment in moments]
        low, high = min(totals), max(*totals, 100)
        lines = [[(total - low) / (high - low) for total in totals]]
        axis = [number(total) for total in (high, (high + low) // 2, low)]
    marks = (
        h("span.mark", style={"x": place / last, "y": lines[seats.index(moment.game.seat)][place]})
        for place, moment in enumerate(moments)
        if moment.decision and moment.game.seat in own and moment.decision.grade in SERIOUS
    )
    cursor = h("span.cursor", style={"x": index / last})
    names = (
        h(f"li.line-{line}", h("span.name", record.seats[each].name, dir="auto"))
        for line, each in enumerate(seats)
    )
    marked = h("li.marked", say("review.marked")) if game.throws else None
    legend = h("ul.legend", *names, marked)
    return line_chart(lines, 0, 1, axis, *marks, cursor, slider), legend


def chance_table(record: Record, review: Review) -> Node:
    """Every seat's chance, or the total of a game alone, after each turn."""
    ends = {moment.game.turns: moment for moment in reversed(review.moments)}
    rows = ([number(turn), *map(percent, ends[turn].chances)] for turn in sorted(ends))
    if review.by_points:
        rows = ([number(turn), number(ends[turn].game.totals[0])] for turn in sorted(ends))
    table = grid([say("review.turns"), *(seat.name for seat in record.seats)], rows)
    return h("section.scroller", table, tabindex=0)
