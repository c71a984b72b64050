"""An online game as a record, with what it takes to check every throw again."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from string import ascii_lowercase

from farkle.engine.events import Roll
from farkle.engine.record import Record, Seat
from farkle.play.games.modes import ONLINE
from farkle.play.online.board import Board
from farkle.play.online.chain import ROUNDS, Chain, faces
from farkle.play.online.rounds import Round

_DIGITS = "0123456789" + ascii_lowercase
_STEPS_A_LINE = 1_500
_STEP_HEADERS = ("Rounds", *(f"Rounds {letter}" for letter in ascii_lowercase))


def record_of(board: Board, now: Round, computer_names: Sequence[str], started: str) -> Record:
    """The game so far, as this seat has it."""
    hellos = [board.messages[key].hello for key in board.roster]
    computers = computer_names[: now.game.seats - len(hellos)]
    seats = (
        *(Seat(hello.name) for hello in hellos),
        *(Seat(name, now.level) for name in computers),
    )
    last_links = {**dict.fromkeys(range(len(hellos)), now.number - 1), **dict(now.left)}
    left = sorted(_departures(board, now).items())
    notes = {
        "Id": f"{now.game_id[:16]}{board.seat}",
        "Started": started,
        "Mode": ONLINE,
        "You": str(board.seat + 1),
        "Keys": " ".join(hello.friend for hello in hellos),
        "Left": " ".join(str(seat + 1) for seat, _ in left),
        "Left at": " ".join(f"{last}/{events}" for _, (last, events) in left),
        "Void": "yes" if board.phase == "void" else "",
        "Board": now.game_id,
        "Chains": " ".join(
            _chain_note(board, now, seat, last) for seat, last in last_links.items()
        ),
    }
    steps = "".join(_DIGITS[b - a] for a, b in pairwise((0, *now.thrown_in)))
    for header, start in zip(_STEP_HEADERS, range(0, len(steps), _STEPS_A_LINE), strict=False):
        notes[header] = steps[start : start + _STEPS_A_LINE]
    return Record(now.game, seats, {key: value for key, value in notes.items() if value})


def _departures(board: Board, now: Round) -> dict[int, tuple[int, int]]:
    """For each seat that has left: in which round, and after how many of the game's events."""
    left = {
        seat: (board.messages[board.roster[seat]].revealed, len(now.game.events))
        for seat in (() if now.game.over else board.resigned)
    }
    for (seat, last), events in zip(now.left, now.left_after, strict=True):
        # A handover takes the round after the last link.
        resigned = board.messages[board.roster[seat]].said("resign", last)
        left[seat] = last + (not resigned), events
    return left


def _chain_note(board: Board, now: Round, seat: int, last: int) -> str:
    """A seat's entry in the Chains header: "commitment/number/link", for its last link used."""
    used = max((number for number in now.thrown_in if number <= last), default=0)
    chain = board.chain_of(seat)
    return f"{chain[0]}/{used}/{chain[used]}"


def first_false_throw(record: Record) -> int | None:
    """The number of the first throw that does not follow from the seats' chains, or None."""
    rolls = [event.faces for event in record.game.events if isinstance(event, Roll)]
    chains: list[tuple[Chain, int]] = []
    try:
        steps = "".join(record.notes.get(header, "") for header in _STEP_HEADERS)
        rounds = list(accumulate(map(_DIGITS.index, steps)))
        for note in record.notes["Chains"].split()[: len(record.seats)]:
            commitment, last, link = note.split("/")
            chains.append((Chain(commitment), int(last)))
            if not (0 <= int(last) <= ROUNDS and chains[-1][0].learn(int(last), link)):
                return 1
        game_id = record.notes["Board"]
    except (KeyError, ValueError):
        return 1
    for throw, thrown in enumerate(rolls, 1):
        number = rounds[throw - 1] if throw <= len(rounds) else 0
        links = [chain[number] for chain, last in chains if 0 < number <= last]
        if not links or faces(game_id, throw, links, len(thrown)) != thrown:
            return throw
    return None
