"""A past game, as a line in a list."""

from urllib.parse import quote

from farkle.engine.record import LEVELS, Seat
from farkle.play.games.modes import ONLINE_GAME
from farkle.play.stats.summary import Summary
from farkle.ui.core.nodes import Node, h
from farkle.ui.stats.figures import rules_label
from farkle.ui.text import date, listed, number, say
from farkle.ui.text.stock_names import stock_names

_MARKED_MODES = ("pad", "online", "daily", "daily-practice", "tour")


def _names(game: Summary) -> list[str]:
    if game.mode == ONLINE_GAME.name:
        return game.names
    levels = (player if player in LEVELS else None for player in game.players)
    return [seat.name for seat in stock_names().shown([*map(Seat, game.names, levels)])]


def _outcome(game: Summary) -> str:
    if game.result:
        return say(f"stats.result.{game.result}")
    if game.winners and len(game.names) == 1:
        return say("stats.result.alone")
    if game.has_bags and game.winners == [game.you]:
        return say("stats.result.win")
    if len(game.winners) == 1:
        return say("turn.wins.named", name=_names(game)[game.winners[0]])
    return say("turn.draw" if game.winners else "stats.result.unfinished")


def _player(game: Summary, seat: int) -> str:
    name, level = _names(game)[seat], game.players[seat]
    if seat in game.left:
        return say("result.leaver", name=name)
    if level not in LEVELS:
        return name
    return say("stats.computer", name=name, level=say(f"seats.level.{level}"))


def _score(game: Summary) -> str:
    return " – ".join(map(number, game.totals))


def game_name(game: Summary) -> str:
    """Enough to tell a game from the others."""
    return " · ".join(filter(None, (_outcome(game), _score(game), date(game.started))))


def game_line(game: Summary) -> Node:
    """A link to a game's review."""
    others = listed([_player(game, seat) for seat in range(len(game.names)) if seat != game.you])
    notes = [
        date(game.started),
        say("stats.against", names=others) if others and game.you is not None else others,
        "" if game.mode.startswith("daily") else rules_label(game.rules),
        say("bags.title") if game.has_bags else "",
        say("stats.mark.assisted") if game.assisted else "",
        say("stats.mark.abandoned") if game.abandoned else "",
        say(f"stats.mark.{game.mode}") if game.mode in _MARKED_MODES else "",
    ]
    return h(
        "a.line",
        h(f"strong.name.{game.result or 'other'}", _outcome(game)),
        h("span", _score(game)),
        h("small", " · ".join(filter(None, notes))),
        href=f"#review/{quote(game.id, safe='')}",
    )
