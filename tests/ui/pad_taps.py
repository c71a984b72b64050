"""What the tests of the score pad tap and read."""

NAMES = ['<b>Zoë, "Jr" (hard) #1', "Ben", "Cy", "Di", "Ed", "Flo"]
STATUS, PROBLEM, POINTS = ".pad [role=status]", ".pad [role=alert]", "Points this turn"


def score(you, typed):
    you.fill(POINTS, typed)
    you.press("Bank")


def enter(you, faces):
    for face in faces:
        you.press(f"Enter a {face}")


def tap_in(you, *keys):
    for key in keys:
        you.press(key, within="dialog")
