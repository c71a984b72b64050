"""An online game as a record, with what it takes to check every throw again."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from textwrap import wrap
from typing import NamedTuple

from farkle.engine.events import Roll
from farkle.engine.record import Record, Seat
from farkle.play.games.headers import turns_named
from farkle.play.games.modes import ONLINE_GAME
from farkle.play.online.chain import Chain, Shaker, Thrower
from farkle.play.online.view import GameView

_LINE = 1_900


def record_of(
    view: GameView,
    you: int,
    started: str,
    computer_names: Sequence[str],
    lasting_keys: Mapping[str, str],
) -> Record:
    """The game so far, as the player in one seat stores it."""
    board, people = view.board, view.people
    computers = computer_names[: board.game.seats - len(people)]
    seats = [*(Seat(each.name) for each in people)]
    seats += (Seat(name, view.logs.terms.level) for name in computers)
    notes = {
        "Id": f"{board.shaker.game_id[:16]}{you}",
        "Started": started,
        "Mode": ONLINE_GAME.name,
        "You": str(you + 1),
        "Keys": " ".join(lasting_keys.get(each.id, "-") for each in people),
        "Left": " ".join(str(seat + 1) for seat in view.left),
        "Left at": " ".join(f"{each.round}/{each.events}" for each in view.left.values()),
        "Series": "/".join(map(str, view.series)),
        "Board": board.shaker.game_id,
        **_lines("Covered", _turns(sorted(board.covered_turns))),
        **_lines("Retaken", _turns(board.retaken)),
        **_lines("Replayed", _turns(view.replayer.replayed)),
        **_dice_notes(view),
    }
    return Record(board.game, tuple(seats), {key: value for key, value in notes.items() if value})


def _turns(turns: Iterable[tuple[int, int]]) -> list[str]:
    return [f"{seat + 1}/{turn}" for seat, turn in turns]


def _header(name: str, line: int) -> str:
    return f"{name} {ascii_lowercase[line - 1]}" if line else name


def _lines(name: str, words: Iterable[str]) -> dict[str, str]:
    """A long header, as "Links", "Links a", "Links b" and so on."""
    lines = wrap(" ".join(words), _LINE)[: len(ascii_lowercase) + 1]
    return {_header(name, number): line for number, line in enumerate(lines)}


def _words(record: Record, name: str) -> list[str]:
    headers = (_header(name, line) for line in range(len(ascii_lowercase) + 1))
    return " ".join(record.notes.get(header, "") for header in headers).split()


def _dice_notes(view: GameView) -> dict[str, str]:
    board, logs = view.board, view.logs
    last_links = {logs.host.id: 1}
    for link, throw in enumerate(board.throws, 2):
        last_links |= dict.fromkeys(filter(None, (throw.thrower, throw.witness)), link)
    numbers = {device: str(number) for number, device in enumerate(last_links, 1)}
    links = (
        f"{(board.seat_of(device, logs) or 0) + 1}/{chain[0]}/{last}/{chain[last]}"
        for device, last in last_links.items()
        for chain in [logs.chains[device]]
    )
    throwers = (
        "!" * throw.by_newcomer
        + "+".join(numbers[each] for each in (throw.thrower, throw.witness) if each)
        for throw in board.throws
    )
    return _lines("Links", links) | _lines("Throwers", throwers)


class Irregularities(NamedTuple):
    """All that a modified page could have gained by. Each turn is a seat and a number from 1."""

    witnessed: list[bool]
    """For each throw, whether another device had a part in it."""
    covered: list[tuple[int, int]]
    """The turns that a computer played for a person."""
    retaken: list[tuple[int, int]]
    """The turns in which a seat was taken over by another device."""
    replayed: list[tuple[int, int]]
    """The turns that were played in more than one way."""


def irregularities(record: Record) -> Irregularities:
    """What an online game's record says of how it was played."""
    witnessed = ["+" in word for word in _words(record, "Throwers")]
    turns = (turns_named(record, name) for name in ("Covered", "Retaken", "Replayed"))
    return Irregularities(witnessed, *turns)


def first_false_throw(record: Record) -> int | None:
    """The number of the first throw that does not follow from the players' chains, or None."""
    if "Chains" in record.notes:
        from farkle.play.online.earlier.proof import first_false_throw

        return first_false_throw(record)
    rolls = [
        (event.faces, game.in_hand)
        for game, event, _ in record.game.replay()
        if isinstance(event, Roll)
    ]
    words, throw = _words(record, "Throwers"), 1
    try:
        devices = {str(n): _device(word) for n, word in enumerate(_words(record, "Links"), 1)}
        shaker = Shaker(record.notes["Board"], ((devices["1"].seat, devices["1"].chain[1]),))
        for throw, (thrown, dice) in enumerate(rolls, 1):
            thrower, _, witness = words[throw - 1].removeprefix("!").partition("+")
            if words[throw - 1].startswith("!"):
                shaker = shaker.retaken(devices[thrower].seat)
            chain = devices[witness].chain if witness else None
            faces, shaker = shaker.thrown(throw, dice, devices[thrower], chain)
            if faces != thrown:
                return throw
    except (LookupError, ValueError):
        return throw
    return None


def _device(word: str) -> Thrower:
    """A word of the Links header. A link that is not of its chain is left unknown."""
    seat, commitment, last, link = word.split("/")
    chain = Chain(commitment)
    chain.learn(int(last), link)
    return Thrower(int(seat) - 1, chain)
