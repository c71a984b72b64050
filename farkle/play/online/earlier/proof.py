"""The dice of a record of protocol 1 or 2, in which every throw took a link from each person.

Its `Chains` header has each person's `commitment/round/link`. `Rounds`, `Rounds a` and so on have a
digit of base 36 for each throw: the rounds since the throw before.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from string import ascii_lowercase, digits
from textwrap import wrap

from farkle.engine.dice import FAIR
from farkle.engine.events import Roll
from farkle.engine.record import Record
from farkle.play.online.chain import Chain, faces

_DIGITS = digits + ascii_lowercase
_DIGITS_A_LINE = 1_500
_ROUND_HEADERS = ("Rounds", *(f"Rounds {letter}" for letter in ascii_lowercase))


def dice_notes(chains: Sequence[tuple[Chain, int]], thrown_in: Sequence[int]) -> dict[str, str]:
    """The headers for each person's chain and last round, and the round of each throw."""
    words = []
    for chain, last in chains:
        used = max((number for number in thrown_in if number <= last), default=0)
        words.append(f"{chain[0]}/{used}/{chain[used]}")
    steps = "".join(_DIGITS[b - a] for a, b in pairwise((0, *thrown_in)))
    lines = zip(_ROUND_HEADERS, wrap(steps, _DIGITS_A_LINE), strict=False)
    return {"Chains": " ".join(words), **dict(lines)}


def first_false_throw(record: Record) -> int | None:
    """The number of the first throw that does not follow from the people's chains, or None."""
    rolls = [event.faces for event in record.game.events if isinstance(event, Roll)]
    chains: list[Chain] = []
    try:
        steps = "".join(record.notes.get(header, "") for header in _ROUND_HEADERS)
        rounds = list(accumulate(map(_DIGITS.index, steps)))
        for note in record.notes["Chains"].split()[: len(record.seats)]:
            commitment, last, link = note.split("/")
            chains.append(Chain(commitment))
            if not chains[-1].learn(int(last), link):
                return 1
        game_id = record.notes["Board"]
    except (KeyError, ValueError):
        return 1
    for throw, thrown in enumerate(rolls, 1):
        number = rounds[throw - 1] if throw <= len(rounds) else 0
        links = [chain[number] for chain in chains if 0 < number <= chain.last]
        if not links or faces(game_id, throw, links, (FAIR,) * len(thrown)) != thrown:
            return throw
    return None
