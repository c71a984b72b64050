"""Results and turns, in all and broken down."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from farkle.engine.record import LEVELS
from farkle.play import stats
from farkle.play.rule_links import from_link
from farkle.play.summary import Summary
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.controls import card, grid, tiles
from farkle.ui.text import language, number, percent, say
from farkle.ui.text.names import opponent_label
from farkle.ui.text.phrases import rules_name


def rules_label(link: str) -> str:
    """The name of the rules in a summary."""
    return _cached_label(link, language())


@lru_cache(maxsize=64)
def _cached_label(link: str, _language: str) -> str:
    return rules_name(from_link(link))


def nothing_yet() -> Node:
    """The card for a player with no finished games."""
    play = link_button("primary", say("menu.route.table"), "table")
    return h("div.card", h("p", say("stats.nothing")), h("div.row", play))


def results_card(games: Sequence[Summary]) -> Node:
    """The headline figures."""
    results, turns = stats.results(games), stats.turns(games)
    values = {
        "games": number(results.games),
        "wins": number(results.wins),
        "draws": number(results.draws),
        "win_rate": percent(results.wins / (results.games or 1)),
        "streak": number(results.streak),
        "best_streak": number(results.best_streak),
        "best_turn": number(turns.best),
        "mean_turn": number(round(turns.mean)),
        "farkle_rate": percent(turns.farkle_rate),
        "hot_dice_rate": percent(turns.hot_dice_rate),
    }
    figures = tiles(*((say(f"stats.tile.{key}"), value) for key, value in values.items()))
    return card(say("stats.results"), figures, h("small", say("stats.counted")))


def _table(first: str, rows: Sequence[tuple[str, stats.Results]]) -> Node:
    heads = [
        first,
        *(say(f"stats.tile.{key}") for key in ("games", "wins", "draws", "best_streak")),
    ]
    return grid(
        heads,
        (
            [h("span.name", name), *map(number, (r.games, r.wins, r.draws, r.best_streak))]
            for name, r in rows
        ),
    )


def _opponents(
    games: Sequence[Summary], met: Mapping[str, stats.Results]
) -> list[tuple[str, stats.Results]]:
    # A friend goes by the name that they used last.
    names = {
        key: name for game in games for key, name in zip(game.players, game.names, strict=True)
    }
    levels = [(opponent_label(level), met[level]) for level in LEVELS if level in met]
    return levels + [(names[key], each) for key, each in met.items() if key and key not in LEVELS]


def breakdown_cards(games: Sequence[Summary]) -> list[Node]:
    """Results by opponent and by rules."""
    by_rules = stats.results_by(games, lambda game: [rules_label(game.rules)])
    if not by_rules:
        return []
    opponents = _table(say("stats.opponent"), _opponents(games, stats.against(games)))
    return [
        card(say("stats.by_opponent"), opponents, h("small", say("stats.head_to_head"))),
        card(say("stats.by_rules"), _table(say("new.rules"), list(by_rules.items()))),
    ]
