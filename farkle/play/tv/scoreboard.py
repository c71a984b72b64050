"""All that a TV shows of a game. Its only words are names, so each screen has its own language."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from farkle.engine.game import SEATS, Game
from farkle.engine.game.state import TurnEnd
from farkle.engine.names import is_name
from farkle.engine.scoring import STEP
from farkle.engine.stakes import FARKLES_TO_PENALTY
from farkle.play.games.placings import Placings

NEEDS = ("", "offer", "chase", "ahead", "looming", "entry", "exactly", "target")
_TURNS = ("", "banked", "farkled", "skipped")
_STAGES = ("", "last_round", "play_off")
_LARGEST = 10**9


class Racer(NamedTuple):
    """One seat on the scoreboard."""

    name: str = ""
    face: str = ""
    """An animal's level, or the face that a person has chosen."""
    total: int = 0
    place: int = 0
    """How many are ahead."""
    turn: str = ""
    """How its latest turn ended, if it has had one."""
    points: int = 0
    """What that turn banked, or else the penalty that it cost."""
    has_left: bool = False


class Scoreboard(NamedTuple):
    """A game between two turns. A seat is an index into `racers`, and -1 stands for none."""

    game: str = ""
    revision: int = 0
    """It grows with every correction."""
    turns: int = 0
    round: int = 1
    rounds: int = 0
    """How many there are, in a game of rounds."""
    target: int = 0
    stage: str = ""
    up: int = -1
    """None is up once the game is over. The winners then have place 0."""
    thrower: str = ""
    need: str = ""
    """What matters most to the seat that is up: one of NEEDS."""
    need_points: int = 0
    last: int = -1
    """The seat that played the last turn."""
    last_thrower: str = ""
    racers: tuple[Racer, ...] = ()

    @property
    def winners(self) -> list[Racer]:
        """Nobody, until the game is over."""
        return [racer for racer in self.racers if self.up < 0 and not racer.place]


class Players(NamedTuple):
    """Who plays a game, as its screen shows them."""

    names: Sequence[str]
    faces: Sequence[str]
    placings: Placings
    thrower: str
    last_thrower: str


def scoreboard_of(
    game: Game, players: Players, ends: Iterable[TurnEnd], *, is_conceded: bool = False
) -> Scoreboard:
    """The scoreboard of a game, given the ends of its turns with the latest first."""
    latest: dict[int, TurnEnd] = {}
    for end in ends:
        latest.setdefault(end.seat, end)
        if len(latest) == game.seats:
            break
    racers = (
        Racer(name, face, total, place, *_turn(latest.get(seat)), seat in players.placings.left)
        for seat, (name, face, total, place) in enumerate(
            zip(players.names, players.faces, game.totals, players.placings.places, strict=True)
        )
    )
    is_over = game.over or is_conceded
    in_rounds, is_closing = game.rules.ending == "rounds", game.is_last_turn and not is_over
    need, points = ("", 0) if is_over else _need(game)
    return Scoreboard(
        turns=game.turns,
        round=game.round_number,
        rounds=game.rules.rounds if in_rounds else 0,
        target=0 if in_rounds else game.rules.target,
        stage=("play_off" if game.play_off else "last_round") if is_closing else "",
        up=-1 if is_over else game.seat,
        thrower="" if is_over else players.thrower,
        need=need,
        need_points=points,
        last=game.last_turn.seat if game.last_turn else -1,
        last_thrower=players.last_thrower,
        racers=tuple(racers),
    )


def _turn(end: TurnEnd | None) -> tuple[str, int]:
    if end is None or end.skipped:
        return "skipped" if end else "", 0
    return ("banked", end.points) if end.banked else ("farkled", end.penalty)


def _need(game: Game) -> tuple[str, int]:
    rules, seat, total = game.rules, game.seat, game.totals[game.seat]
    to_lead = max(game.best_rival + STEP - total, game.least_bank)
    race = ("ahead", 0) if total > game.best_rival else ("chase", to_lead)
    if game.is_last_turn and game.seats > 1:
        return race
    if game.offer:
        return "offer", game.offer.points
    if game.farkles[seat] == FARKLES_TO_PENALTY - 1:
        return "looming", rules.farkle_penalty
    if not game.entered[seat]:
        return "entry", game.least_bank
    if rules.ending == "rounds":
        return race if game.seats > 1 else ("", 0)
    if rules.ending == "exact":
        return "exactly", rules.target - total
    return "target", max(rules.target - total, game.least_bank)


Row = TypeVar("Row", Racer, Scoreboard)


def read_scoreboard(value: Any) -> Scoreboard:
    """The scoreboard in some JSON, which may come from anybody. Raises ValueError."""
    match value:
        case [*facts, list(rows)] if 1 <= len(rows) <= max(SEATS):
            board = _typed(Scoreboard, [*facts, tuple(_typed(Racer, row) for row in rows)])
        case _:
            raise ValueError(value)
    seats = range(-1, len(board.racers))
    is_sound = (
        (board.up in seats and board.last in seats)
        and (board.need in NEEDS and board.stage in _STAGES)
        and (is_name(board.thrower) if board.up >= 0 else board.winners)
        and (board.last < 0 or is_name(board.last_thrower))
        and all(is_name(racer.name) and racer.turn in _TURNS for racer in board.racers)
    )
    if not is_sound:
        raise ValueError(value)
    return board


def _typed(kind: type[Row], values: Any) -> Row:
    """A named tuple, if each value has the type of its default."""
    is_typed = isinstance(values, list) and [*map(type, values)] == [*map(type, kind())]
    if not is_typed or any(type(each) is int and abs(each) > _LARGEST for each in values):
        raise ValueError(values)
    return kind(*values)
