"""The score of the series between the friends at a board."""

from farkle.engine.names import LONGEST_NAME
from farkle.play.games.modes import ONLINE
from farkle.play.online.board import Board
from farkle.play.stats.history import History
from farkle.play.stats.series import series_wins
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.text import listed, say
from farkle.ui.text.names import numbered


async def latest_series(services: Services) -> dict[str, int]:
    """The wins of each lasting key in the series that the last online game belongs to."""
    history = History(services.store)
    await in_slices(history.reading())
    await in_slices(history.catching_up())
    history.save()
    games = [entry.summary for entry in history.entries if entry.summary.mode == ONLINE]
    if not games:
        return {}
    wins = zip(games[-1].players, series_wins(games), strict=True)
    return {player: count for player, count in wins if len(player) == 64}


def say_series(board: Board, wins: dict[str, int]) -> str:
    """The series in a line, or "" unless it is between exactly the people at the board."""
    hellos = [board.messages[key].hello for key in board.roster if key in board.messages]
    if len(wins) < 2 or {hello.friend for hello in hellos} != wins.keys():
        return ""
    names = numbered([hello.name for hello in hellos], LONGEST_NAME)
    counts = zip(names, (wins[hello.friend] for hello in hellos), strict=True)
    ranked = sorted(counts, key=lambda each: -each[1])
    scores = [say("online.wins", name=name, wins=count) for name, count in ranked]
    return say("online.series", scores=listed(scores))
