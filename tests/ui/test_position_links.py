"""A link to a position that cannot be says what is wrong with it."""

import pytest


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("standard/0,0/0/1122334", "A roll has 1 to 6 dice, not 7."),
        ("five-dice/0,0/0/112233", "A roll has 1 to 5 dice, not 6."),
        ("standard/0,0/50/left7", "A roll has 1 to 6 dice, not 7."),
        ("standard/0,0/0/112237", "A die shows 1 to 6, not 7."),
        ("zilch/0,0/0/112233/farkles=3,0", "Farkles in a row go from 0 to 2"),
        ("zilch/0,0/0/112233/farkles=1", "one count of farkles: 2 in all, not 1."),
        ("ten-rounds/0,0/0/112233/round=11", "The round must be from 1 to 10, not 11."),
        ("ten-rounds/0,0/0/112233/first=2", "who starts must be from 0 to 1, not 2."),
    ],
)
def test_the_cause_is_named(visit, link, cause):
    assert cause in visit(f"position/{link}").text("main")
