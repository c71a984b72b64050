from collections import Counter
from itertools import cycle, islice

from farkle.engine.dice import FAIR, draw


def test_every_face_comes_from_equally_many_bytes():
    every_byte = cycle(range(256))
    rolls = (draw([FAIR] * 6, lambda count: bytes(islice(every_byte, count))) for _ in range(420))
    faces = Counter(face for roll in rolls for face in roll)
    assert faces == dict.fromkeys(range(1, 7), 420)


def test_a_biased_byte_is_drawn_again():
    source = iter([255, 0, 252, 251])
    assert draw([FAIR] * 2, lambda count: bytes(islice(source, count))) == (1, 6)
