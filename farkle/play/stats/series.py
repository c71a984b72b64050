"""A series: games in a row between the same players."""

from collections.abc import Sequence

from farkle.engine.names import name_key
from farkle.engine.record import LEVELS
from farkle.play.stats.summary import Summary


def _line_up(game: Summary) -> list[tuple[tuple[str, str], int]]:
    """Each player and their seat, in an order that does not depend on who went first.

    You and the computers are not told by name, since those names follow the page's language.
    """
    players = [
        ("" if seat == game.you or player in LEVELS else name_key(name), player)
        for seat, (name, player) in enumerate(zip(game.names, game.players, strict=True))
    ]
    seats = sorted(range(len(players)), key=lambda seat: (players[seat], game.names[seat]))
    return [(players[seat], seat) for seat in seats]


def series_wins(games: Sequence[Summary]) -> list[int]:
    """Each seat's wins in the series that the last of these games belongs to.

    A draw scores for nobody. Games of another kind, such as the score pad's, do not end a series.
    """
    latest = games[-1]
    players, seats = zip(*_line_up(latest), strict=True)
    wins = [0] * len(seats)
    for game in reversed([game for game in games if game.mode == latest.mode]):
        players_then, seats_then = zip(*_line_up(game), strict=True)
        if players_then != players:
            break
        if len(game.winners) == 1:
            wins[seats[seats_then.index(game.winners[0])]] += 1
    return wins
