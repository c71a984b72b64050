from collections import Counter
from itertools import cycle, islice

from farkle.play.games.dice import fair_dice


def test_every_face_comes_from_equally_many_bytes():
    every_byte = cycle(range(256))
    throw = fair_dice(lambda count: bytes(islice(every_byte, count)))
    faces = Counter(face for _ in range(42 * 10) for face in throw(6))
    assert faces == dict.fromkeys(range(1, 7), 420)


def test_a_biased_byte_is_drawn_again():
    source = iter([255, 0, 252, 251])
    assert fair_dice(lambda count: bytes(islice(source, count)))(2) == (1, 6)
