"""The list of past games."""

from collections.abc import Sequence
from math import isnan
from urllib.parse import quote

from pyscript import window
from pyscript.ffi import to_js

from farkle.play.summary import Summary
from farkle.web.controls import card
from farkle.web.dom import Element, button, el
from farkle.web.stats.figures import rules_label
from farkle.web.wording import listed, number, say

_PAGE = 15


def _outcome(game: Summary) -> str:
    if game.result:
        return say(f"stats.result.{game.result}")
    if len(game.winners) == 1:
        return say("turn.wins.other", name=game.names[game.winners[0]])
    return say("turn.draw" if game.winners else "stats.result.unfinished")


def _row(game: Summary, dates: Element) -> Element:
    time = window.Date.parse(game.started)
    others = [
        f"{name} ({say(f'seats.level.{player}')})" if player in ("easy", "medium", "hard") else name
        for seat, (name, player) in enumerate(zip(game.names, game.players, strict=True))
        if seat != game.you
    ]
    notes = [
        "" if isnan(time) else dates.format(time),
        listed(others) if game.you is None else say("stats.against", names=listed(others)),
        rules_label(game.rules),
        *(say(f"stats.mark.{mark}") for mark in ("assisted", "abandoned") if getattr(game, mark)),
        say(f"stats.mark.{game.mode}") if game.mode in ("pad", "online") else "",
    ]
    link = el(
        "a.line",
        el(f"strong.name.{game.result or 'other'}", _outcome(game)),
        el("span", " – ".join(map(number, game.totals))),
        el("small", " · ".join(filter(None, notes))),
        href=f"#review/{quote(game.id, safe='')}",
    )
    return el("li", link)


def games_card(games: Sequence[Summary]) -> Element:
    """The latest first, a page at a time. Each opens its review."""
    dates = window.Intl.DateTimeFormat.new(None, to_js({"dateStyle": "medium"}))
    waiting, listing = list(games), el("ol.lines")

    def more() -> Element:
        rows = [_row(waiting.pop(), dates) for _ in range(min(_PAGE, len(waiting)))]
        listing.append(*rows)
        older.hidden = not waiting
        return rows[0].firstElementChild

    older = button("plain", say("stats.older"), lambda: more().focus())
    more()
    return card(say("stats.history"), listing, older)
