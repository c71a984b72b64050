"""The totals, and the score sheet under them. A turn on the sheet is tapped to correct it."""

from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.game.state import TurnEnd
from farkle.play.pad.ledger import playing_order
from farkle.play.pad.match import Pad
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Handler, Node, h
from farkle.ui.pad.words import short_names
from farkle.ui.parts.avatars import AVATARS, avatar
from farkle.ui.table.pieces import fitted_name, score_card
from farkle.ui.table.scene import Score
from farkle.ui.text import number, say
from farkle.ui.text.names import stand_ins, whole_names

_MOST_COLUMNS = 4


def _columns(players: int) -> int:
    """How many players stand side by side. More than four take two lines."""
    return players if players <= _MOST_COLUMNS else (players + 1) // 2


def _everyone(pad: Pad) -> tuple[int, ...]:
    """Those who play, in order, and then those who have left."""
    return tuple(dict.fromkeys((*playing_order(pad.game), *range(pad.game.seats))))


def totals(pad: Pad, scores: Sequence[Score], avatars: Sequence[str]) -> Node:
    """Every player's total, with any face that they chose and a crown for the leader."""
    game, order = pad.game, playing_order(pad.game)
    # Someone who has left with a claim to the win can still lead.
    rivals = (*order, *(game.line_up.claimants if game.line_up else ()))
    best = max(game.totals[seat] for seat in rivals)
    leaders = [seat for seat in rivals if game.totals[seat] == best]

    def card(seat: int) -> Node:
        face = avatar(avatars[seat], "") if avatars[seat] in AVATARS else None
        crown = None
        if seat in leaders and len(leaders) < len(rivals):
            crown = h("span.icon.crown", role="img", aria_label=say("pad.leads"))
        if seat in game.absent:
            return score_card(scores[seat], face, h("span.pad-away", crown, say("pad.left")))
        return score_card(scores[seat], face, crown and h("span.pad-leader", crown))

    return h(
        "ol.totals.pad-totals",
        *map(card, _everyone(pad)),
        aria_label=say("table.scores"),
        data_count=game.seats,
        style={"columns": _columns(game.seats)},
    )


def _change(end: TurnEnd) -> Node:
    if end.skipped:
        return h("small", say("pad.skipped"))
    if end.banked:
        return h("small.banked", number(end.points, signed=True))
    return h("small.lost", number(-end.penalty) if end.penalty else say("table.farkle"))


def score_sheet(pad: Pad, rounds: int, correct: Callable[[int], object], more: Handler) -> Node:
    """The last so many rounds, the latest first: each turn's points over the total they made."""
    entries, whole, everyone = pad.ledger.entries, whole_names(pad.seats), _everyone(pad)
    names = list(map(fitted_name, whole, stand_ins(whole, short_names(pad.seats))))
    cells: dict[int, dict[int, Node]] = {}
    teams, earlier = pad.teams, None
    turns = [0] * pad.game.seats
    for entry in entries:
        turns[entry.seat] += bool(entry.end)
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if not (end := entry.end):
            continue
        if entry.round not in cells and len(cells) == rounds:
            earlier = button("plain", say("pad.earlier"), more)
            break
        who = h("bdi", names[entry.seat])
        if teams.is_team(entry.seat):
            thrower = teams.of_turn(entry.seat, turns[entry.seat])
            who = h("bdi.pad-thrower", fitted_name(thrower, ""))
        turns[entry.seat] -= 1
        total = number(entry.after.totals[entry.seat])
        cells.setdefault(entry.round, {})[entry.seat] = h(
            "button.pad-turn",
            who,
            " ",
            _change(end),
            " ",
            h("strong", total, style={"length": len(total)}),
            type="button",
            id=f"turn-{index}",
            aria_haspopup="dialog",
            on_click=partial(correct, index),
        )
    if not cells:
        return h("p.empty", say("pad.empty"))
    rows = (
        h(
            "div.pad-round",
            h("span.pad-number", number(played), aria_hidden=True),
            *(own.get(seat) or h("span") for seat in everyone),
            key=played,
            role="group",
            aria_label=say("pad.round", round=played),
        )
        for played, own in cells.items()
    )
    heads = None
    if len(names) <= _MOST_COLUMNS:
        shown = (h("bdi", names[seat]) for seat in everyone)
        heads = h("div.pad-round.pad-heads", h("span.pad-number"), *shown, aria_hidden=True)
    table = h("div.score-sheet", heads, *rows, style={"columns": _columns(len(names))})
    return h("div.stack.tight", h("small", say("pad.tap_to_correct")), table, earlier)
