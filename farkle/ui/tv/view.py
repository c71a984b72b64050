"""A scoreboard, to be read from across the room."""

from farkle.engine.record import LEVELS
from farkle.play.tv.scoreboard import Racer, Scoreboard
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.avatars import avatar
from farkle.ui.parts.controls import figure
from farkle.ui.parts.portraits import portrait
from farkle.ui.result.card import confetti
from farkle.ui.text import number, say
from farkle.ui.tv import words


def scoreboard_view(board: Scoreboard, warning: str, *, is_corrected: bool) -> Node:
    """The race beside who is up. A `warning` says that it is out of date, and why."""
    notice = warning or (say("tv.corrected") if is_corrected else "")
    return h(
        "div.felt.tv",
        h("h1.unseen", say("tv.scoreboard")),
        h("p.tv-goal", words.goal(board), data_urgent=bool(board.stage)),
        _race(board),
        _winners(board) if board.winners else _turn(board),
        h("p.tv-notice", notice, role="status", id="tv-notice"),
        confetti() if board.winners else None,
        id="tv",
        data_stale=bool(warning),
    )


def _face(racer: Racer) -> Node:
    return portrait(racer.face) if racer.face in LEVELS else avatar(racer.face, racer.name)


def _name(spec: str, name: str) -> Node:
    """A name that the style sheet can shrink to fit, so that it is never cut."""
    longest = max(map(len, name.split()))
    return h(spec, name, dir="auto", style={"letters": len(name), "word": longest})


def _finish_line(board: Scoreboard) -> float:
    """The total that fills a lane: the target, or where the leader's pace would end."""
    best = max(1, *(racer.total for racer in board.racers))
    if board.target:
        return max(board.target, best)
    return best if board.winners else best * max(board.rounds, 1) / max(board.round, 1)


def _race(board: Scoreboard) -> Node:
    """The lanes stay in the order of the seats, so that each can slide to its rank."""
    racers, finish = board.racers, _finish_line(board)
    ranked = sorted(range(len(racers)), key=lambda seat: racers[seat].place)
    lanes = (
        h(
            "li.lane",
            h("span.rank", number(racer.place + 1)),
            _face(racer),
            h("span.lane-name", _name("span", racer.name)),
            h("span.latest", words.latest_turn(racer), data_turn=racer.turn),
            figure("strong", racer.total),
            h("span.run", h("i")),
            key=f"{board.game}/{seat}",
            aria_current=seat == board.up or racer in board.winners or None,
            data_left=racer.has_left,
            style={"rank": ranked.index(seat), "share": round(max(0, racer.total) / finish, 4)},
        )
        for seat, racer in enumerate(racers)
    )
    return h("ol.lanes", *lanes, aria_label=say("table.scores"), style={"lanes": len(racers)})


def _turn(board: Scoreboard) -> Node:
    up = board.racers[board.up]
    is_team = board.thrower != up.name
    now = h(
        "div.tv-up",
        h("p.tv-label", say("tv.up")),
        None if is_team else _face(up),
        _name("h2", board.thrower),
        h("p", say("tv.for_team", name=up.name)) if is_team else None,
        h("p.tv-need", words.need(board)),
        key=f"up {board.up} {board.thrower}",
    )
    last = h("p.tv-last", words.last_turn(board), key=f"last {board.turns}")
    return h("section.tv-side", now, last, aria_live="polite")


def _winners(board: Scoreboard) -> Node:
    faces = h("div.rays", h("div.tv-faces", *map(_face, board.winners)))
    cheer = h(
        "div.tv-up",
        faces,
        h("p.tv-label", say("turn.draw" if board.winners[1:] else "tv.winner")),
        _name("h2", words.winners(board)),
        h("p.tv-need", say("tv.won_with", total=board.winners[0].total)),
        key="won",
    )
    return h("section.tv-side", cheer, aria_live="polite")
