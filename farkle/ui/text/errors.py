"""The engine's refusals in the player's language."""

from farkle.engine.errors import FarkleError
from farkle.engine.options import OPTIONS
from farkle.ui.text import say

_ABOUT_A_RULE = (
    "bad_number",
    "bad_step",
    "bad_word",
    "bad_bonus",
    "bad_switch",
    "above_target",
    "endless",
)


def say_error(error: FarkleError) -> str:
    """What went wrong, with its line if it is in a record."""
    details = dict(error.details)
    if error.code in _ABOUT_A_RULE and (option := details["key"]) in OPTIONS:
        details["key"] = say(f"editor.option.{option}")
    if error.code == "bad_game" and isinstance(error.__cause__, FarkleError):
        details["reason"] = say_error(error.__cause__)
    if error.code == "too_long" and details["unit"] != "lines":
        text = say("errors.line_too_long", most=details["most"])
    elif error.code == "bad_position" and details["of"] != "points":
        text = say(f"errors.position.{details['of']}", **details)
    else:
        text = say(f"errors.code.{error.code}", **details)
    line = getattr(error, "line", 0)
    return say("errors.on_line", line=line, reason=text) if line else text
