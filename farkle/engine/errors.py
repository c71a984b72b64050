"""The errors that Farkle raises, and their English messages.

An error carries a code and its details, so a page can say it in other words or another language.
"""

MESSAGES = {
    # Any call
    "bad_type": "Expected {expected}, not {value}.",
    # Moves
    "over": "The game is over.",
    "bad_face": "A die shows 1 to 6, not {value}.",
    "dice_count": "This throw needs {needed} dice, not {count}.",
    "never_shown": "Die {place} of this throw never shows a {face}.",
    "keep_first": "Set aside at least one scoring die first.",
    "throw_first": "Throw the dice first.",
    "not_thrown": "The throw has {have} of the face {face}, so {count} cannot be kept.",
    "spoiled": "The {face} does not score.",
    "lone_wild": "A wild scores only in a combination of three or more dice.",
    "which_dice": "Different dice show that face, so give the places of those to keep.",
    "bad_places": "Each die must be a different one of the {count} that are there.",
    "other_faces": "The dice in those places show {value}.",
    "past_target": "That would pass the target: {room:,} more lands on it.",
    "below_entry": "A first bank must be at least {needed:,}, not {points:,}.",
    "below_min_bank": "A bank must be at least {needed:,}, not {points:,}.",
    "must_roll": "Hot dice must be thrown again before banking.",
    "must_confirm": "A combination must be confirmed by another throw before banking.",
    "must_keep_all": "Every scoring die must be kept, which is {count} here.",
    "no_offer": "There is no turn to continue.",
    "turn_begun": "This turn has begun with dice, so it must be finished with dice.",
    "bad_points": "A turn scores a multiple of 50, from 50 to {most:,}, not {value}.",
    "below_carried": "A continued turn must add to the {points:,} that it began with.",
    "mid_turn": "Finish this turn first, or undo it.",
    "in_play_off": "The players cannot change during a play-off.",
    "bad_order": "An order names at least one player, each once, by a number from 1 to {most}.",
    "other_turn": "It would be another player's turn.",
    "other_result": "Its dice would no longer end the turn in the same way.",
    # Setting up a game
    "seat_count": "A game has {least} to {most} seats, not {value}.",
    "bad_position": "{key} cannot be {value}: it must be {allowed}.",
    "bad_name": "A name has 1 to {most} characters on one line, not {value}.",
    "bad_level": "A computer is tortoise, easy, hare, medium, fox or hard, not {value}.",
    "bad_set": (
        "{value} is not a set to add to. That takes the rule, and three or more alike set aside."
    ),
    # Dice and bags
    "unknown_die": (
        "There is no die {value}. Give six weights, such as 3:1:1:1:1:1, or one of {allowed}."
    ),
    "weight_count": "A die needs six weights, one for each face, not {count}.",
    "bad_weight": "A weight is a whole number from 0 to {most}, not {value}.",
    "no_weight": "At least one face of a die needs a weight above 0.",
    "many_wilds": "A die can have one wild face, not {count}.",
    "bag_size": "A bag needs {needed} dice, not {count}.",
    "bag_count": "Each player needs one bag: {needed} in all, not {count}.",
    "bag_seats": "Special dice are for at most {most} players, not {count}.",
    "bag_carry_over": "Bags cannot be used with carry_over: each seat throws only its own dice.",
    "bag_exact": "To land exactly on the target, a bag must be able to score a single 5.",
    "endless_bag": (
        "A game could not be finished: these dice can bank too seldom under these rules."
    ),
    # Rules
    "unknown_preset": "There is no preset {value}. The presets are {allowed}.",
    "unknown_key": "There is no rule {value}. The rules are {allowed}.",
    "bad_number": "{key} must be a whole number from {least:,} to {most:,}, not {value}.",
    "bad_step": "{key} must be a multiple of {step}, not {value}.",
    "bad_word": "{key} must be one of {allowed}, not {value}.",
    "bad_bonus": '{key} must be points such as 1500, or like "x10" or "plus100", not {value}.',
    "bad_switch": "{key} must be true or false, not {value}.",
    "above_target": "{key} ({points:,}) is more than the target ({target:,}): lower it.",
    "endless": "A game could not be finished: {key} ({points:,}) is too high for these rules.",
    "idle_rule": '{key} counts only with an ending such as "ending={ending}". Set that too.',
    "bad_link": "Cannot read {value}: a link holds rules such as base=zilch&entry=500.",
    "not_a_position": "Cannot read {value}: a position looks like standard/4000,6500/300/15233.",
    "no_position_text": "This moment of the game cannot be written as a position.",
    "not_a_number": "{value} is not a number of points, such as 350 or 1,500.",
    # Online
    "bad_code": "{value} is not a board's code, which has ten letters and digits.",
    "bad_game_link": "This link to a game has been altered.",
    "short_game_link": "This link to a game is cut short.",
    "newer_game_link": "This link to a game is from a newer Farkle.",
    "not_your_move": "It is not your move.",
    # Files
    "file_too_large": "This file is over the limit of {most} MB.",
    "bad_tour": "A saved Tour is damaged.",
    "newer_backup": "This backup has format {value}, and this Farkle reads up to {version}.",
    "broken_backup": "This backup is damaged or cut short at line {line}.",
    "not_a_backup": 'This is not a Farkle backup: "{key}" is missing or wrong.',
    "bad_game": "Game {number} of this backup cannot be read. {reason}",
    # Records
    "no_header": 'This is not a Farkle record: it has no "Farkle {version}" line.',
    "newer_format": "This record has format {value}, and this Farkle reads up to {version}.",
    "too_long": "This is longer than a record allows ({most:,} {unit}).",
    "missing_header": 'The record needs a "{key}:" line above its throws.',
    "repeated_header": '"{key}" is given twice.',
    "unclear_level": (
        "There is no computer player called {value}. Put a name that has brackets in quotes."
    ),
    "bad_header": 'Cannot read {value} in "{key}".',
    "bad_line": (
        'Cannot read {value}. A throw looks like "112456 keep 11" or "1666 keep 1666 bank".'
    ),
    "not_from_start": (
        "This game began from a position, so it cannot be replayed, reviewed or saved as a record."
    ),
    "seat_mismatch": "The game has {needed} seats, but the record names {count}.",
    "unclear_names": (
        "Cannot tell the names apart in {value}. Put commas between them, and each in quotes."
    ),
    "unclear_rule": (
        '{value} is not a rule that Farkle knows. Write rules as in "Options: target=5000".'
    ),
    "unclear_points": (
        '{value} does not say what its points are for. Write a turn as "score 350",'
        ' and a rule as "Options: target=5000".'
    ),
    "second_record": "Another record begins here. Give one game at a time.",
    "wrong_player": ("This move is marked {value}, but the turn belongs to {name}."),
    "not_text": ("This is not a text file in UTF-8, UTF-16, UTF-32 or Windows-1252."),
    "not_a_farkle": "That throw scores, so it is not a farkle.",
    "farkled": "That throw is a farkle, so nothing can be kept or banked.",
}


def shown(value: object) -> str:
    """A value's repr, cut to 40 characters, for quoting in an error."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


class FarkleError(ValueError):
    """The base class of Farkle's errors. `code` is a key of MESSAGES; `details` fill its blanks."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return MESSAGES[self.code].format_map(self.details)


class IllegalMove(FarkleError):
    """A move that the rules do not allow now."""


class RulesError(FarkleError):
    """A rule set with an unknown key or a bad value, or one that cannot be finished."""


class RecordError(FarkleError):
    """A record that cannot be read. `line` counts from 1, and is 0 where no line is to blame."""

    line = 0

    def at(self, line: int) -> "RecordError":
        """This error, with a line to blame."""
        self.line = line
        return self

    def __str__(self) -> str:
        return f"Line {self.line}: {super().__str__()}" if self.line else super().__str__()


def check_type(
    value: object, kind: type, expected: str, error: type[FarkleError] = FarkleError
) -> None:
    """Raise `error` unless `value` is a `kind`. `expected` names that kind, such as "a Game"."""
    if not isinstance(value, kind):
        raise error("bad_type", expected=expected, value=shown(value))
