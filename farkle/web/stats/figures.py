"""Results and turns, in all and broken down."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from farkle.engine.record import LEVELS
from farkle.play import stats
from farkle.play.rule_links import from_link
from farkle.play.summary import Summary
from farkle.web.controls import card, grid, tiles
from farkle.web.dom import Element, el
from farkle.web.phrases import rules_name
from farkle.web.wording import number, percent, say


@lru_cache(maxsize=64)
def rules_label(link: str) -> str:
    """The name of the rules in a summary."""
    return rules_name(from_link(link))


def nothing_yet() -> Element:
    """For a player with no finished games."""
    play = el("a.button.primary", say("menu.route.table"), href="#table")
    return el("div.card", el("p", say("stats.nothing")), el("div.row", play))


def results_card(games: Sequence[Summary]) -> Element:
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
    return card(say("stats.results"), figures, el("small", say("stats.counted")))


def _table(first: str, rows: Sequence[tuple[str, stats.Results]]) -> Element:
    heads = [
        first,
        *(say(f"stats.tile.{key}") for key in ("games", "wins", "draws", "best_streak")),
    ]
    return grid(
        heads,
        (
            [el("span.name", name), *map(number, (r.games, r.wins, r.draws, r.best_streak))]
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
    levels = [(say(f"seats.level.{level}"), met[level]) for level in LEVELS if level in met]
    return levels + [(names[key], each) for key, each in met.items() if key and key not in LEVELS]


def breakdown_cards(games: Sequence[Summary]) -> list[Element]:
    """Results by opponent and by rules."""
    by_rules = stats.results_by(games, lambda game: [rules_label(game.rules)])
    if not by_rules:
        return []
    opponents = _table(say("stats.opponent"), _opponents(games, stats.against(games)))
    return [
        card(say("stats.by_opponent"), opponents, el("small", say("stats.head_to_head"))),
        card(say("stats.by_rules"), _table(say("new.rules"), list(by_rules.items()))),
    ]
