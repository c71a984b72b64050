"""The record, the personal bests, and results broken down."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from farkle.engine.record import LEVELS
from farkle.play.stats import results as tallies
from farkle.play.stats.badges import bests
from farkle.play.stats.overview import Overview
from farkle.play.stats.results import Results
from farkle.play.stats.summary import Summary
from farkle.play.text.rule_links import from_link
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, folded, grid, tiles
from farkle.ui.routes import in_route
from farkle.ui.text import language, number, percent, say
from farkle.ui.text.names import opponent_label
from farkle.ui.text.phrases import rules_name

_FEWEST_FOR_A_SHARE = 5
_NO_FIGURE = "–"


def rules_label(link: str) -> str:
    """The name of the rules in a summary."""
    return _cached_label(link, language())


@lru_cache(maxsize=64)
def _cached_label(link: str, _language: str) -> str:
    return rules_name(from_link(link))


def nothing_yet(table: str) -> Node:
    """The card for a player with no finished games. `table` is the route of their game."""
    play = link_button("primary", say("menu.route.table"), table)
    return h("div.card", h("p", say("stats.nothing")), h("div.row", play))


def record_card(overview: Overview, today: date) -> Node:
    """The wins, the streaks that are worth a mention, and the bests."""
    results = overview.results
    days = overview.daily_streak(today)
    streaks = {
        "win_rate": results.games >= _FEWEST_FOR_A_SHARE and percent(results.wins / results.games),
        "streak": results.streak > 1 and number(results.streak),
        "best_streak": results.best_streak > 1 and number(results.best_streak),
        "days": days > 1 and number(days),
    }
    figures = [(say(f"stats.tile.{key}"), value) for key, value in streaks.items() if value]
    if results.wins:
        headline = say("stats.record", wins=results.wins, count=results.games)
    else:
        headline = say("stats.played", count=overview.games)
    bests = [
        h(
            "a",
            h("strong", number(best.points)),
            " ",
            h("span", say(f"stats.best.{best.name}")),
            href=f"#review/{in_route(best.game)}",
        )
        for best in overview.bests
    ]
    return h(
        "section.card.my-record",
        h("h2", headline),
        tiles(*figures) if figures else None,
        h("div.my-bests", *bests) if bests else None,
    )


def so_far_card(latest: Sequence[Summary], total: int) -> Node:
    """What the latest games add up to, while the rest are read. Its size never changes."""
    record, played = tallies.results(latest), tallies.turns(latest)
    best = {each.name: number(each.points) for each in bests(latest)}
    figures = {
        "tile.win_rate": record.games and percent(record.wins / record.games),
        "tile.mean_turn": played.turns and number(round(played.mean)),
        "best.turn": best.get("turn"),
        "best.score": best.get("score"),
    }
    line, longest = (say("stats.so_far", count=n, total=total) for n in (len(latest), total))
    return h(
        "section.card.my-record.so-far",
        h("h2", h("span", line), h("span", longest)),
        h("progress", max=total, value=len(latest), aria_label=say("stats.working")),
        tiles(*((say(f"stats.{key}"), value or _NO_FIGURE) for key, value in figures.items())),
        h("small", say("stats.to_come")),
        key="so-far",
    )


def _table(first: str, rows: Sequence[tuple[str, Results]]) -> Node:
    heads = [say(f"stats.tile.{key}") for key in ("games", "wins", "draws", "best_streak")]
    return grid(
        [first, *heads],
        (
            [h("span.name", name), *map(number, (r.games, r.wins, r.draws, r.best_streak))]
            for name, r in rows
        ),
    )


def more_card(overview: Overview) -> Node | None:
    """The player's turns, and results by opponent and by rules, each folded away."""
    turns, parts = overview.turns, []
    if overview.opponents:
        rows = [
            (opponent_label(k) if k in LEVELS else name, r) for k, name, r in overview.opponents
        ]
        table, note = _table(say("stats.opponent"), rows), h("small", say("stats.head_to_head"))
        parts.append(folded(say("stats.by_opponent"), table, h("p", note)))
    if len(overview.rules) > 1:
        rows = [(rules_label(link), results) for link, results in overview.rules]
        parts.append(folded(say("stats.by_rules"), _table(say("new.rules"), rows)))
    if turns.turns:
        figures = tiles(
            (say("stats.tile.mean_turn"), number(round(turns.mean))),
            (say("stats.tile.farkle_rate"), percent(turns.farkle_rate)),
            (say("stats.tile.hot_dice_rate"), percent(turns.hot_dice_rate)),
        )
        parts.append(folded(say("stats.turns"), figures, h("p", h("small", say("stats.counted")))))
    return card(say("stats.more"), h("div", *parts)) if parts else None
