"""Games in progress, written as their moves."""

from farkle import Game, Record, Rules, Seat

YOU_AND_MEDIUM = (Seat("You"), Seat("Computer", "medium"))


def saved_game(*lines, rules="standard", seats=YOU_AND_MEDIUM, **options):
    """The text of a record with these moves. `score N` lines set totals quickly."""
    game = Game.new(Rules.from_dict({"base": rules, **options}), len(seats))
    return Record(game, tuple(seats)).to_text() + "\n".join(lines) + "\n"
