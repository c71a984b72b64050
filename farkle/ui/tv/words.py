"""A scoreboard in words."""

from farkle.play.games.teams import AND
from farkle.play.tv.scoreboard import Racer, Scoreboard
from farkle.ui.text import listed, number, say


def say_reach(reach: str) -> str:
    """What `Line.reach` gives, for whoever shows a game."""
    return say(f"tv.reach.{'refused' if reach in ('not_kept', 'bad_relays') else reach}")


def goal(board: Scoreboard) -> str:
    """The round and the target, or the stage that the game has reached."""
    if board.winners:
        return say("tv.final")
    if board.stage:
        return say(f"tv.stage.{board.stage}")
    if board.rounds:
        return say("table.round", round=board.round, rounds=board.rounds)
    return say("tv.goal", round=board.round, target=board.target)


def need(board: Scoreboard) -> str:
    """What the seat that is up needs."""
    if not board.need:
        return ""
    return say(f"tv.need.{board.need}", points=board.need_points, target=board.target)


def latest_turn(racer: Racer) -> str:
    """A seat's latest turn, in a word or a figure."""
    if racer.has_left:
        return say("pad.left")
    if racer.turn == "banked":
        return number(racer.points, signed=True)
    if racer.turn == "farkled":
        return number(-racer.points) if racer.points else say("table.farkle")
    return say("pad.skipped") if racer.turn else ""


def last_turn(board: Scoreboard) -> str:
    """The turn that has just been played, as a sentence."""
    if board.last < 0:
        return ""
    racer = board.racers[board.last]
    name, turn, points = board.last_thrower, racer.turn, racer.points
    if turn == "banked":
        return say("turn.banked.named", name=name, points=points)
    if turn == "skipped":
        return say("pad.skipped_turn", name=name)
    farkled = say("turn.farkled.named", name=name)
    return f"{farkled} {say('turn.penalty', points=points)}" if points else farkled


def winners(board: Scoreboard) -> str:
    """The names of those in first place."""
    return listed([racer.name for racer in board.winners])


def news(board: Scoreboard) -> str:
    """What is said aloud after a turn: how it went, the total, and who is up or has won."""
    if board.winners:
        return say("tv.won_aloud", names=winners(board), total=board.winners[0].total)
    racer = board.racers[board.last]
    key = "turn.team.total" if AND in racer.name else "turn.total.named"
    total = say(key, name=racer.name, total=racer.total)
    return " ".join((last_turn(board), total, say("turn.up.named", name=board.thrower)))
